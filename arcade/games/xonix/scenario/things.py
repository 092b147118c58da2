"""What stands in the sea until it is enclosed: keys, beacons, turrets, and a boss's kegs."""

from ..field import LAND, ROCK, SEA, Box, Field, filled, grounds_in
from ..plan import Plan
from ..rules import hazards
from ..rules.signs import BEACON, KEYS, TURRETS, box_at, places
from ..rules.state import Strike, Thing, Xonix
from .water import STEPS

KEG = "k"
THING_KINDS = {**dict.fromkeys(KEYS, "key"), **dict.fromkeys(TURRETS, "turret")}
THING_KINDS |= {BEACON: "beacon", KEG: "keg"}
_SHOT_STEPS = 3  # for which a shot covers each cell


def first_things(plan: Plan) -> tuple[Thing, ...]:
    return tuple(Thing(sign, cell) for sign, cell in places(plan, "".join(THING_KINDS)))


def of_kind(game: Xonix, kind: str) -> list[Thing]:
    return [thing for thing in game.things if THING_KINDS[thing.sign] == kind]


def take_enclosed(game: Xonix) -> None:
    """A gate opens with the last of its keys, and a silenced turret can be walked on."""
    won = [thing for thing in game.things if not thing.taken and _is_won(thing, game.field)]
    if not won:
        return
    game.things = tuple(t._replace(taken=True) if t in won else t for t in game.things)
    game.field = filled(game.field, [box_at(t.cell) for t in won if t.sign in TURRETS], ROCK)
    missing = {thing.sign for thing in game.things if not thing.taken}
    for key in {thing.sign for thing in won if thing.sign in KEYS} - missing:
        game.field = tuple(row.replace(key.upper().encode(), bytes([SEA])) for row in game.field)


def _is_won(thing: Thing, field: Field) -> bool:
    left, top, right, bottom = box = box_at(thing.cell)
    wider, taller = Box(left - 1, top, right + 1, bottom), Box(left, top - 1, right, bottom + 1)
    if thing.sign in KEYS:
        return LAND in grounds_in(field, wider)  # as it is drawn
    if thing.sign in TURRETS:
        return SEA not in grounds_in(field, wider) | grounds_in(field, taller)
    return grounds_in(field, box) == {LAND}


def aim_turrets(game: Xonix) -> None:
    """They fire in turn, in the order of the map, so that their rhythm can be learnt."""
    turrets, period = of_kind(game, "turret"), game.plan.reload * STEPS
    for index, turret in enumerate(turrets):
        if not turret.taken and game.steps % period == index * period // len(turrets):
            for way in TURRETS[turret.sign]:
                lane = hazards.lane(game.field, box_at(turret.cell), way)
                starts = game.steps + hazards.WARNING
                game.strikes += (Strike("A shot", lane, way, starts, _SHOT_STEPS),)
