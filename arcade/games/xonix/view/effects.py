"""What passes over the field and changes no rule: sweeps, the flood, bursts and floating points."""

import re
from math import dist, isqrt
from typing import NamedTuple

from ..field import DIAGONALS, LAND, SEA, STRAIGHTS, TRAIL, Cell, Field, toward
from ..rules import modes
from ..rules.state import SECOND, STEP, Xonix
from . import looks

_SWEEP = 7 * STEP
_FLOAT = SECOND * 6 // 5
_CREST = 4  # cells from the flood's front to the land behind it
_POP = 18  # A ball's burst lasts until the flood has gone so many cells past it.
_FRESH_RUN = re.compile(re.escape(bytes([looks.FRESH])) + b"+")
_FRESH, _FLOODED = (
    bytes.maketrans(bytes([SEA, TRAIL, looks.FRESH]), bytes([ground]) * 3)
    for ground in (looks.FRESH, LAND)
)


class Sweep(NamedTuple):
    """A cut turning into land."""

    rows: list[tuple[int, bytes]]  # with the new land marked fresh, nearest the landing first
    since: int

    @classmethod
    def of(cls, before: Xonix, game: Xonix) -> "Sweep":
        changed = [y for y, row in enumerate(game.field) if row != before.field[y]]
        changed.sort(key=lambda y: abs(y - game.marker.cell[1]))
        return cls([(y, _marked_fresh(before.field[y], game.field[y])) for y in changed], game.beat)

    def over(self, field: Field, beat: int) -> Field:
        """The field as it is, so that a new trail shows, with what is still fresh laid over it."""
        waiting = self.rows[(beat - self.since) * len(self.rows) // _SWEEP :]
        if not waiting:
            return field
        rows = list(field)
        for y, fresh in waiting:
            row = bytearray(rows[y])
            for run in _FRESH_RUN.finditer(fresh):
                row[run.start() : run.end()] = run[0]
            rows[y] = bytes(row)
        return tuple(rows)


def _marked_fresh(before: bytes, after: bytes) -> bytes:
    return bytes(new if old == new else looks.FRESH for old, new in zip(before, after, strict=True))


class Flood(NamedTuple):
    """A ring that spreads from the last landing, and turns all the sea into land."""

    centre: Cell
    radius: int

    @classmethod
    def of(cls, game: Xonix, progress: float) -> "Flood":
        (x, y), setup = game.marker.cell, game.setup
        farthest = dist((0, 0), (max(x, setup.width - x), max(y, setup.height - y)))
        return cls(game.marker.cell, round(progress * (farthest + _POP)))

    def over(self, field: Field) -> Field:
        x, y = self.centre
        rows = list(field)
        for radius, change in ((self.radius, _FRESH), (self.radius - _CREST, _FLOODED)):
            for down in range(max(y - radius, 0), min(y + radius + 1, len(rows))):
                row, reach = rows[down], isqrt(radius**2 - (down - y) ** 2)
                left, right = max(x - reach, 0), x + reach + 1
                rows[down] = row[:left] + row[left:right].translate(change) + row[right:]
        return tuple(rows)

    def has_reached(self, cell: Cell) -> bool:
        return dist(cell, self.centre) <= self.radius

    def burst(self, cell: Cell) -> list[Cell]:
        """The sparks of an enemy that the flood has just passed."""
        age = (self.radius - dist(cell, self.centre)) / _POP
        if not 0 <= age < 1:
            return []
        return [
            *(toward(cell, way, 1 + int(5 * age)) for way in STRAIGHTS),
            *(toward(cell, way, 1 + int(3 * age)) for way in DIAGONALS),
        ]


class Caption(NamedTuple):
    """Points, or a pickup's name, rising from where they were won."""

    text: str
    style: str
    cell: Cell
    since: int

    def is_over(self, beat: int) -> bool:
        return beat >= self.since + _FLOAT

    def rise(self, beat: int) -> int:
        return 6 * (beat - self.since) // _FLOAT


def captions_for(before: Xonix, game: Xonix) -> list[Caption]:
    """For all that one move has won."""
    found = []
    for label, points, cell in game.awards:
        combo = f" ×{game.combo}" if label == modes.CUTS and game.combo > 1 else ""
        found.append(Caption(f" +{points:,}{combo} ", "gold bold", cell, game.beat))
    for pickup in before.pickups:
        if pickup not in game.pickups and pickup.until > game.clock:
            style = f"{looks.PICKUPS[pickup.kind].role} bold"
            found.append(Caption(f" {pickup.kind.upper()} ", style, pickup.cell, game.beat))
    return found
