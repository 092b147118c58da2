"""Lists: one with a chosen row, and one that only scrolls."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding


class Picker:
    def __init__(self, count: int, pick: Callable[[int], None]) -> None:
        self.count = count
        self.index = 0
        self._pick = pick
        self._first = 0

    def bindings(self, label: str) -> Iterator[Binding]:
        """Up and down, and Enter under the given label."""
        if self.count:
            yield from self.moves()
            yield Binding("enter space", partial(self._pick, self.index), label)

    def moves(self) -> Iterator[Binding]:
        last = self.count - 1
        yield Binding("up", partial(self.go, (self.index - 1) % self.count), "choose")
        yield Binding("down", partial(self.go, (self.index + 1) % self.count), "choose")
        yield Binding("wheel-up", partial(self.go, max(self.index - 1, 0)))
        yield Binding("wheel-down", partial(self.go, min(self.index + 1, last)))
        yield Binding("home pgup", partial(self.go, 0))
        yield Binding("end pgdn", partial(self.go, last))

    def go(self, index: int) -> None:
        self.index = index

    def resize(self, count: int) -> None:
        self.count, self.index = count, max(min(self.index, count - 1), 0)

    def row(self, canvas: Canvas, y: int, index: int) -> Canvas:
        """Mark a row if it is the chosen one, make it clickable, and return room for its text."""
        row = canvas.part(0, y, canvas.width, 1)
        if index == self.index:
            row = row.chosen()
            row.put(1, 0, "▸", "text bold")
        row.on_click(0, 0, row.width, 1, partial(self._click, index))
        return row.part(3, 0, row.width - 4, 1)

    def rows(self, canvas: Canvas) -> Iterator[tuple[int, Canvas]]:
        """The rows that fit, scrolled so that the chosen one is among them.

        A sign in the right margin says that there are more above or below.
        """
        self._first = min(self._first, self.index, max(self.count - canvas.height, 0))
        self._first = max(self._first, self.index - canvas.height + 1)
        for y, index in enumerate(range(self._first, self.count)[: canvas.height]):
            yield index, self.row(canvas, y, index)
        if self._first:
            canvas.put(canvas.width - 1, 0, "▲", "muted")
        if self._first + canvas.height < self.count:
            canvas.put(canvas.width - 1, canvas.height - 1, "▼", "muted")

    def _click(self, index: int) -> None:
        self.index = index
        self._pick(index)


class Pager:
    """Lines must leave the last two columns free for the bar."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self.lines = lines
        self._first = 0
        self._height = len(lines)

    def bindings(self) -> Iterator[Binding]:
        if len(self.lines) > self._height:
            yield Binding("up wheel-up", partial(self._scroll, -1), "scroll")
            yield Binding("down wheel-down", partial(self._scroll, 1), "scroll")
            yield Binding("pgup", partial(self._scroll, 1 - self._height))
            yield Binding("pgdn", partial(self._scroll, self._height - 1))

    def _scroll(self, lines: int) -> None:
        self._first = max(min(self._first + lines, len(self.lines) - self._height), 0)

    def draw(self, canvas: Canvas) -> None:
        self._height = height = canvas.height
        self._scroll(0)
        for y, line in enumerate(self.lines[self._first : self._first + height]):
            canvas.line(0, y, line)
        if (hidden := len(self.lines) - height) > 0:
            thumb = max(height * height // len(self.lines), 1)
            canvas.block(canvas.width - 1, 0, "░" * height, "line")
            top = (height - thumb) * self._first // hidden
            canvas.block(canvas.width - 1, top, "█" * thumb, "muted")
