"""The letters forwards over the letters backwards, with a mark between each pair."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas, Line
from arcade.kit.text import pad, width

_TILE = 5


def tiles_fit(letters: str, cells: int) -> bool:
    return len(letters) * _TILE <= cells and width(letters) == len(letters)


def draw_tiles(canvas: Canvas, letters: str) -> None:
    """Two rows of big tiles. Those that differ from their opposite are only outlines."""
    row = canvas.middle(len(letters) * _TILE, 7)
    for place, (forwards, backwards) in enumerate(_pairs(letters)):
        for y, letter in ((0, forwards), (4, backwards)):
            tile = row.part(place * _TILE, y, _TILE, 3)
            if forwards == backwards:
                tile.filled("face").box(style="edge").put(0, 0, letter, "ink bold")
            else:
                tile.box(style="danger").put(0, 0, letter, "text bold")
        row.put(place * _TILE + 2, 3, *_mark(forwards, backwards))


def small_rows(letters: str, cells: int) -> list[Line]:
    """The same for a longer text, in as many bands as it needs."""
    pairs = [*_pairs(letters)]
    pitch = 3 if len(pairs) * 3 <= cells else 2
    lines: list[Line] = []
    for start in range(0, len(pairs), cells // pitch):
        band = pairs[start : start + cells // pitch]
        lines += [
            [(pad(forwards, pitch), "text bold") for forwards, _ in band],
            [(pad(mark, pitch), style) for mark, style in (_mark(*pair) for pair in band)],
            [(pad(backwards, pitch), "text bold") for _, backwards in band],
            [],
        ]
    return lines[:-1]


def capitals(letters: str) -> str:
    """In upper case, letter for letter."""
    return "".join(letter.upper()[0] for letter in letters)


def _pairs(letters: str) -> Iterator[tuple[str, str]]:
    shown = capitals(letters)
    return zip(shown, reversed(shown), strict=True)


def _mark(forwards: str, backwards: str) -> tuple[str, str]:
    return ("│", "good") if forwards == backwards else ("✗", "danger bold")
