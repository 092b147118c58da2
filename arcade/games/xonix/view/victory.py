"""A won level from a file: its boss blows up, and a ring uncovers the whole picture."""

from collections.abc import Iterator, Sequence
from math import sqrt

from arcade.kit.chance import Chance

from ..field import OUTSIDE, Cell, Field, at, marked
from .boss_art import CLEAR, Art
from .effects import disc, farthest
from .level_looks import BLAST, FIRE, SMOKE
from .looks import FRESH

_CREST = 3  # cells
# In shares of the explosion: small fireballs run over the boss, and then it bursts in a large one.
_SMALL, _SMALL_LASTS, _BURSTS_AT = 9, 0.2, 0.42
_SMALL_RADIUS, _LARGE_RADIUS, _FLIGHT = 5, 19, 5  # The last is in times a piece's own distance.
_LAYERS = ((SMOKE, 1.0), (FIRE, 0.85), (BLAST, 0.6))


def uncovering(rows: Field, picture: Field, centre: Cell, progress: float) -> Field:
    radius = round(progress * (farthest(centre, rows) + 2 * _CREST))
    crested = _with_disc(rows, centre, radius - (not progress), _all(FRESH, rows))
    return _with_disc(crested, centre, radius - _CREST, picture)


def exploding(
    rows: Field, parts: Sequence[tuple[Cell, Art]], centre: Cell, progress: float
) -> Field:
    """`rows` are without the boss, and `parts` are its pictures."""
    pieces, (x, y) = dict(_pieces(parts)), centre
    age = (progress - _BURSTS_AT) / (1 - _BURSTS_AT)
    rows, chance = _with_fireball(rows, centre, _LARGE_RADIUS, age), Chance(0, "explosion")
    for (across, down), paint in pieces.items():
        flown, lasts = max(age, 0) * _FLIGHT * chance.between(50, 150) / 100, chance.between(1, 99)
        cell = round(across + (across - x) * flown), round(down + (down - y + 4 * age) * flown)
        if at(rows, cell) != OUTSIDE and age < (lasts / 100) ** 2:
            rows = marked(rows, [cell], paint)
    for index in range(_SMALL):
        age = (progress - index * _BURSTS_AT / _SMALL) / _SMALL_LASTS
        rows = _with_fireball(rows, chance.choice([*pieces]), _SMALL_RADIUS, age)
    return rows


def _pieces(parts: Sequence[tuple[Cell, Art]]) -> Iterator[tuple[Cell, int]]:
    for (left, top), art in parts:
        for y, line in enumerate(art, top):
            yield from (((x, y), paint) for x, paint in enumerate(line, left) if paint != CLEAR)


def _with_fireball(rows: Field, centre: Cell, largest: int, age: float) -> Field:
    """As `age` runs from 0 to 1 it swells, and burns out from the middle."""
    if not 0 <= age < 1:
        return rows
    radius, burning = largest * sqrt(age), rows
    for paint, share in _LAYERS:
        burning = _with_disc(burning, centre, round(radius * share), _all(paint, rows))
    return _with_disc(burning, centre, round(largest * (2 * age - 1)), rows)


def _all(paint: int, like: Field) -> Field:
    return (bytes([paint]) * len(like[0]),) * len(like)


def _with_disc(rows: Field, centre: Cell, radius: int, inside: Field) -> Field:
    changed = list(rows)
    for y, left, right in disc(centre, radius, len(rows)):
        changed[y] = rows[y][:left] + inside[y][left:right] + rows[y][right:]
    return tuple(changed)
