"""Who is playing: choosing, adding, renaming and deleting players."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas
from arcade.engine.controls.dialog import confirm
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.text_field import TextField
from arcade.kit.errors import BadInput
from arcade.kit.text import plural, shorten
from arcade.play.players import NAME_CELLS, checked_name
from arcade.shell.ending import check_is_free
from arcade.shell.session import Session
from arcade.store.players import Player

_WIDTH, _MOST_ROWS = 58, 14


class PlayersScreen(Scene):
    title = "Players"
    help = """
Each player has their own saved games, options, settings, daily games and statistics. The top tens
are shared.

The player chosen here is the one that a game started from the shell belongs to, unless it is given
--player NAME.
"""

    def __init__(self, session: Session) -> None:
        self._session, self._players = session, session.store.players
        self._picker = Picker(0, self._pick)
        self._listed: list[Player] = []

    def opened(self) -> None:
        self.refresh()
        ids, current = [player.id for player in self._listed], self._players.current.id
        self._picker.go(ids.index(current) if current in ids else 0)

    def refresh(self) -> None:
        if not self.field:
            self._listed = self._players.all()
            self._holdings = [self._players.holdings(player) for player in self._listed]
            self._begun = [len(self._session.in_progress(player=each)) for each in self._listed]
            self._picker.resize(len(self._listed) + 1)  # The last row adds a player.

    @property
    def _chosen(self) -> Player | None:
        return next(iter(self._listed[self._picker.index :]), None)

    def keymap(self) -> Iterator[Binding]:
        if self.field:
            yield Binding("enter", self._accept, "accept")
            yield Binding("esc", self._stop_typing, "cancel")
            yield self.help_binding()
        else:
            yield from super().keymap()

    def bindings(self) -> Iterator[Binding]:
        player = self._chosen
        yield from self._picker.bindings("play" if player else "add")
        if player:
            yield Binding("n", partial(self._pick, len(self._listed)), "new")
            yield Binding("r", partial(self._type, player.name), "rename")
            yield Binding("x delete", partial(self._ask_to_delete, player), "delete")

    def _pick(self, index: int) -> None:
        self._picker.go(index)
        if player := self._chosen:
            self._play_as(player)
        else:
            self._type("")

    def _play_as(self, player: Player) -> None:
        self._session.switch(player, remember=True)
        self.close()

    def _type(self, name: str) -> None:
        self.field = TextField(NAME_CELLS, name, suggested=True)

    def _stop_typing(self) -> None:
        self.field = None
        self.refresh()

    def _accept(self) -> None:
        assert self.field
        player = self._chosen
        try:
            name = checked_name(self.field.text)
            check_is_free(self._players, name, player.id if player else "")
        except BadInput as problem:
            self.refuse(str(problem))
            return
        if player:
            self._players.rename(player, name)
            self._stop_typing()
        else:
            self._play_as(self._players.named(name))

    def _ask_to_delete(self, player: Player) -> None:
        scores, saves = self._holdings[self._picker.index]
        warning = (
            f"{plural(scores, 'score')} and {plural(saves, 'saved game')} go for good, "
            "with the replays, settings, streak and all progress."
        )
        title = f"Delete {shorten(player.name, NAME_CELLS)}?"
        confirm(self, title, warning, "Yes, delete", partial(self._delete, player))

    def _delete(self, player: Player) -> None:
        was_playing = player.id == self._players.current.id
        self._players.delete(player)
        if was_playing:
            self._session.switch(self._players.current)
        self.opened()

    def draw(self, canvas: Canvas) -> None:
        rows = min(self._picker.count, _MOST_ROWS)
        inside = canvas.middle(_WIDTH, rows + 4).box("Who is playing?", "accent")
        for index, row in self._picker.rows(inside.part(0, 1, inside.width, rows)):
            if self.field and index == self._picker.index:
                self.field.draw(row, 0, 0, NAME_CELLS + 1)
            elif index == len(self._listed):
                row.put(0, 0, "+ Someone new", "text" if index == self._picker.index else "muted")
            else:
                self._draw_player(row, index)
        if self.field:
            canvas.on_click(0, 0, canvas.width, canvas.height, "enter")

    def _draw_player(self, row: Canvas, index: int) -> None:
        scores, saves = self._holdings[index][0], self._begun[index]
        quiet = index != self._picker.index
        row.put(0, 0, shorten(self._listed[index].name, NAME_CELLS), "text bold")
        figures = f"{plural(scores, 'score')}, {plural(saves, 'saved game')}"
        row.right(row.width, 0, figures, "muted" if quiet else "text")

    def prompt(self) -> str:
        return (
            "Type a name." if self.field else "Each has their own saves; the top tens are shared."
        )


SCENE = PlayersScreen
