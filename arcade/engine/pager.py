"""More lines than fit, with a scroll bar."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding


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
