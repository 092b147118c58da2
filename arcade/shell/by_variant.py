"""Games and their variants at the left, and something about the chosen one at the right."""

from collections.abc import Callable, Iterator

from arcade.catalog import GAMES, Entry
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.picker import Picker
from arcade.kit.text import shorten
from arcade.play.options import STANDARD, describe
from arcade.shell.session import Session


def heading(entry: Entry, variant: str) -> str:
    return entry.title if variant == STANDARD else f"{entry.title}: {describe(variant)}"


class ByVariant(Scene):
    def __init__(self, session: Session, entry: Entry | None = None) -> None:
        self.scores = session.store.scores
        self._picker = Picker(0, lambda _index: None)
        self.reload()
        if entry:
            latest = self.scores.latest_variant(entry.name) or STANDARD
            self._picker.go(self._rows.index((entry, latest)))

    def panel(self, entry: Entry, variant: str) -> Callable[[Canvas], None]:
        """Read the store, and return what draws the right-hand side."""
        raise NotImplementedError

    def reload(self) -> None:
        self._panels: dict[int, Callable[[Canvas], None]] = {}
        self.variants = {entry: self.scores.variants(entry.name) for entry in GAMES}
        self._rows = [
            (entry, variant)
            for entry in GAMES
            for variant in dict.fromkeys([STANDARD, *self.variants[entry]])
        ]
        self._picker.resize(len(self._rows))

    @property
    def entry(self) -> Entry:
        return self._rows[self._picker.index][0]

    def bindings(self) -> Iterator[Binding]:
        yield from self._picker.moves()

    def draw(self, canvas: Canvas) -> None:
        for index, row in self._picker.rows(canvas.part(0, 1, 25, canvas.height - 2)):
            entry, variant = self._rows[index]
            if variant == STANDARD:
                row.put(0, 0, entry.title, "text bold")
            else:
                row.put(2, 0, shorten(describe(variant), row.width - 2))
        chosen = self._picker.index
        if chosen not in self._panels:
            self._panels[chosen] = self.panel(*self._rows[chosen])
        title = shorten(heading(*self._rows[chosen]), 46)
        self._panels[chosen](canvas.part(26, 0, 54, canvas.height).box(title))
