"""What passes over the field and changes no rule: a cut's celebration, the flood, an explosion."""

from collections.abc import Iterable, Iterator
from math import dist, isqrt
from typing import NamedTuple

from arcade.engine.canvas import Area
from arcade.kit.chance import Chance
from arcade.widgets.pixels import Grid

from ..field import DIAGONALS, LAND, SEA, STRAIGHTS, TRAIL, Cell, Field, at, toward
from ..rules import modes
from ..rules.state import SECOND, STEP, Xonix
from . import looks
from .ground import turning
from .looks import FRESH, Sprites
from .pictures import FIRST_CODE


def disc(centre: Cell, radius: int, height: int) -> Iterator[tuple[int, int, int]]:
    """Each of its rows in a field so high, with where it begins and ends there."""
    x, y = centre
    for down in range(max(y - radius, 0), min(y + radius + 1, height)):
        reach = isqrt(radius * (radius + 1) - (down - y) ** 2)
        yield down, max(x - reach, 0), max(x + reach + 1, 0)


def farthest(centre: Cell, field: Field) -> float:
    x, y = centre
    return dist((0, 0), (max(x, len(field[0]) - x), max(y, len(field) - y)))


def sparks(centre: Cell, age: float) -> list[Cell]:
    """A burst, which widens as `age` runs from 0 to 1."""
    if not 0 <= age < 1:
        return []
    stage = int(3 * age)
    return [
        *(toward(centre, way, 1 + 2 * stage) for way in STRAIGHTS),
        *(toward(centre, way, 1 + stage) for way in DIAGONALS),
    ]


# A cut. Its celebration covers nothing but the picture, so it can hide no danger.

_PERCENT_A_ROCKET = 5
_ROCKET_GAP, _ROCKET = 3 * STEP, 8 * STEP


class Celebration(NamedTuple):
    """Rockets burst over the new land: the more, the larger the cut."""

    rockets: list[Cell]
    since: int

    @classmethod
    def of(cls, before: Field, after: Field, percent: int, beat: int) -> "Celebration":
        chance, rockets = Chance(beat, "rockets"), []
        changed = [y for y, row in enumerate(after) if row != before[y]]
        for _ in range(percent // _PERCENT_A_ROCKET):
            y = chance.choice(changed)
            won = [x for x, ground in enumerate(after[y]) if ground != before[y][x]]
            rockets.append((chance.choice(won), y))
        return cls(rockets, beat)

    def is_over(self, beat: int) -> bool:
        return beat - self.since >= _ROCKET + len(self.rockets) * _ROCKET_GAP

    def fireworks(self, rows: Field, beat: int) -> Sprites:
        return {
            cell: looks.ROCKETS[(index + ray) % len(looks.ROCKETS)]
            for index, centre in enumerate(self.rockets)
            for ray, cell in enumerate(
                sparks(centre, (beat - self.since - index * _ROCKET_GAP) / _ROCKET)
            )
            if _is_picture(rows, cell)
        }


def _is_picture(rows: Field, cell: Cell) -> bool:
    """In both halves of its character, since a spark may fill one."""
    x, y = cell
    return at(rows, cell) >= FIRST_CODE and at(rows, (x, y ^ 1)) >= FIRST_CODE


# Words.

_FLOAT = SECOND * 6 // 5
_PRAISE = {40: "Magnificent!", 25: "Huge!", 12: "Big cut!"}  # from so many percent


class Caption(NamedTuple):
    """Points, or a pickup's name, rising from where they were won."""

    text: str
    style: str
    cell: Cell
    since: int

    def is_over(self, beat: int) -> bool:
        return beat >= self.since + _FLOAT

    def rise(self, beat: int) -> int:
        return 4 * (beat - self.since) // _FLOAT


def captions_for(before: Xonix, game: Xonix, percent: int) -> list[Caption]:
    """For all that one move has won. `percent` is the size of its cut, if it made one."""
    found = []
    for label, points, cell in game.awards:
        combo = f" ×{game.combo}" if label == modes.CUTS and game.combo > 1 else ""
        found.append(Caption(f" +{points:,}{combo} ", "gold bold", cell, game.beat))
    if praise := next((word for least, word in _PRAISE.items() if percent >= least), ""):
        style = f"{looks.ROLES['sea']} on gold"
        found.append(Caption(f" {praise} {percent}% ", style, game.marker.cell, game.beat))
    for pickup in before.pickups:
        if pickup not in game.pickups and pickup.until > game.clock:
            style = f"{looks.PICKUPS[pickup.kind].role} bold"
            found.append(Caption(f" {pickup.kind.upper()} ", style, pickup.cell, game.beat))
    return found


def draw_captions(
    grid: Grid, captions: Iterable[tuple[Caption, int]], markers: Iterable[Cell]
) -> None:
    """Each so many cells up, or else in the nearest row that has no marker, danger or caption."""
    canvas = grid.canvas
    taken = [Area(*grid.place((x - 2, y - 1)), *grid.place((x + 3, y + 3))) for x, y in markers]
    for (text, style, (x, y), _), rise in captions:
        column, wanted = grid.place((x, max(y - 3 - rise, 0)))
        left = min(max(column - len(text) // 2, 0), canvas.width - len(text))
        for row in (wanted, *(wanted + n * way for n in range(1, 9) for way in (-1, 1))):
            area = Area(left, row, left + len(text), row + 1)
            if 0 <= row < canvas.height and _is_free(grid, area, taken):
                canvas.put(left, row, text, style)
                taken.append(area)
                break


def _is_free(grid: Grid, area: Area, taken: Iterable[Area]) -> bool:
    left, row, right, _ = area
    if any(it.top <= row < it.bottom and it.left < right and left < it.right for it in taken):
        return False
    columns = slice(left // grid.scale, (right - 1) // grid.scale + 1)
    under = {code for half in (0, 1) for code in grid.rows[(2 * row + half) // grid.scale][columns]}
    return all(grid.paints[code].rank < looks.VITAL for code in under)


# A cleared level.

_CREST = 4  # cells from the flood's front to the land behind it
_POP = 18  # A ball's burst lasts until the flood has gone so many cells past it.
_FRESH, _FLOODED = (turning([SEA, TRAIL, FRESH], ground) for ground in (FRESH, LAND))


class Flood(NamedTuple):
    """A ring that spreads from the last landing, and turns all the sea into land."""

    centre: Cell
    radius: int

    @classmethod
    def of(cls, game: Xonix, progress: float) -> "Flood":
        centre = game.marker.cell
        return cls(centre, round(progress * (farthest(centre, game.field) + _POP)))

    def over(self, field: Field) -> Field:
        rows = list(field)
        for radius, change in ((self.radius, _FRESH), (self.radius - _CREST, _FLOODED)):
            for y, left, right in disc(self.centre, radius, len(rows)):
                rows[y] = rows[y][:left] + rows[y][left:right].translate(change) + rows[y][right:]
        return tuple(rows)

    def has_reached(self, cell: Cell) -> bool:
        return dist(cell, self.centre) <= self.radius

    def burst(self, cell: Cell) -> list[Cell]:
        """The sparks of an enemy that the flood has just passed."""
        return sparks(cell, (self.radius - dist(cell, self.centre)) / _POP)
