"""Which sea a finished cut wins: connected-component labelling, by union-find over runs."""

import re
from collections.abc import Iterable
from itertools import groupby
from typing import TypeAlias

from ..field import LAND, SEA, TRAIL, Cell, Field, filled

Patch: TypeAlias = tuple[int, int, int, int]  # as a Box, which would take longer to make
Pond: TypeAlias = list[Patch]

# Starting with a literal lets the search skip land at the speed of C.
_SEA_RUN = re.compile(re.escape(bytes([SEA])) * 2 + b"*")


def label(field: Field) -> list[Pond]:
    """The 4-connected components of the sea.

    Cuts are straight, so most rows equal the one above. A stack of equal rows is read once.
    """
    patches: list[Patch] = []
    parent: list[int] = []  # never a later patch, so that one pass in order finds every root
    above = top = 0
    for row, equal_rows in groupby(field):
        bottom = top + len([*equal_rows])
        first = len(patches)
        for run in _SEA_RUN.finditer(row):
            left, right = run.span()
            root = len(patches)
            patches.append((left, top, right, bottom))
            parent.append(root)
            while above < first and (patch := patches[above])[0] < right:
                if patch[2] > left:
                    other = above
                    while parent[other] != other:
                        parent[other] = other = parent[parent[other]]
                    if other < root:
                        root, other = other, root
                    parent[other] = root
                if patch[2] > right:
                    break  # It may touch the next run too.
                above += 1
        above, top = first, bottom
    ponds: dict[int, Pond] = {}
    for index, patch in enumerate(patches):
        parent[index] = root = parent[parent[index]]
        ponds.setdefault(root, []).append(patch)
    return list(ponds.values())


def area(pond: Pond) -> int:
    return sum((right - left) * (bottom - top) for left, top, right, bottom in pond)


def holds_any(pond: Pond, cells: list[Cell]) -> bool:
    return any(
        left <= x < right and top <= y < bottom
        for left, top, right, bottom in pond
        for x, y in cells
    )


def capture(field: Field, balls: Iterable[Cell], pocket: int = 0) -> Field:
    """The trail becomes land, and so does each pond with no ball, or of at most `pocket` cells."""
    field = tuple(row.replace(bytes([TRAIL]), bytes([LAND])) for row in field)
    balls = list(balls)
    won = (pond for pond in label(field) if area(pond) <= pocket or not holds_any(pond, balls))
    return filled(field, (patch for pond in won for patch in pond), LAND)
