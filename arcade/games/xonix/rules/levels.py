"""How a level, and each life in it, begins."""

from arcade.kit.chance import Chance

from ..field import (
    DIAGONALS,
    ROCK,
    SEA,
    STILL,
    Box,
    Field,
    at,
    count,
    distance,
    filled,
    marked,
    open_sea,
)
from .enemies import KINDS, Roamer
from .modes import mode_of
from .state import Enemy, Phase, Setup, Xonix

_ROAMER_SECONDS = 90
_FAIR_DISTANCE = 10  # nothing appears nearer to the marker than this


def new_game(setup: Setup, level: int = 1) -> Xonix:
    game = Xonix(setup, level=level - 1)
    next_level(game)
    return game


def next_level(game: Xonix) -> None:
    if game.field:
        game.history += (game.level_result,)
    game.level += 1
    setup, mode = game.setup, mode_of(game)
    chance = Chance(setup.seed, "level", game.level)
    game.field = _with_islands(setup, round(mode.islands(game.level) * setup.scale), chance)
    game.first_sea, game.won, game.clock, game.crashes = count(game.field, SEA), 0, 0, 0
    game.ever_won, game.trail, game.pickups, game.sums = (0,) * setup.height, (), (), ()
    roster = {kind: round(n * setup.scale) for kind, n in mode.roster(game.level).items()}
    kinds = [kind for kind, number in roster.items() for _ in range(number)]
    kinds += ["roamer"] * (setup.land_enemies * round(setup.scale))
    game.enemies = tuple(_afloat(kind, game, chance) for kind in kinds)
    next_life(game)


def next_life(game: Xonix) -> None:
    """Erase the trail, and put the marker and the land enemies at their starts."""
    game.field = marked(game.field, game.trail, SEA)
    game.marker, game.heading, game.trail = (game.setup.width // 2, 0), STILL, ()
    game.phase, game.crash, game.burnt, game.turns = Phase.READY, None, None, ()
    game.effects, game.combo, game.combo_until = (), 1, 0
    afloat = [KINDS[enemy.kind].calmed(enemy) for enemy in game.enemies if KINDS[enemy.kind].at_sea]
    ashore = [enemy.kind for enemy in game.enemies if not KINDS[enemy.kind].at_sea]
    game.enemies = (*afloat, *(_ashore(kind, game.setup, n) for n, kind in enumerate(ashore)))
    mode_of(game).script.begin_life(game)


def reinforce(game: Xonix) -> None:
    """One more roamer every 90 seconds, as soon as the marker is clear of its start."""
    setup = game.setup
    waves = game.clock // (setup.ticks_a_second * _ROAMER_SECONDS)
    kinds = [enemy.kind for enemy in game.enemies if not KINDS[enemy.kind].at_sea]
    if kinds.count("roamer") < round(setup.scale) + waves:
        roamer = _ashore("roamer", setup, len(kinds))
        if distance(roamer.cell, game.marker) >= _FAIR_DISTANCE:
            game.enemies += (roamer,)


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


def _afloat(kind: str, game: Xonix, chance: Chance) -> Enemy:
    while True:
        cell = chance.below(game.setup.width), chance.between(_FAIR_DISTANCE, game.setup.height)
        if at(game.field, cell) == SEA:
            heading = chance.choice(DIAGONALS)
            chance.bits()  # Unused, but each released seed deals its next enemy after this draw.
            return Enemy(kind, cell, heading)


def _ashore(name: str, setup: Setup, index: int) -> Enemy:
    kind = KINDS[name]
    assert isinstance(kind, Roamer)
    return Enemy(name, *kind.start(setup, index))
