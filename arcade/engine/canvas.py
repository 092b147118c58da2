"""The surface that scenes draw on. It records spans of text; the terminal shows them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from arcade.engine.glyphs import to_ascii
from arcade.engine.keys import Action, Drag
from arcade.kit.text import clean, head, tail, width

Span: TypeAlias = tuple[int, str, str]  # column, text, style
Line: TypeAlias = Sequence[tuple[str, str]]  # pieces of text, each with its style
Target: TypeAlias = str | Action  # the key that a click stands for, or an action


class Size(NamedTuple):
    columns: int
    rows: int


class Area(NamedTuple):
    """Cells of the screen; `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x < self.right and self.top <= y < self.bottom


class Cursor(NamedTuple):
    """Where the terminal's own stands. Screen magnifiers and input methods follow it."""

    x: int
    y: int
    is_caret: bool  # Only then is it shown.


class Frame:
    """One picture. In each row, later spans cover earlier ones."""

    def __init__(self, size: Size, unicode: bool = True, colours: int = 256) -> None:
        self.size, self.unicode, self.colours = size, unicode, colours
        self.four_colours = False  # whether each suit of cards has a colour of its own
        self.rows: list[list[Span]] = [[] for _ in range(size.rows)]
        self.targets: list[tuple[Area, Target]] = []
        self.drop_targets: list[tuple[Area, Target]] = []
        self.cursor: Cursor | None = None
        self.cut_off: list[str] = []  # text that did not fit its place

    def canvas(self) -> "Canvas":
        return Canvas(self, 0, 0, *self.size, Area(0, 0, *self.size))

    def target_at(self, x: int, y: int) -> Target | None:
        return next((aim for area, aim in reversed(self.targets) if area.holds(x, y)), None)

    def drop_target_for(self, drag: Drag) -> Target | None:
        targets = reversed(self.drop_targets)
        return next((aim for area, aim in targets if area.holds(drag.x, drag.y)), None)


@lru_cache(maxsize=1024)
def _prepared(text: str, unicode: bool) -> tuple[str, int]:
    text = clean(text) if unicode else to_ascii(clean(text))
    return text, width(text)


class Canvas(NamedTuple):
    """A rectangle of a frame, with its own origin. Nothing drawn on it lands outside it."""

    frame: Frame
    left: int
    top: int
    width: int
    height: int
    clip: Area
    ground: str = ""  # the role behind any style that names none
    spills: bool = False  # whether things are meant to run off the edge, as when sliding in

    def part(self, x: int, y: int, width: int, height: int, *, spills: bool = False) -> "Canvas":
        """A smaller canvas inside this one."""
        x, y = self.left + x, self.top + y
        clip = _clipped(self.clip, x, y, width, height)
        return Canvas(self.frame, x, y, width, height, clip, self.ground, spills or self.spills)

    def middle(self, width: int, height: int) -> "Canvas":
        """A smaller canvas in the centre of this one."""
        return self.part((self.width - width) // 2, (self.height - height) // 2, width, height)

    def columns(self, *widths: int | None, gap: int = 0) -> list["Canvas"]:
        """Split it into parts side by side. Those of width None share what the others leave."""
        return [self.part(x, 0, n, self.height) for x, n in _split(self.width, widths, gap)]

    def rows(self, *heights: int | None, gap: int = 0) -> list["Canvas"]:
        """Split it into parts one above another, as `columns` does."""
        return [self.part(0, y, self.width, n) for y, n in _split(self.height, heights, gap)]

    def filled(self, ground: str) -> "Canvas":
        """Paint the canvas in a role, and return one that draws on that ground."""
        painted = self._replace(ground=ground)
        for y in range(self.height):
            painted.put(0, y, " " * self.width)
        return painted

    def put(self, x: int, y: int, text: str, style: str = "text") -> int:
        """Write one line of text, and return the column after it."""
        text, cells = _prepared(text, self.frame.unicode)
        if self.ground and " on " not in style:
            style = f"{style} on {self.ground}"
        column, row = self.left + x, self.top + y
        left, top, right, bottom = self.clip
        if not (top <= row < bottom and left <= column and column + cells <= right):
            if text.strip() and not self.spills:
                self.frame.cut_off.append(text)
            if column < left:
                text = tail(text, column + cells - left)
                column += cells - width(text)
            text = head(text, right - column) if top <= row < bottom else ""
        if text:
            self.frame.rows[row].append((column, text, style))
        return x + cells

    def centre(self, y: int, text: str, style: str = "text") -> None:
        self.put((self.width - width(clean(text))) // 2, y, text, style)

    def right(self, x: int, y: int, text: str, style: str = "text") -> None:
        """Write text that ends just before column `x`."""
        self.put(x - width(clean(text)), y, text, style)

    def line(self, x: int, y: int, pieces: Line) -> int:
        """Write pieces in different styles one after another; return the column after them."""
        for text, style in pieces:
            x = self.put(x, y, text, style)
        return x

    def centre_line(self, y: int, pieces: Line) -> None:
        self.line((self.width - line_width(pieces)) // 2, y, pieces)

    def block(self, x: int, y: int, rows: Iterable[str], style: str = "text") -> None:
        """Write rows of text one under another."""
        for down, text in enumerate(rows):
            self.put(x, y + down, text, style)

    def box(self, title: str = "", style: str = "line") -> "Canvas":
        """Draw a border round the canvas, and return the room inside, with a margin each side."""
        across = "─" * (self.width - 2)
        self.put(0, 0, f"╭{across}╮", style)
        for y in range(1, self.height - 1):
            self.put(0, y, "│", style)
            self.put(self.width - 1, y, "│", style)
        self.put(0, self.height - 1, f"╰{across}╯", style)
        if title:
            self.put(2, 0, f" {title} ", "accent bold")
        return self.part(2, 1, self.width - 4, self.height - 2)

    def focus(self, x: int, y: int, *, is_caret: bool = False) -> None:
        """Put the cursor on the chosen thing. A caret keeps it from anything else."""
        x, y, old = self.left + x, self.top + y, self.frame.cursor
        if self.clip.holds(x, y) and not (old and old.is_caret):
            self.frame.cursor = Cursor(x, y, is_caret)

    def chosen(self) -> "Canvas":
        """Highlight the canvas as the chosen item, and return one that draws on that ground."""
        self.focus(0, 0)
        return self.filled("select")

    def on_click(self, x: int, y: int, width: int, height: int, target: Target) -> None:
        """Let a click on these cells press a key, or run an action."""
        self.frame.targets.append((self._area(x, y, width, height), target))

    def on_drop(self, x: int, y: int, width: int, height: int, target: Target) -> None:
        """Act when the button comes up on these cells. Its press has already acted, as a click."""
        self.frame.drop_targets.append((self._area(x, y, width, height), target))

    def _area(self, x: int, y: int, width: int, height: int) -> Area:
        return _clipped(self.clip, self.left + x, self.top + y, width, height)


@lru_cache(maxsize=256)
def _clipped(clip: Area, x: int, y: int, width: int, height: int) -> Area:
    left, top, right, bottom = clip
    return Area(max(x, left), max(y, top), min(x + width, right), min(y + height, bottom))


def _split(length: int, sizes: Sequence[int | None], gap: int) -> Iterator[tuple[int, int]]:
    """The start and the size of each part."""
    spare = max(length - gap * (len(sizes) - 1) - sum(filter(None, sizes)), 0)
    start, sharing = 0, sizes.count(None)
    for size in sizes:
        if size is None:
            size = spare // sharing
            spare, sharing = spare - size, sharing - 1
        yield start, size
        start += size + gap


def line_width(pieces: Line) -> int:
    return sum(width(clean(text)) for text, _ in pieces)


class RowCache:
    def __init__(self) -> None:
        self._drawn_for: object = None
        self._spans: list[Span] = []
        self._targets: list[tuple[Area, Target]] = []

    def draw_if_changed(
        self, screen: Canvas, y: int, facts: object, draw: Callable[[], object]
    ) -> None:
        """Run `draw`, which must keep to row `y`, only if the facts that it shows are new."""
        frame = screen.frame
        spans, targets = frame.rows[screen.top + y], frame.targets
        if (drawn_for := (facts, y, screen.clip, frame.unicode)) == self._drawn_for:
            spans += self._spans
            targets += self._targets
            return
        old_spans, old_targets = len(spans), len(targets)
        draw()
        self._drawn_for = drawn_for
        self._spans, self._targets = spans[old_spans:], targets[old_targets:]
