"""Games and their variants at the left, and something about the chosen one at the right."""

import re
from collections.abc import Iterator
from typing import Generic, TypeVar

from arcade.catalog import GAMES, Entry
from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.text import shorten
from arcade.play.options import STANDARD
from arcade.shell.session import Session

_LARGEST = Size(140, 40)
Shown = TypeVar("Shown")


def heading(entry: Entry, variant: str) -> str:
    words = entry.about().options.describe(variant)
    return f"{entry.title}: {words}" if words else entry.title


def by_number(variant: str) -> str:
    """A key by which level 2 comes before level 10."""
    return re.sub(r"\d+", lambda number: number[0].zfill(9), variant)


class ByVariant(Scene, Generic[Shown]):
    def __init__(
        self, session: Session, entry: Entry | None = None, player: str | None = None
    ) -> None:
        """It opens on the latest game played, or the latest of `entry`; of one player or of all."""
        self.session, self.scores = session, session.store.scores.of(player)
        self._picker = Picker(0, lambda _index: None)
        self._rows: list[tuple[Entry, str]] = []
        self.reload()
        latest = {
            result.played_at: index
            for index, (game, variant) in enumerate(self._rows)
            for result in self.scores.recent(game.name, variant, 1)
            if entry in (None, game)
        }
        self._picker.go(
            latest[max(latest)] if latest else self._rows.index((entry or GAMES[0], STANDARD))
        )

    def read(self, entry: Entry, variant: str) -> Shown:
        """Fetch from the store what the right-hand side shows."""
        raise NotImplementedError

    def draw_panel(self, canvas: Canvas) -> None:
        """Draw `shown`."""
        raise NotImplementedError

    def reload(self) -> None:
        """Read the list again, and stay on the chosen row if it is still there."""
        chosen = self._rows[self._picker.index :][:1]
        self._last_read: tuple[int, Shown] | None = None
        self.variants = {entry: self.scores.variants(entry.name) for entry in GAMES}
        self._rows = [
            (entry, variant)
            for entry in GAMES
            for variant in dict.fromkeys([STANDARD, *sorted(self.variants[entry], key=by_number)])
        ]
        self._picker.resize(len(self._rows))
        for entry, variant in chosen:
            row = (entry, variant if variant in self.variants[entry] else STANDARD)
            self._picker.go(self._rows.index(row))

    @property
    def entry(self) -> Entry:
        return self._rows[self._picker.index][0]

    @property
    def variant(self) -> str:
        return self._rows[self._picker.index][1]

    @property
    def shown(self) -> Shown:
        """What `read` gave for the chosen row."""
        chosen = self._picker.index
        if not self._last_read or self._last_read[0] != chosen:
            self._last_read = (chosen, self.read(*self._rows[chosen]))
        return self._last_read[1]

    def bindings(self) -> Iterator[Binding]:
        yield from self._picker.moves()

    def room(self, terminal: Size) -> Size:
        return Size(*map(max, USUAL_SCREEN, map(min, terminal, _LARGEST)))

    def draw(self, canvas: Canvas) -> None:
        names, panel = canvas.columns(25 + (canvas.width - USUAL_SCREEN.columns) // 4, None, gap=1)
        for index, row in self._picker.rows(names.rows(1, None, 1)[1]):
            entry, variant = self._rows[index]
            if variant == STANDARD:
                row.put(0, 0, entry.title, "text bold" if self.variants[entry] else "text")
            else:
                row.put(2, 0, shorten(entry.about().options.describe(variant), row.width - 2))
        title = shorten(heading(*self._rows[self._picker.index]), panel.width - 8)
        self.draw_panel(panel.box(title))
