"""A grid of square cells, two to a character: in half blocks, or in glyphs where there are none."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, TypeAlias

from arcade.engine.canvas import Canvas, Frame, Span
from arcade.engine.glyphs import to_ascii

Cell: TypeAlias = tuple[int, int]


class Paint(NamedTuple):
    """What a cell of the ground looks like."""

    role: str
    glyphs: str = "   "  # without half blocks: for a whole character, its top and its bottom half
    rank: int = 0  # of two paints in one character, the glyph of the higher is shown
    shade: str = ""  # for a whole character in ASCII without colour, if not the glyph's stand-in
    ink: str = ""  # a role: if given, a whole character shows its glyph in this ink, on `role`


class Sprite(NamedTuple):
    """A thing on the ground. With half blocks it may be one cell of its role; else it is text."""

    role: str
    small: str = ""  # at scale 1; without any, it shows only in half blocks
    large: tuple[str, ...] = ()  # rows, at scale 2 and above
    effects: str = ""

    @property
    def style(self) -> str:
        return f"{self.role} {self.effects}".strip()


def has_half_blocks(frame: Frame) -> bool:
    return frame.unicode and frame.colours > 0


class Grid(NamedTuple):
    """A ground that has been drawn, for putting things on. A cell is `scale` columns wide."""

    canvas: Canvas
    rows: Sequence[bytes]
    paints: Mapping[int, Paint]
    scale: int

    def place(self, cell: Cell) -> tuple[int, int]:
        """The column and the row in which a cell begins."""
        return cell[0] * self.scale, cell[1] * self.scale // 2

    def sprites(self, sprites: Mapping[Cell, Sprite]) -> None:
        """Draw things of one cell each. Where they must share a character, later ones win."""
        if not has_half_blocks(self.canvas.frame):
            for cell, sprite in sprites.items():
                if sprite.small:
                    self.picture(cell, cell, sprite)
            return
        canvas, rows, paints, scale = self
        lines, left, top = canvas.frame.rows, canvas.left, canvas.top
        for (x, y), sprite in sprites.items():
            # Each half row is filled in turn; the other half of its character keeps its colour.
            for half in range(y * scale, (y + 1) * scale) if scale > 1 else (y,):
                other_y = (half ^ 1) // scale
                other = sprites.get((x, other_y)) or paints[rows[other_y][x]]
                text, style = _half_block(sprite.role, other.role, half % 2)
                lines[top + half // 2].append((left + x * scale, text * scale, style))

    def picture(self, first: Cell, last: Cell, sprite: Sprite) -> None:
        """Fill the characters from one corner cell to the other with a sprite's text."""
        left, top, lines, style = _placed(first, last, sprite, self.scale)
        for y, line in enumerate(lines, top):
            self.canvas.put(left, y, line, style)


@lru_cache(maxsize=64)
def _placed(first: Cell, last: Cell, sprite: Sprite, scale: int) -> tuple[int, int, list[str], str]:
    left, top = first[0] * scale, first[1] * scale // 2
    width, height = (last[0] + 1) * scale - left, max((last[1] + 1) * scale // 2 - top, 1)
    rows = sprite.large if scale > 1 and sprite.large else (sprite.small,)
    lines = [*[""] * (max(height - len(rows), 0) // 2), *rows, *[""] * height][:height]
    return left, top, [line.center(width)[:width] for line in lines], sprite.style


class Pixels:
    """Rows are bytes, each the code of a paint. Only rows that have changed are laid out anew."""

    def __init__(self, paints: Mapping[int, Paint]) -> None:
        self._paints = paints
        self._setting: object = None
        self._characters: dict[tuple[int, int], tuple[str, str]] = {}  # by the codes of the halves
        self._rows: Sequence[bytes] = ()
        self._laid_out: list[list[Span]] = []
        self._known: dict[tuple[bytes, bytes], list[Span]] = {}  # the same, by their two rows

    def draw(self, canvas: Canvas, rows: Sequence[bytes], scale: int = 1) -> Grid:
        """Draw the ground. The canvas must hold all of it."""
        frame = canvas.frame
        if self._setting != (setting := (canvas.left, frame.colours, frame.unicode, scale)):
            self._setting, self._rows, self._known, self._characters = setting, (), {}, {}
        if rows != self._rows:
            halves = rows if scale == 1 else [row for row in rows for _ in range(scale)]
            pairs, known = [*zip(halves[::2], halves[1::2], strict=True)], self._known
            self._laid_out = [
                known.get(pair) or self._lay_out(canvas, *pair, scale) for pair in pairs
            ]
            self._rows, self._known = rows, dict(zip(pairs, self._laid_out, strict=True))
        for row, spans in zip(frame.rows[canvas.top :], self._laid_out, strict=False):
            row += spans
        return Grid(canvas, rows, self._paints, scale)

    def _lay_out(self, canvas: Canvas, top: bytes, bottom: bytes, scale: int) -> list[Span]:
        spans, x = [], canvas.left
        for codes, run in groupby(zip(top, bottom, strict=True)):
            if codes not in self._characters:
                upper, lower = (self._paints[code] for code in codes)
                self._characters[codes] = _character(upper, lower, canvas.frame)
            glyph, style = self._characters[codes]
            text = glyph * (scale * len([*run]))
            spans.append((x, text, style))
            x += len(text)
        return spans


@lru_cache(maxsize=1024)
def _half_block(role: str, other: str, lower: int = 0) -> tuple[str, str]:
    """A character with one half in `role`, and the other half in `other`."""
    # A blank's ink is its own ground. In the ink of a half block beside it, xterm would draw the
    # two as one run, and the block would spill a sliver into the blank that nothing ever erases.
    return " " if role == other else "▀▄"[lower], f"{role} on {other}"


def _character(upper: Paint, lower: Paint, frame: Frame) -> tuple[str, str]:
    paint, other = (lower, upper) if lower.rank > upper.rank else (upper, lower)
    if paint.ink and upper is lower:
        glyph = paint.glyphs[0]
        return glyph if frame.unicode else to_ascii(glyph), f"{paint.ink} on {paint.role}"
    if has_half_blocks(frame):
        if upper.rank == lower.rank:  # Fonts leave a gap above "▀" more often than below "▄".
            return _half_block(lower.role, upper.role, 1)
        return _half_block(paint.role, other.role, paint is not upper)
    is_whole = other.rank or not paint.rank  # A half is shown only against what is blank.
    glyph = paint.glyphs[0 if is_whole else 1 if paint is upper else 2]
    if frame.unicode:
        return glyph, paint.role
    if paint.shade and not frame.colours and is_whole:
        return paint.shade, paint.role
    # Thin ASCII on the bare ground is too faint for what should be solid.
    if glyph in "▀▄":
        return "=", f"text on {paint.role}"
    if glyph in "█▓▒░":
        return to_ascii(glyph), f"{paint.role} on {paint.role}"
    return to_ascii(glyph), paint.role
