"""What the signs of a map stand for."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..field import DOWN, LEFT, OUTSIDE, RIGHT, ROCK, SEA, UP, WALL, Box, Cell, Field
from .state import SIGN, Plan

START, BEACON, BOSS = "@*$"
KEYS, GATES = "abc", "ABC"
CURRENTS = {"^": UP, ">": RIGHT, "v": DOWN, "<": LEFT}
TURRETS = {"N": (UP,), "E": (RIGHT,), "S": (DOWN,), "W": (LEFT,), "T": (UP, RIGHT, DOWN, LEFT)}
AFLOAT = {"o": "ball", "%": "biter", "!": "hunter"}
ASHORE = {"x": "roamer", "&": "crawler"}

# The ground under each sign. A gate is a ground of its own, which nothing passes.
GROUNDS = {
    " ": OUTSIDE,
    **dict.fromkeys(["#", START, *ASHORE], ROCK),
    **dict.fromkeys(["=", *TURRETS], WALL),
    **dict.fromkeys([".", BEACON, BOSS, *KEYS, *CURRENTS, *AFLOAT], SEA),
    **{gate: ord(gate) for gate in GATES},
}
_FLOATING = re.compile(f"([{re.escape(''.join(CURRENTS))}])[{BEACON}{KEYS}{''.join(AFLOAT)}]")


@lru_cache(maxsize=4)
def currents(plan: Plan) -> tuple[str, ...]:
    """The sign of each cell. A current flows on under whatever floats just to its right."""
    return _enlarged(_FLOATING.sub(r"\1\1", row) for row in plan.rows)


def _enlarged(rows: Iterable[str]) -> tuple[str, ...]:
    return tuple("".join(sign * SIGN for sign in row) for row in rows for _ in range(SIGN))


def first_field(plan: Plan) -> Field:
    return tuple(bytes(map(GROUNDS.__getitem__, row)) for row in _enlarged(plan.rows))


@lru_cache(maxsize=32)
def places(plan: Plan, signs: str) -> tuple[tuple[str, Cell], ...]:
    """Each of these signs in the map, with its top left cell."""
    return tuple(
        (sign, (x * SIGN, y * SIGN))
        for y, row in enumerate(plan.rows)
        for x, sign in enumerate(row)
        if sign in signs
    )


def box_at(cell: Cell, margin: int = 0) -> Box:
    """The cells of the sign that begins here, and so many more on each side."""
    x, y = cell
    return Box(x - margin, y - margin, x + SIGN + margin, y + SIGN + margin)


def start_of(plan: Plan) -> Cell:
    """The marker's cell: the @, or else the middle of the first row with land."""
    if starts := places(plan, START):
        return starts[0][1]
    land = [cell for _, cell in places(plan, "#")]
    top = [cell for cell in land if cell[1] == land[0][1]]
    return top[len(top) // 2]
