"""The kinds of pickup, where they appear, and what they do while they last."""

from functools import lru_cache
from typing import NamedTuple

from arcade.kit.chance import Chance

from ..field import SEA, at
from .state import MOST_LIVES, SECOND, Pickup, Xonix

EVERY, LIFETIME, FADING = 7 * SECOND, 13 * SECOND, 3 * SECOND


class Power(NamedTuple):
    odds: int
    seconds: int = 0
    enemy_pace: int = 100  # in percent
    marker_pace: int = 100
    shields: bool = False
    lives: int = 0


POWERS = {
    "slow": Power(odds=6, seconds=8, enemy_pace=50),
    "speed": Power(odds=5, seconds=8, marker_pace=150),
    "freeze": Power(odds=4, seconds=4, enemy_pace=0),
    "shield": Power(odds=4, seconds=6, shields=True),
    "life": Power(odds=1, lives=1),
}
_URN = [name for name, power in POWERS.items() for _ in range(power.odds)]
_NONE = Power(odds=0)


def at_work(game: Xonix) -> Power:
    """All the active effects as one."""
    return _combined(game.effects) if game.effects else _NONE


@lru_cache(maxsize=1)
def _combined(effects: tuple[tuple[str, int], ...]) -> Power:
    powers = [POWERS[name] for name, _ in effects]
    return Power(
        odds=0,
        enemy_pace=min(power.enemy_pace for power in powers),
        marker_pace=max(power.marker_pace for power in powers),
        shields=any(power.shields for power in powers),
    )


def age(game: Xonix, since: int) -> Xonix:
    """Let old pickups and effects go, and bring the pickup that has fallen due."""
    clock = game.clock
    effects = game.effects and tuple([effect for effect in game.effects if effect[1] > clock])
    pickups = game.pickups and tuple([pickup for pickup in game.pickups if pickup.until > clock])
    if since // EVERY != clock // EVERY:
        pickups += _dropped(game)
    if effects == game.effects and pickups == game.pickups:
        return game
    return game._replace(effects=effects, pickups=pickups)


def _dropped(game: Xonix) -> tuple[Pickup, ...]:
    """A new pickup; none if there is too little sea for it to find a place."""
    chance = Chance(game.setup.seed, "pickup", game.level, game.clock // EVERY)
    kind = chance.choice(_URN)
    for _ in range(20):
        cell = chance.below(game.setup.width), chance.below(game.setup.height)
        if at(game.field, cell) == SEA:
            return (Pickup(kind, cell, game.clock + LIFETIME),)
    return ()


def take(game: Xonix, pickup: Pickup) -> Xonix:
    power, effects = POWERS[pickup.kind], game.effects
    if power.seconds:
        others = (effect for effect in effects if effect[0] != pickup.kind)
        effects = (*others, (pickup.kind, game.clock + power.seconds * SECOND))
    return game._replace(
        marker=game.marker._replace(lives=min(game.marker.lives + power.lives, MOST_LIVES)),
        pickups=tuple(other for other in game.pickups if other != pickup),
        effects=effects,
    )
