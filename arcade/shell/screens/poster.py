"""Draws a poster as large as its place allows."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby

from arcade.engine.canvas import Canvas, Frame
from arcade.engine.terminal.ansi import Cell, cells_of
from arcade.play.about import POSTER

# The arms of each piece of line: up, down, left and right. Then its upright and its level stroke.
_LINES = {
    piece: (arms, pieces[0], pieces[1])
    for pieces in ("│─╭╮╰╯", "│─┌┐└┘", "┃━┏┓┗┛")
    for piece, arms in zip(pieces, ("ud", "lr", "dr", "dl", "ur", "ul"), strict=True)
}
_EIGHTHS = " ▁▂▃▄▅▆▇█"
_PATTERNS = "░▒▓≈"
_PIPS: dict[int, tuple[str, ...]] = {2: ("▄▄", "▀▀"), 3: ("▄▄▄", "███", "   ")}
_PHRASE, _WORD = re.compile(r"[!-~“”]+(?: [!-~“”]+)*"), re.compile(r"\w\w")
MOST_SCALE = max(_PIPS)


def scale_for(columns: int, rows: int) -> int:
    return max(min(columns // POSTER.columns, rows // POSTER.rows, MOST_SCALE), 1)


def draw_poster(canvas: Canvas, poster: Callable[[Canvas], None]) -> None:
    """Shapes grow by a whole factor. Words keep their size, and the middle of their place."""
    scale = scale_for(canvas.width, canvas.height)
    place = canvas.middle(POSTER.columns * scale, POSTER.rows * scale)
    if scale == 1:
        poster(place)
        return
    small = Frame(POSTER, colours=canvas.frame.colours)
    small.four_colours = canvas.frame.four_colours
    poster(small.canvas())
    cells = [cells_of(spans, POSTER.columns) for spans in small.rows]
    for y, row in enumerate(_enlarged(cells, scale, canvas.frame.unicode)):
        if y % scale == (scale - 1) // 2:
            _close_up_words(row, cells[y // scale], scale)
        x = 0
        for style, run in groupby(row, key=lambda cell: cell[1]):
            x = place.put(x, y, "".join(text for text, _ in run), style)


def _close_up_words(row: list[Cell], small: list[Cell], scale: int) -> None:
    for phrase in _PHRASE.finditer("".join(glyph or " " for glyph, _ in small)):
        if _WORD.search(phrase[0]):
            start, end = phrase.span()
            row[start:end], spare = small[start:end], len(phrase[0]) * (scale - 1)
            row[start] = (" " * (spare // 2) + row[start][0], row[start][1])
            row[end - 1] = (row[end - 1][0] + " " * (spare - spare // 2), row[end - 1][1])


def _enlarged(cells: list[list[Cell]], scale: int, has_blocks: bool) -> Iterator[list[Cell]]:
    """A line keeps to the outer side of its cell, which the corner before it tells."""
    acrosses = [0] * POSTER.columns
    for row in cells:
        down, blocks = (scale - 1) // 2, []
        for x, (glyph, _) in enumerate(row):
            arms = _LINES.get(glyph, ("",))[0]
            if arms not in ("", "ud", "lr"):
                acrosses[x], down = (scale - 1) * ("l" in arms), (scale - 1) * ("u" in arms)
            blocks.append(_block(glyph, scale, acrosses[x], down, has_blocks))
        for y in range(scale):
            yield [(block[y], style) for block, (_, style) in zip(blocks, row, strict=True)]


def _block(glyph: str, scale: int, across: int, down: int, has_blocks: bool) -> list[str]:
    """What stands for one cell."""
    if glyph in _LINES:
        arms, upright, level = _LINES[glyph]
        left, right = (level if arm in arms else " " for arm in "lr")
        above, below = ((" " * across + upright * (arm in arms)).ljust(scale) for arm in "ud")
        middle = left * across + glyph + right * (scale - 1 - across)
        return [*[above] * down, middle, *[below] * (scale - 1 - down)]
    if glyph == "▀":
        return [" ▀█"[max(min(scale - 2 * y, 2), 0)] * scale for y in range(scale)]
    if glyph in _EIGHTHS:
        tall = _EIGHTHS.index(glyph) * scale
        return [_EIGHTHS[max(min(tall - 8 * y, 8), 0)] * scale for y in reversed(range(scale))]
    if glyph in _PATTERNS:
        return [glyph * scale] * scale
    if glyph in ("/", "\\"):
        falling = [(" " * y + glyph).ljust(scale) for y in range(scale)]
        return falling[::-1] if glyph == "/" else falling
    if glyph == "●" and has_blocks:
        return list(_PIPS[scale])
    return [glyph.center(scale) if y == (scale - 1) // 2 else " " * scale for y in range(scale)]
