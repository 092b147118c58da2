"""The top ten of every game and variant, and the way to their replays."""

from collections.abc import Iterator
from functools import partial

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.dialog import confirm
from arcade.engine.keys import Binding
from arcade.kit.errors import BadInput
from arcade.shell.launcher import Launcher
from arcade.shell.saving import replayed_game
from arcade.shell.score_table import ScoreTable
from arcade.shell.screens.by_variant import ByVariant
from arcade.store.scores import Result


class ScoresScreen(ByVariant[ScoreTable]):
    title = "Scores"
    help = """
Each set of options has its own top ten. The newest entry is marked.

A game with a chosen seed or the coach's help is kept, and shown below the ten with the reason why
it does not rank.

# Replays
Enter goes into the table, and Enter there shows that game again. The replays of each top ten are
kept, and of each player's latest 20 of each game. Scores stay for good.

The command arcade scores prints them, also as JSON or CSV.
"""
    _cursor: Result | None = None  # while the keys are in the table

    def read(self, entry: Entry, variant: str) -> ScoreTable:
        self._cursor = None
        return ScoreTable(self.session.store, entry.name, variant)

    def room(self, terminal: Size) -> Size:
        """A top ten grows no longer."""
        columns, rows = super().room(terminal)
        return Size(min(columns, 110), min(rows, 28))

    def draw_panel(self, canvas: Canvas) -> None:
        if self.shown.results:
            self.shown.draw(canvas.rows(1, None)[1], self._cursor, self._watch)
        else:
            canvas.centre(
                canvas.height // 2 - 1, "Finish a game, and its score appears here.", "muted"
            )

    def keymap(self) -> Iterator[Binding]:
        if self._cursor not in (results := self.shown.results) or not self._cursor:
            yield from super().keymap()
            return
        at = results.index(self._cursor)
        yield Binding("up wheel-up", partial(self._point, results[at - 1]), "choose")
        yield Binding(
            "down wheel-down", partial(self._point, results[at + 1 - len(results)]), "choose"
        )
        yield Binding("enter space r", partial(self._watch, self._cursor), "replay")
        yield Binding("esc left", partial(self._point, None), "back")
        yield self.help_binding()

    def bindings(self) -> Iterator[Binding]:
        yield from super().bindings()
        if results := self.shown.results:
            yield Binding("enter space right r", partial(self._point, results[0]), "replays")
        if self.variants[self.entry]:
            warning = f"Everyone's {self.entry.title} scores, statistics and replays go."
            ask = partial(confirm, self, "Delete scores?", warning, "Yes, delete", self._delete)
            yield Binding("x delete", ask, "delete")

    def prompt(self) -> str:
        return "Replays are kept for each top ten, and for your latest 20." if self._cursor else ""

    def _point(self, result: Result | None) -> None:
        self._cursor = result

    def _watch(self, result: Result) -> None:
        self._cursor = result
        if not (data := self.session.store.replays.get(result.run)):
            self.refuse("No replay of this game is kept.")
            return
        try:
            Launcher(self.session).watch(replayed_game(data))
        except BadInput as problem:
            self.refuse(str(problem))

    def _delete(self) -> None:
        self.scores.delete(self.entry.name)
        self.reload()


SCENE = ScoresScreen
