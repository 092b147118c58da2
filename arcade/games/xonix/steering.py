"""What a player's key means for their marker, beyond the move that it is bound to."""

from .field import SEA, STILL, at, distance, reversed_heading, toward
from .rules.enemies import KINDS
from .rules.state import Marker, Nudge, Phase, Steer, Stop, Xonix

_NEAR = 12  # cells


def turns_round(marker: Marker, asked: object) -> bool:
    """If so, a `Stop` must go first: on land the rules take the opposite way alone for a stop."""
    heading = marker.turns[-1].heading if marker.turns else marker.heading
    return asked == Steer(reversed_heading(heading)) and not marker.trail


def is_risky(game: Xonix, marker: Marker, asked: object) -> bool:
    """Whether a move that was not meant, but came from a held key, could cost a life."""
    if not isinstance(asked, Steer | Nudge):
        return not isinstance(asked, Stop)
    if game.phase is not Phase.PLAYING or marker.turns:
        return True
    if marker.trail or marker.heading != STILL:
        return asked.heading != marker.heading
    ahead = toward(marker.cell, asked.heading)
    # A press one cell from the shore is no run, so it does not stop there.
    reached = [ahead, toward(ahead, asked.heading)] if isinstance(asked, Steer) else [ahead]
    return any(at(game.field, cell) == SEA for cell in reached) or any(
        distance(enemy.cell, marker.cell) <= _NEAR
        for enemy in game.enemies
        if not KINDS[enemy.kind].at_sea
    )
