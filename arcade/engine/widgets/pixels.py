"""A grid of square cells, two to a character: in half blocks, or in glyphs where there are none."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Span
from arcade.engine.glyphs import to_ascii


class Paint(NamedTuple):
    role: str
    glyphs: str = "   "  # without colour: for a whole character, its top half, its bottom half
    rank: int = 0  # of two paints in one character, the glyph of the higher is shown


class Sprite(NamedTuple):
    glyph: str
    style: str
    # With half blocks it is one cell of this role in place of the glyph, and moves more smoothly.
    dot: str = ""


class Pixels:
    """Rows are bytes, each the code of a paint. Only rows that have changed are laid out anew."""

    def __init__(self, paints: Mapping[int, Paint]) -> None:
        self._paints = paints
        self._setting: object = None
        self._laid_out: dict[int, tuple[bytes, bytes, list[Span]]] = {}

    def draw(
        self,
        canvas: Canvas,
        rows: Sequence[bytes],
        sprites: Mapping[tuple[int, int], Sprite],
        *,
        doubled: bool = False,
    ) -> None:
        """The canvas must hold the grid. Doubled, each cell is two columns of a row of its own."""
        frame = canvas.frame
        blocks = frame.unicode and frame.colours > 0
        if self._setting != (setting := (canvas.left, blocks, frame.unicode, doubled)):
            self._setting, self._laid_out = setting, {}
        pairs = zip(rows, rows, strict=True) if doubled else zip(rows[::2], rows[1::2], strict=True)
        for y, (top, bottom) in enumerate(pairs):
            known = self._laid_out.get(y)
            if not (known and known[0] == top and known[1] == bottom):
                spans = self._lay_out(canvas, top, bottom, blocks, 1 + doubled)
                known = self._laid_out[y] = (top, bottom, spans)
            frame.rows[canvas.top + y] += known[2]
        for (x, y), sprite in sprites.items():
            if doubled:
                text, style = (
                    ("  ", f"text on {sprite.dot}")
                    if blocks and sprite.dot
                    else (sprite.glyph * 2, sprite.style)
                )
                canvas.put(2 * x, y, text, style)
            elif blocks and sprite.dot:
                other = sprites.get((x, y ^ 1))
                ground = (other and other.dot) or self._paints[rows[y ^ 1][x]].role
                canvas.put(x, y // 2, "▀▄"[y % 2], f"{sprite.dot} on {ground}")
            else:
                canvas.put(x, y // 2, sprite.glyph, sprite.style)

    def _lay_out(
        self, canvas: Canvas, top: bytes, bottom: bytes, blocks: bool, wide: int
    ) -> list[Span]:
        spans, x = [], canvas.left
        for (upper, lower), run in groupby(zip(top, bottom, strict=True)):
            glyph, style = (_in_blocks if blocks else _in_glyphs)(
                self._paints[upper], self._paints[lower]
            )
            if not canvas.frame.unicode:
                glyph = to_ascii(glyph.replace("▄", "_"))  # The usual "o" would look like a ball.
            text = glyph * (wide * len([*run]))
            spans.append((x, text, style))
            x += len(text)
        return spans


def _in_blocks(upper: Paint, lower: Paint) -> tuple[str, str]:
    if upper.role == lower.role:
        return " ", f"text on {upper.role}"
    return "▀", f"{upper.role} on {lower.role}"


def _in_glyphs(upper: Paint, lower: Paint) -> tuple[str, str]:
    if upper.rank == lower.rank:
        return upper.glyphs[0], upper.role if upper.rank else "text"
    if upper.rank > lower.rank:
        return upper.glyphs[1], upper.role
    return lower.glyphs[2], lower.role
