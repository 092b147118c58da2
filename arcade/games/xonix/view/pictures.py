"""The pictures that land uncovers: the campaign's paintings, and the other modes' patterns."""

from functools import lru_cache
from math import atan2, floor, hypot, pi, sin
from string import ascii_lowercase
from typing import NamedTuple

from arcade.engine.themes import read_roles
from arcade.kit.assets import asset
from arcade.widgets.pixels import Paint

from ..field import Field
from .looks import SHADES

WIDTH, HEIGHT = 80, 40  # of a painting. assets/xonix/pictures/README.md has their format.
# Codes beyond ASCII, so that a field's own grounds, a dim and a lit picture can share a grid.
_FIRST_DIM, _FIRST_LIT = 128, 192


class Picture(NamedTuple):
    rows: tuple[bytes, ...]  # each byte is the code of a paint
    paints: dict[int, Paint]


@lru_cache(maxsize=8)
def picture(name: str, width: int = WIDTH, height: int = HEIGHT, *, lit: bool) -> Picture:
    """In full colour, or dim enough to play on. It is scaled and cropped to fill the size."""
    text = asset(f"xonix/pictures/{name}.txt").read_text("utf-8")
    grid, lit_table, dim_table = text.split("\n\n")
    table, first = (lit_table, _FIRST_LIT) if lit else (dim_table, _FIRST_DIM)
    codes = {letter: code for code, letter in enumerate(ascii_lowercase, first)}
    step, lines = min(WIDTH / width, HEIGHT / height), grid.split()
    xs, ys = _samples(WIDTH, width, step), _samples(HEIGHT, height, step)
    return Picture(
        tuple(bytes(codes[lines[y][x]] for x in xs) for y in ys),
        {codes[letter]: _paint(row) for letter, row in read_roles(table).items()},
    )


def _samples(length: int, count: int, step: float) -> list[int]:
    """So many places, a step apart, round the middle of a length."""
    return [int(length / 2 + (n + 0.5 - count / 2) * step) for n in range(count)]


def _paint(row: str) -> Paint:
    role, block, plain = row.rsplit(",", 2)
    return Paint(role, f"{block}▀▄", 1, plain.replace("_", " "))


# A pattern gives a shade, 0 to 2, for a place. A place is measured from the centre, in heights of
# the field, so a pattern fits any size.


def _sunrise(x: float, y: float) -> int:
    if y > 0.24 + 0.06 * sin(7 * x + 1):
        return 0 if y > 0.34 + 0.05 * sin(5 * x + 4) else 1
    if hypot(x, y - 0.16) < 0.22:
        return 2
    return floor(atan2(y - 0.16, x) * 9 / pi) % 2


def _ripples(x: float, y: float) -> int:
    return (0, 1, 2, 1)[floor(13 * min(hypot(x - 0.4, y + 0.1), hypot(x + 0.45, y - 0.2))) % 4]


def _peaks(x: float, y: float) -> int:
    if y > 0.36 - abs((x + 3.1) % 0.5 - 0.25):
        return 0
    if y > 0.14 - abs((x + 3.3) % 0.74 - 0.37):
        return 2
    return 2 if hypot(x - 0.5, y + 0.3) < 0.1 else 1


def _spiral(x: float, y: float) -> int:
    return floor(9 * hypot(x, y) + atan2(y, x) * 3 / pi) % 3


def _waves(x: float, y: float) -> int:
    return (0, 1, 2, 1)[floor(11 * y + 0.9 * sin(8 * x)) % 4]


def _argyle(x: float, y: float) -> int:
    return floor(3.5 * (x + y)) % 2 + floor(3.5 * (x - y)) % 2


def _planet(x: float, y: float) -> int:
    tilted = y + 0.25 * x
    on_ring = 0.5 < hypot(x, 3.6 * tilted) < 0.72
    if hypot(x, y) < 0.32 and not (on_ring and tilted > 0):
        return 1 if floor(16 * tilted) % 3 else 2
    return 2 if on_ring else 0


_PATTERNS = (_sunrise, _ripples, _peaks, _spiral, _planet, _waves, _argyle)


@lru_cache(maxsize=4)
def backdrop(level: int, width: int, height: int) -> Field:
    pattern = _PATTERNS[(level - 1) % len(_PATTERNS)]
    xs = [(x + 0.5 - width / 2) / height for x in range(width)]
    ys = [(y + 0.5 - height / 2) / height for y in range(height)]
    return tuple(bytes(SHADES[pattern(x, y)] for x in xs) for y in ys)
