"""The field: rows of bytes, one for each square cell.

It stands outside `rules`, so that the menu can draw a poster without loading them.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple, TypeAlias

Field: TypeAlias = tuple[bytes, ...]
Cell: TypeAlias = tuple[int, int]
Heading: TypeAlias = tuple[int, int]

# Rock is the land that a level starts with. It is never won, and never lost.
SEA, TRAIL, LAND, ROCK, OUTSIDE = b".+#@ "
WALL = ord("=")  # Like any ground that is neither wet nor dry, it lets nothing in.
OWNERS = b"12"  # In a duel, each seat's land.
DRY, WET = (LAND, ROCK), (SEA, TRAIL)
PASSABLE = DRY + WET
BORDER = 2
_LAND_AS_ONE = bytes(b"01"[ground == LAND] for ground in range(256))

UP, RIGHT, DOWN, LEFT = STRAIGHTS = ((0, -1), (1, 0), (0, 1), (-1, 0))
UP_LEFT, UP_RIGHT, DOWN_LEFT, DOWN_RIGHT = DIAGONALS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
STILL = (0, 0)
NEIGHBOURS = tuple((dx, dy) for dy in (-1, 0, 1) for dx in (-1, 0, 1) if dx or dy)


class Box(NamedTuple):
    """A rectangle of cells; `right` and `bottom` are just outside."""

    left: int
    top: int
    right: int
    bottom: int


def open_sea(width: int, height: int) -> Field:
    rock = (bytes([ROCK]) * width,) * height
    return filled(rock, [Box(BORDER, BORDER, width - BORDER, height - BORDER)], SEA)


def at(field: Field, cell: Cell) -> int:
    x, y = cell
    return field[y][x] if 0 <= y < len(field) and 0 <= x < len(field[0]) else OUTSIDE


def around(field: Field, cell: Cell) -> bytes:
    """The eight neighbours, in reading order."""
    x, y = cell
    if 0 < y < len(field) - 1 and 0 < x < len(field[0]) - 1:
        span = slice(x - 1, x + 2)
        return field[y - 1][span] + field[y][x - 1 : x + 2 : 2] + field[y + 1][span]
    return bytes(at(field, toward(cell, side)) for side in NEIGHBOURS)


def grounds_in(field: Field, box: Box) -> set[int]:
    left, top, right, bottom = box
    if left < 0 or top < 0 or right > len(field[0]) or bottom > len(field):
        return {OUTSIDE}
    return set(b"".join([row[left:right] for row in field[top:bottom]]))


def count(field: Field, ground: int) -> int:
    return b"".join(field).count(ground)


def land_bits(field: Field) -> Iterator[int]:
    """For each row, a number with a bit set for each cell of land."""
    return (int(row.translate(_LAND_AS_ONE), 2) for row in field)


def filled(field: Field, boxes: Iterable[tuple[int, int, int, int]], ground: int) -> Field:
    rows, byte = list(field), bytes([ground])
    for left, top, right, bottom in boxes:
        run = byte * (right - left)
        for y in range(top, bottom):
            rows[y] = rows[y][:left] + run + rows[y][right:]
    return tuple(rows)


def translated(field: Field, boxes: Iterable[Box], table: bytes) -> Field:
    """With the grounds in these boxes changed by a table. A box may reach past the edge."""
    rows = list(field)
    for box in boxes:
        left, top, right, bottom = (max(side, 0) for side in box)
        for y, row in enumerate(rows[top:bottom], top):
            rows[y] = row[:left] + row[left:right].translate(table) + row[right:]
    return tuple(rows)


def marked(field: Field, cells: Iterable[Cell], ground: int) -> Field:
    return filled(field, ((x, y, x + 1, y + 1) for x, y in cells), ground)


def toward(cell: Cell, heading: Heading, steps: int = 1) -> Cell:
    return cell[0] + heading[0] * steps, cell[1] + heading[1] * steps


def distance(a: Cell, b: Cell) -> int:
    """In moves of a chess king."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def turned_right(heading: Heading) -> Heading:
    return -heading[1], heading[0]


def turned_left(heading: Heading) -> Heading:
    return heading[1], -heading[0]


def reversed_heading(heading: Heading) -> Heading:
    return -heading[0], -heading[1]
