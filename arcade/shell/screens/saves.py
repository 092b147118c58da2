"""Every game in progress, to resume or to delete."""

from collections.abc import Iterator
from functools import partial

from arcade.catalog import find
from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.dialog import confirm
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.text import pad
from arcade.play.options import STANDARD, Options
from arcade.shell.launcher import Launcher
from arcade.shell.session import Session
from arcade.store.saves import Saved

_WIDEST = 120


def _title(saved: Saved) -> str:
    entry = find(saved.game)
    return entry.title if entry else saved.game


def _slot(saved: Saved) -> str:
    entry = find(saved.game)
    return (entry.about().options if entry else Options).describe(saved.slot) or STANDARD


class SavesScreen(Scene):
    title = "Saved games"
    help = """
Every game that you have in progress is here, the latest first. A game has one for each set of
options, and one for each daily game or chosen seed.

Deleting one leaves no score, and gives a daily game no new first try.
To end it with its score so far, resume it and give up.
"""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._saves: list[Saved] = []
        self._picker = Picker(0, self._resume)

    def opened(self) -> None:
        self._saves = self._session.in_progress()
        self._picker.resize(len(self._saves))

    def uncovered(self) -> None:
        self.opened()

    def bindings(self) -> Iterator[Binding]:
        yield from self._picker.bindings("resume")
        if self._saves:
            saved = self._saves[self._picker.index]
            warning = f"{_title(saved)} ({saved.summary}) will be gone, and leave no score."
            delete = partial(self._delete, saved)
            ask = partial(confirm, self, "Delete this game?", warning, "Yes, delete it", delete)
            yield Binding("x delete", ask, "delete")

    def _resume(self, index: int) -> None:
        Launcher(self._session).resume(self._saves[index])

    def _delete(self, saved: Saved) -> None:
        self._session.store.saves.delete(saved.run)
        self.opened()

    def room(self, terminal: Size) -> Size:
        return Size(min(terminal.columns, _WIDEST), max(len(self._saves) + 8, USUAL_SCREEN.rows))

    def draw(self, canvas: Canvas) -> None:
        inside = canvas.box()
        if not self._saves:
            inside.centre(7, "No game is in progress.")
            inside.centre(9, "Leave any game, in any way, and it waits for you here.", "muted")
            return
        options = inside.width - 50
        inside.put(3, 0, pad("Game", 14) + pad("Options", options + 1) + "Where it stands", "muted")
        for index, row in self._picker.rows(inside.part(0, 1, inside.width, inside.height - 1)):
            saved = self._saves[index]
            x = row.put(0, 0, pad(_title(saved), 14), "text bold")
            row.put(x, 0, pad(_slot(saved), options) + " " + pad(saved.summary, 30))


SCENE = SavesScreen
