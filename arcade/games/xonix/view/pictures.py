"""The pictures that land uncovers. assets/xonix/pictures/README.md has the paintings' format."""

import os
from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from arcade.engine.themes import read_roles
from arcade.kit.assets import ASSETS
from arcade.widgets.pixels import Paint

from ..field import Field
from .looks import INLAND

WIDTH, HEIGHT = 80, 40  # of a painting
FIRST_CODE = 128  # beyond ASCII, so that a field's own grounds and a picture can share a grid
_MOST_PAIRS = 112  # of colours in one character. A screen has 255, and the game needs the rest.
_LETTERS = bytes.maketrans(b"abcdefghijklmnopqrstuvwxyz", bytes(range(FIRST_CODE, FIRST_CODE + 26)))


class Picture(NamedTuple):
    rows: Field  # each byte is the code of a paint
    paints: dict[int, Paint]


@lru_cache(maxsize=8)
def painting(name: str, width: int = WIDTH, height: int = HEIGHT) -> Picture:
    """Scaled and cropped to fill the size."""
    with open(_file_of(name), encoding="utf-8") as file:
        grid, table = file.read().split("\n\n")
    lines, step = grid.encode().split(), min(WIDTH / width, HEIGHT / height)
    if 0.9 < step < 1:  # So slight a zoom would only make it ragged: its edges run on instead.
        step = 1
    xs, ys = _samples(WIDTH, width, step), _samples(HEIGHT, height, step)
    return _picture(tuple(bytes([lines[y][x] for x in xs]) for y in ys), table)


def picture_of(
    source: str, width: int, height: int, *, index: int = 0, spare: str = "sunrise"
) -> Picture:
    """A painting by its name, or a player's own by its path; if that has gone, the `spare`.

    `index` says which picture of a folder.
    """
    if os.path.isfile(_file_of(source)):
        return painting(source, width, height)
    from .own_pictures import own_picture  # Pillow is slow to load.

    own = own_picture(source, index, width, height)
    return _picture(*own) if own else painting(spare, width, height)


def _picture(letters: Field, table: str) -> Picture:
    rows = tuple(row.translate(_LETTERS) for row in letters)
    return Picture(with_few_pairs(rows), paints_in(table))


def _file_of(name: str) -> str:
    return f"{ASSETS}/xonix/pictures/{name}.txt"


def _samples(length: int, count: int, step: float) -> list[int]:
    """So many places, a step apart, round the middle of a length."""
    places = (int(length / 2 + (n + 0.5 - count / 2) * step) for n in range(count))
    return [min(max(place, 0), length - 1) for place in places]


def paints_in(table: str) -> dict[int, Paint]:
    """From a table of roles that has two more columns, for the shades without colour."""
    rows = (row.rsplit(",", 2) for row in read_roles(table).values())
    paints = (Paint(role, f"{block}▀▄", INLAND, plain) for role, block, plain in rows)
    return dict(enumerate(paints, FIRST_CODE))


def with_few_pairs(rows: Field) -> Field:
    """Where a character would need one of the rarest pairs of colours, it takes its upper one."""
    characters = [
        [*zip(*halves, strict=True)] for halves in zip(rows[::2], rows[1::2], strict=False)
    ]
    mixed = Counter(pair for row in characters for pair in row if pair[0] != pair[1])
    rare, changed = dict(mixed.most_common()[_MOST_PAIRS:]), [*rows]
    for y, row in enumerate(characters if rare else ()):
        changed[2 * y + 1] = bytes([pair[pair not in rare] for pair in row])
    return tuple(changed)
