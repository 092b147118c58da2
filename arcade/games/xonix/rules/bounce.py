"""How anything that moves diagonally meets a wall."""

from typing import NamedTuple

from ..field import (
    DIAGONALS,
    DOWN,
    DOWN_LEFT,
    DOWN_RIGHT,
    LEFT,
    NEIGHBOURS,
    RIGHT,
    STILL,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Cell,
    Field,
    Heading,
    around,
)


class Bounce(NamedTuple):
    step: Heading
    heading: Heading


# As the ball sees it, heading down and right. X wall, . open, ? either. The first match wins.
# A diagonal step always has an open cell at its side, so nothing slips between two corners.
# fmt: off
RULES = {
    # Open water.
    ("? ? ?",
     "? o .",
     "? ? ."): Bounce(DOWN_RIGHT, DOWN_RIGHT),
    ("? ? ?",
     "? o X",
     "? . ."): Bounce(DOWN_RIGHT, DOWN_RIGHT),
    # A wall flips one axis.
    ("? ? .",
     "? o .",
     "? X X"): Bounce(UP_RIGHT, UP_RIGHT),
    ("? ? ?",
     "? o X",
     ". . X"): Bounce(DOWN_LEFT, DOWN_LEFT),
    # A corridor is slid along.
    ("? ? X",
     "? o .",
     "? X X"): Bounce(RIGHT, UP_RIGHT),
    ("? ? ?",
     "? o X",
     "X . X"): Bounce(DOWN, DOWN_LEFT),
    # What is left is a corner, inner or outer, and it reverses.
    (". . ?",
     "? o ?",
     "? ? ?"): Bounce(UP_LEFT, UP_LEFT),
    (". ? ?",
     ". o ?",
     "? ? ?"): Bounce(UP_LEFT, UP_LEFT),
    # With the way back shut too, any open side will do.
    ("? ? ?",
     ". o ?",
     "? ? ?"): Bounce(LEFT, UP_LEFT),
    ("? . ?",
     "? o ?",
     "? ? ?"): Bounce(UP, UP_LEFT),
    ("? ? ?",
     "? o .",
     "? ? ?"): Bounce(RIGHT, UP_RIGHT),
    ("? X ?",
     "X o X",
     "? X ?"): Bounce(STILL, UP_LEFT),
}
# fmt: on


def _compile(heading: Heading) -> tuple[Bounce, ...]:
    """The rules mirrored to a heading, for each of the 256 sets of walls."""

    def mirrored(offset: Heading) -> Heading:
        return offset[0] * heading[0], offset[1] * heading[1]

    def bits(pattern: tuple[str, ...], signs: str) -> int:
        cells = zip(NEIGHBOURS, " ".join(pattern).replace("o", "").split(), strict=True)
        return sum(128 >> NEIGHBOURS.index(mirrored(at)) for at, sign in cells if sign in signs)

    rules = [
        (bits(pattern, "X."), bits(pattern, "X"), Bounce(*map(mirrored, result)))
        for pattern, result in RULES.items()
    ]
    return tuple(
        next(result for cared, walls, result in rules if case & cared == walls)
        for case in range(256)
    )


TABLE = {heading: _compile(heading) for heading in DIAGONALS}


def walls_but(*open_grounds: int) -> bytes:
    """A translation of grounds into binary digits, with 1 for a wall."""
    return bytes(b"10"[ground in open_grounds] for ground in range(256))


def bounce(field: Field, cell: Cell, heading: Heading, walls: bytes) -> Bounce:
    return TABLE[heading][int(around(field, cell).translate(walls), 2)]
