"""What can be seen in a dark level."""

from collections.abc import Sequence
from math import dist

from ..field import Cell
from ..rules.signs import BEACON
from ..rules.state import Enemy, Phase, Xonix
from .water import STEPS

_BEACON_LIGHT = 14  # cells
_PING_EVERY, _PING = 4 * STEPS, STEPS // 2


def lamps(game: Xonix) -> list[tuple[Cell, int]]:
    """The centre and the reach of each light: the marker's, and each enclosed beacon's."""
    x, y = game.marker
    lit = [(t.cell, _BEACON_LIGHT) for t in game.things if t.sign == BEACON and t.taken]
    # The marker's moves two cells at a time, which halves what the terminal is sent.
    return [((x - x % 2, y - y % 2), game.plan.sight), *lit]


def _is_pinging(game: Xonix) -> bool:
    """Whether the sonar shows every enemy just now, as it does until a life begins."""
    return game.phase is not Phase.PLAYING or game.steps % _PING_EVERY < _PING


def visible(game: Xonix) -> Sequence[Enemy]:
    if not game.plan.sight or _is_pinging(game):
        return game.enemies
    lit = lamps(game)
    return [e for e in game.enemies if any(dist(e.cell, lamp) <= reach for lamp, reach in lit)]
