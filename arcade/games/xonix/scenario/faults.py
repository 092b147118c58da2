"""What can be wrong with a map whose signs are all known."""

from collections.abc import Callable, Iterator, Mapping
from typing import TypeAlias

from ..field import DRY, OUTSIDE, SEA, WALL, Cell, grounds_in
from ..plan import SIGN, Plan
from ..rules.bosses import BOSSES
from ..rules.signs import (
    AFLOAT,
    BEACON,
    BOSS,
    GATES,
    GROUNDS,
    KEYS,
    START,
    TURRETS,
    first_field,
    start_of,
)

Place: TypeAlias = tuple[int, int]  # a line and a column of the file
_Map: TypeAlias = dict[Cell, str]  # each sign by its column and row
_Found: TypeAlias = Iterator[tuple[Cell | str, str]]  # a sign or a setting, and what is wrong

_MOST_MOVERS = 60
# The signs that each goal is about, how many it needs, and that in words.
_NEEDS = {
    "beacons": (BEACON, 1, "a beacon (*)"),
    "turrets": ("".join(TURRETS), 1, "a turret (N, E, S, W or T)"),
    "split": ("".join(AFLOAT), 2, "two balls (o)"),
    "boss": (BOSS, 1, "a boss ($)"),
}


class Fault(Exception):
    def __init__(self, place: Place, words: str) -> None:
        self.place, self.words = place, words


def first_fault(
    plan: Plan, settings: Mapping[str, Place], place_of: Callable[[int, int], Place]
) -> Fault | None:
    signs = {
        (x, y): sign for y, row in enumerate(plan.rows) for x, sign in enumerate(row) if sign != " "
    }
    for check in (_balls, _border, _counts, _boss, _gates, _reach):
        for where, words in check(plan, signs):
            if isinstance(where, str):
                return Fault(settings.get(where) or place_of(0, 0), words)
            return Fault(place_of(*where), words)
    return None


def _sides(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]


def _find(signs: _Map, wanted: str) -> list[Cell]:
    return [cell for cell, sign in signs.items() if sign in wanted]


def _balls(plan: Plan, signs: _Map) -> _Found:
    for cell in _find(signs, "".join(AFLOAT)):
        grounds = [GROUNDS[signs.get(side, " ")] for side in _sides(cell)]
        if OUTSIDE in grounds or SEA not in grounds:
            yield cell, f"this {AFLOAT[signs[cell]]} is on land. Move it into the sea."


def _border(plan: Plan, signs: _Map) -> _Found:
    for cell, sign in signs.items():
        if GROUNDS[sign] not in (*DRY, WALL) and any(side not in signs for side in _sides(cell)):
            yield cell, "the border has a gap here. Close it with #."


def _counts(plan: Plan, signs: _Map) -> _Found:
    if not any(GROUNDS[sign] == SEA for sign in signs.values()):
        yield "", "the map has no sea. Draw some with dots, inside a border of #."
    for sign, what in ((START, "start"), (BOSS, "boss")):
        for cell in _find(signs, sign)[1:]:
            yield cell, f"this is a second {what}. Keep one {sign}."
    if not _find(signs, START + "#"):
        yield "", "the map has no land to start on. Put @ in the border."
    for cell in _find(signs, "".join([*AFLOAT, *TURRETS, "x&"]))[_MOST_MOVERS:]:
        yield cell, f"there are too many enemies. Keep to {_MOST_MOVERS}."


def _boss(plan: Plan, signs: _Map) -> _Found:
    if plan.boss and not _find(signs, BOSS):
        yield "boss", "the map has no place for the boss. Put $ in open sea."
    for x, y in _find(signs, BOSS):
        if not plan.boss:
            yield (x, y), f'no boss is named. Add a line such as "boss: {next(iter(BOSSES))}".'
            return
        monster = BOSSES[plan.boss]
        if grounds_in(first_field(plan), monster.appear((x * SIGN, y * SIGN)).box) != {SEA}:
            across, down = (side // SIGN + 1 for side in monster.size)
            yield (x, y), f"the boss does not fit. Give it {across} by {down} signs of open sea."


def _gates(plan: Plan, signs: _Map) -> _Found:
    for cell in _find(signs, GATES):
        if (key := signs[cell].lower()) not in signs.values():
            yield cell, f"this gate has no key. Put {key} in the sea."


def _reach(plan: Plan, signs: _Map) -> _Found:
    reached, cure = _reachable(plan, signs), "Open a way through the walls and gates."
    for goal in filter(_NEEDS.__contains__, plan.goals):
        wanted, fewest, words = _NEEDS[goal]
        if len(cells := _find(signs, wanted)) < fewest:
            yield "goal", f"this goal is out of reach without {words}. Draw that in the map."
        for cell in cells:
            if reached.isdisjoint(_sides(cell) if goal == "turrets" else [cell]):
                yield cell, f"the goal needs this, but it is out of reach. {cure}"
    sea = [cell for cell, sign in signs.items() if GROUNDS[sign] == SEA or sign in GATES]
    share = 100 * len(reached.intersection(sea)) // len(sea)
    if "percent" in plan.goals and share < plan.percent:
        yield "goal", f"{plan.percent}% is out of reach, as only {share}% can be won. {cure}"


def _reachable(plan: Plan, signs: _Map) -> set[Cell]:
    """From the start, through each gate whose keys are all within reach."""
    x, y = start_of(plan)
    shut, reached = {"=", *TURRETS, *GATES}, {(x // SIGN, y // SIGN)}
    for _ in range(len(KEYS) + 1):
        for cell in (frontier := [*reached]):
            new = {side for side in _sides(cell) if signs.get(side, "=") not in shut} - reached
            reached |= new
            frontier += new
        shut -= {key.upper() for key in KEYS if reached.issuperset(_find(signs, key))}
    return reached
