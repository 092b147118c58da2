"""What a level's file can add to the sea: currents, tides, attacks, things to enclose, the dark."""

from collections.abc import Sequence
from math import dist

from ..field import (
    LAND,
    ROCK,
    SEA,
    STILL,
    STRAIGHTS,
    WET,
    Box,
    Cell,
    Field,
    Heading,
    at,
    count,
    filled,
    grounds_in,
    reversed_heading,
    toward,
    translated,
)
from . import pickups
from .enemies import KINDS
from .marker import hit
from .signs import BEACON, CURRENTS, KEYS, TURRETS, box_at, currents, places
from .state import STEPS, Enemy, Phase, Plan, Strike, Thing, Xonix

# Currents and tides.

TIDE_WARNING = 2 * STEPS
_TIDE_REACH = 2  # cells
_DROWNED = bytes.maketrans(bytes([LAND]), bytes([SEA]))
_SEA_AS_ONE, _LAND_AS_ONE = (bytes(ground == one for ground in range(256)) for one in (SEA, LAND))


def ways(game: Xonix, cell: Cell, heading: Heading, step: int) -> list[Heading]:
    """The cells that a marker at sea moves in one of its steps.

    In every other step a current adds a cell of its own, or holds back one who sails into it.
    """
    plan = game.setup.plan
    flow = CURRENTS.get(currents(plan)[cell[1]][cell[0]]) if plan and step % 2 else None
    if flow is None or heading not in STRAIGHTS:
        return [heading]
    if flow == reversed_heading(heading):
        return []
    # The drift comes first, so that the player's next turn never leads onto the trail.
    return [flow, heading] if at(game.field, toward(cell, flow)) == SEA else [heading]


def drown(game: Xonix, box: Box) -> Xonix:
    """The land in this box becomes sea."""
    return _lose_land(game, translated(game.field, [box], _DROWNED))


def steps_to_tide(game: Xonix) -> int | None:
    period = game.plan.tide * STEPS
    return -(game.steps + 1) % period if period else None


def turn_tide(game: Xonix) -> Xonix:
    return _lose_land(game, shore_as(game.field, SEA)) if steps_to_tide(game) == 0 else game


def shore_as(field: Field, ground: int) -> Field:
    """The field with this ground in place of the land that the next tide takes.

    The field is read as one number with a byte for each cell, so a shift moves all of it.
    """
    width, cells = len(field[0]), b"".join(field)
    water = int.from_bytes(cells.translate(_SEA_AS_ONE))
    land = int.from_bytes(cells.translate(_LAND_AS_ONE))
    for _ in range(_TIDE_REACH):
        water |= land & (water << 8 | water >> 8 | water << 8 * width | water >> 8 * width)
    cells = (int.from_bytes(cells) ^ (water & land) * (LAND ^ ground)).to_bytes(len(cells))
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def _lose_land(game: Xonix, field: Field) -> Xonix:
    """Whoever stands on land keeps the cell underfoot."""
    if field == game.field:
        return game
    rows = list(field)
    for x, y in (game.marker.cell, *(e.cell for e in game.enemies if not KINDS[e.kind].at_sea)):
        rows[y] = rows[y][:x] + game.field[y][x : x + 1] + rows[y][x + 1 :]
    field = tuple(rows)
    return game.but(field=field, won=count(field, LAND))


# Attacks. Each shows where it will fall before it does, and hurts only at sea.

WARNING = 22  # steps
_PACE = 2  # cells a step, of one that travels
_OPEN = {*WET, LAND}


def shifted(box: Box, heading: Heading, cells: int = 1) -> Box:
    dx, dy = heading[0] * cells, heading[1] * cells
    return Box(box.left + dx, box.top + dy, box.right + dx, box.bottom + dy)


def is_open(field: Field, box: Box) -> bool:
    """Whether it holds nothing but sea and won land."""
    return grounds_in(field, box) <= _OPEN


def _section(box: Box, heading: Heading, start: int, end: int) -> Box:
    """A stretch of a box, or of its continuation, in cells from the side where `heading` enters."""
    left, top, right, bottom = box
    match heading:
        case (1, 0):
            return Box(left + start, top, left + end, bottom)
        case (-1, 0):
            return Box(right - end, top, right - start, bottom)
        case (0, 1):
            return Box(left, top + start, right, top + end)
        case _:
            return Box(left, bottom - end, right, bottom - start)


def length_of(box: Box, heading: Heading) -> int:
    return box.right - box.left if heading[0] else box.bottom - box.top


def lane(field: Field, source: Box, heading: Heading, longest: int = 1000) -> Box:
    """From one side of `source` over sea and won land, to the first rock or wall."""
    start = end = length_of(source, heading)
    while end - start < longest and is_open(field, _section(source, heading, end, end + 1)):
        end += 1
    return _section(source, heading, start, end)


def flight(strike: Strike) -> int:
    """The steps that it takes to reach its far end."""
    return 0 if strike.heading == STILL else length_of(strike.box, strike.heading) // _PACE


def burning(strike: Strike, steps: int) -> Box | None:
    """The part of it that hurts at this time."""
    age = steps - strike.starts
    if age < 0 or not strike.lasts:
        return None
    if strike.heading == STILL:
        return strike.box
    length = length_of(strike.box, strike.heading)
    tail, front = max((age + 1 - strike.lasts) * _PACE, 0), min((age + 1) * _PACE, length)
    return _section(strike.box, strike.heading, min(tail, front), front)


def announce(game: Xonix, *strikes: Strike) -> Xonix:
    return game._replace(strikes=game.strikes + strikes)


def step_strikes(game: Xonix) -> Xonix:
    strikes = tuple([s for s in game.strikes if game.steps < s.starts + flight(s) + s.lasts])
    if len(strikes) < len(game.strikes):
        game = game._replace(strikes=strikes)
    for strike in strikes:
        if box := burning(strike, game.steps):
            game = touch(game, box, strike.what)
            if strike.digs and game.steps <= strike.starts + flight(strike):
                game = drown(game, box)
    return game


def touch(game: Xonix, box: Box, what: str) -> Xonix:
    """Something fills this box. It hits the marker, or lights the trail where that is worst."""
    left, top, right, bottom = box
    for x, y in reversed(game.marker.trail):
        if left <= x < right and top <= y < bottom:
            return game if pickups.at_work(game).shields else hit(game, (x, y), what, fuse=True)
    return game


# What stands in the sea until it is enclosed: keys, beacons, turrets, and a boss's kegs.

KEG = "k"
THING_KINDS = {**dict.fromkeys(KEYS, "key"), **dict.fromkeys(TURRETS, "turret")}
THING_KINDS |= {BEACON: "beacon", KEG: "keg"}
_SHOT_STEPS = 3  # for which a shot covers each cell


def first_things(plan: Plan) -> tuple[Thing, ...]:
    return tuple(Thing(sign, cell) for sign, cell in places(plan, "".join(THING_KINDS)))


def of_kind(game: Xonix, kind: str) -> list[Thing]:
    return [thing for thing in game.things if THING_KINDS[thing.sign] == kind]


def take_enclosed(game: Xonix) -> Xonix:
    """A gate opens with the last of its keys, and a silenced turret can be walked on."""
    won = [thing for thing in game.things if not thing.taken and _is_won(thing, game.field)]
    if not won:
        return game
    things = tuple(thing._replace(taken=True) if thing in won else thing for thing in game.things)
    field = filled(game.field, [box_at(thing.cell) for thing in won if thing.sign in TURRETS], ROCK)
    missing = {thing.sign for thing in things if not thing.taken}
    for key in {thing.sign for thing in won if thing.sign in KEYS} - missing:
        field = tuple(row.replace(key.upper().encode(), bytes([SEA])) for row in field)
    return game._replace(things=things, field=field)


def _is_won(thing: Thing, field: Field) -> bool:
    left, top, right, bottom = box = box_at(thing.cell)
    wider, taller = Box(left - 1, top, right + 1, bottom), Box(left, top - 1, right, bottom + 1)
    if thing.sign in KEYS:
        return LAND in grounds_in(field, wider)  # as it is drawn
    if thing.sign in TURRETS:
        return SEA not in grounds_in(field, wider) | grounds_in(field, taller)
    return grounds_in(field, box) == {LAND}


def aim_turrets(game: Xonix) -> Xonix:
    """They fire in turn, in the order of the map, so that their rhythm can be learnt."""
    turrets, period = of_kind(game, "turret"), game.plan.reload * STEPS
    for index, turret in enumerate(turrets):
        if not turret.taken and game.steps % period == index * period // len(turrets):
            for way in TURRETS[turret.sign]:
                path = lane(game.field, box_at(turret.cell), way)
                shot = Strike("A shot", path, way, game.steps + WARNING, _SHOT_STEPS)
                game = announce(game, shot)
    return game


# The dark.

_BEACON_LIGHT = 14  # cells
_PING_EVERY, _PING = 4 * STEPS, STEPS // 2


def lamps(game: Xonix) -> list[tuple[Cell, int]]:
    """The centre and the reach of each light: the marker's, and each enclosed beacon's."""
    x, y = game.marker.cell
    lit = [(t.cell, _BEACON_LIGHT) for t in game.things if t.sign == BEACON and t.taken]
    # The marker's moves two cells at a time, which halves what the terminal is sent.
    return [((x - x % 2, y - y % 2), game.plan.sight), *lit]


def _is_pinging(game: Xonix) -> bool:
    """Whether the sonar shows every enemy just now, as it does until a life begins."""
    return game.phase is not Phase.PLAYING or game.steps % _PING_EVERY < _PING


def visible(game: Xonix) -> Sequence[Enemy]:
    if not (game.setup.plan and game.plan.sight) or _is_pinging(game):
        return game.enemies
    lit = lamps(game)
    return [e for e in game.enemies if any(dist(e.cell, lamp) <= reach for lamp, reach in lit)]
