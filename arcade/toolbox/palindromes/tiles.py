"""The letters forwards over the letters backwards, with a mark between each pair."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas, Line
from arcade.kit.letters import capitals
from arcade.kit.text import pad, width
from arcade.widgets.tiles import TILE_HEIGHT, draw_slot, draw_tile, rack

_MIRROR_HEIGHT = 2 * TILE_HEIGHT + 1
_PITCH = 2  # of the small letters, which may be wide ones


def tiles_fit(letters: str, cells: int) -> bool:
    return rack(len(letters), cells).columns[0] >= 0 and width(letters) == len(letters)


def draw_tiles(canvas: Canvas, letters: str) -> None:
    """Two rows of big tiles. Those that differ from their opposite are only outlines."""
    mirror = canvas.middle(canvas.width, _MIRROR_HEIGHT)
    columns, cells = rack(len(letters), canvas.width)
    for x, (forwards, backwards) in zip(columns, _pairs(letters), strict=True):
        draw, ink = (draw_tile, "ink") if forwards == backwards else (draw_slot, "danger")
        draw(mirror, x, 0, cells, forwards, ink)
        mirror.put(x + cells // 2, TILE_HEIGHT, *_mark(forwards, backwards))
        draw(mirror, x, TILE_HEIGHT + 1, cells, backwards, ink)


def small_rows(letters: str, cells: int) -> list[Line]:
    """The same for a longer text, in as many bands as it needs."""
    pairs = [*_pairs(letters)]
    lines: list[Line] = []
    for start in range(0, len(pairs), cells // _PITCH):
        band = pairs[start : start + cells // _PITCH]
        lines += [
            [(pad(forwards, _PITCH), "text bold") for forwards, _ in band],
            [(pad(mark, _PITCH), style) for mark, style in (_mark(*pair) for pair in band)],
            [(pad(backwards, _PITCH), "text bold") for _, backwards in band],
            [],
        ]
    return lines[:-1]


def _pairs(letters: str) -> Iterator[tuple[str, str]]:
    shown = capitals(letters)
    return zip(shown, reversed(shown), strict=True)


def _mark(forwards: str, backwards: str) -> tuple[str, str]:
    return ("│", "good") if forwards == backwards else ("✗", "danger bold")
