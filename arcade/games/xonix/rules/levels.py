"""How a level, and each life in it, begins: dealt from the seed, or laid out by a file."""

from arcade.kit.chance import Chance

from ..field import (
    DIAGONALS,
    RIGHT,
    ROCK,
    SEA,
    Box,
    Field,
    at,
    count,
    distance,
    filled,
    marked,
    open_sea,
)
from . import goals, hazards
from .bosses import BOSSES
from .enemies import KINDS, Roamer
from .modes import mode_of
from .signs import AFLOAT, ASHORE, BOSS, GATES, first_field, places, start_of
from .state import SIGN, STEPS, Enemy, Marker, Phase, Plan, Setup, Xonix

_ROAMER_SECONDS = 90
_FAIR_DISTANCE = 10  # nothing appears nearer to the marker than this


def new_game(setup: Setup, level: int = 1) -> Xonix:
    """A game of levels that are dealt, one after another."""
    return _dealt(Xonix(setup), level)


def next_level(game: Xonix) -> Xonix:
    return _dealt(game._replace(history=(*game.history, game.level_result)), game.level + 1)


def planned_game(plan: Plan, seed: int, number: int = 0) -> Xonix:
    """`number` is that of a built-in level. The seed decides which way each enemy sets out."""
    width, height = SIGN * len(plan.rows[0]), SIGN * len(plan.rows)
    field, chance = first_field(plan), Chance(seed, "headings")
    game = Xonix(
        Setup(seed, "campaign", width, height, plan.speed, plan=plan),
        level=number,
        field=field,
        first_sea=count(field, SEA) + SIGN**2 * len(places(plan, GATES)),
        ever_won=(0,) * height,
        marker=Marker(lives=plan.lives),
        enemies=tuple(
            Enemy(AFLOAT[sign], (x + chance.below(SIGN), y), chance.choice(DIAGONALS))
            for sign, (x, y) in places(plan, "".join(AFLOAT))
        ),
        things=hazards.first_things(plan),
        boss=next((BOSSES[plan.boss].appear(cell) for _, cell in places(plan, BOSS)), None),
    )
    return goals.measure(next_life(game))


def next_life(game: Xonix) -> Xonix:
    """Erase the trail, call off all attacks, and put all that moves on land at its start."""
    plan, boss = game.setup.plan, game.boss
    start = start_of(plan) if plan else (game.setup.width // 2, 0)
    afloat = [KINDS[enemy.kind].calmed(enemy) for enemy in game.enemies if KINDS[enemy.kind].at_sea]
    return game._replace(
        phase=Phase.READY,
        field=marked(game.field, game.marker.trail, SEA),
        marker=Marker(start, lives=game.marker.lives),
        enemies=(*afloat, *_land_enemies(game)),
        effects=(),
        combo=1,
        combo_until=0,
        strikes=(),
        boss=boss and boss._replace(mood="", until=game.steps + 2 * STEPS),
    )


def reinforce(game: Xonix) -> Xonix:
    """One more roamer every 90 seconds, as soon as the marker is clear of its start."""
    setup = game.setup
    waves = game.clock // (setup.ticks_a_second * _ROAMER_SECONDS)
    kinds = [enemy.kind for enemy in game.enemies if not KINDS[enemy.kind].at_sea]
    if kinds.count("roamer") < round(setup.scale) + waves:
        roamer = _ashore("roamer", setup, len(kinds))
        if distance(roamer.cell, game.marker.cell) >= _FAIR_DISTANCE:
            return game._replace(enemies=(*game.enemies, roamer))
    return game


def _dealt(game: Xonix, level: int) -> Xonix:
    setup, mode = game.setup, mode_of(game)
    chance = Chance(setup.seed, "level", level)
    field = _with_islands(setup, round(mode.islands(level) * setup.scale), chance)
    roster = {kind: round(n * setup.scale) for kind, n in mode.roster(level).items()}
    kinds = [kind for kind, number in roster.items() for _ in range(number)]
    kinds += ["roamer"] * (setup.land_enemies * round(setup.scale))
    game = game._replace(
        level=level,
        clock=0,
        field=field,
        first_sea=count(field, SEA),
        won=0,
        ever_won=(0,) * setup.height,
        marker=Marker(lives=game.marker.lives),
        enemies=tuple(_afloat(kind, field, chance) for kind in kinds),
        pickups=(),
        sums=(),
        crashes=0,
    )
    return next_life(game)


def _with_islands(setup: Setup, islands: int, chance: Chance) -> Field:
    field = open_sea(setup.width, setup.height)
    for _ in range(islands):
        across, down = 2 * chance.between(3, 6), 2 * chance.between(2, 3)
        x = chance.between(8, setup.width - 8 - across)
        y = 2 * chance.between(4, (setup.height - 8 - down) // 2)
        # Two crossed boxes make one with its corners off.
        wide = Box(x, y + 1, x + across, y + down - 1)
        field = filled(field, [wide, Box(x + 1, y, x + across - 1, y + down)], ROCK)
    return field


def _afloat(kind: str, field: Field, chance: Chance) -> Enemy:
    while True:
        cell = chance.below(len(field[0])), chance.between(_FAIR_DISTANCE, len(field))
        if at(field, cell) == SEA:
            heading = chance.choice(DIAGONALS)
            chance.bits()  # Unused, but each released seed deals its next enemy after this draw.
            return Enemy(kind, cell, heading)


def _land_enemies(game: Xonix) -> list[Enemy]:
    """Each at its start: where the map has it, or else along the bottom edge."""
    if plan := game.setup.plan:
        return [
            Enemy(ASHORE[sign], cell, RIGHT if ASHORE[sign] == "crawler" else DIAGONALS[n % 4])
            for n, (sign, cell) in enumerate(places(plan, "".join(ASHORE)))
        ]
    kinds = [enemy.kind for enemy in game.enemies if not KINDS[enemy.kind].at_sea]
    return [_ashore(kind, game.setup, n) for n, kind in enumerate(kinds)]


def _ashore(name: str, setup: Setup, index: int) -> Enemy:
    kind = KINDS[name]
    assert isinstance(kind, Roamer)
    return Enemy(name, *kind.start(setup, index))
