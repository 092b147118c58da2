"""The pictures that the levels uncover. assets/xonix/pictures/README.md has their format."""

from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from arcade.engine.themes import read_roles
from arcade.kit.assets import asset
from arcade.widgets.pixels import Paint

WIDTH, HEIGHT = 80, 40  # as drawn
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
