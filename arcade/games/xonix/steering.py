"""What a player's key means for their marker, beyond the move that it is bound to."""

from collections.abc import Iterable

from .field import SEA, STILL, Field, at, distance, reversed_heading, toward
from .rules.enemies import KINDS
from .rules.state import Enemy, Marker, Nudge, Steer, Stop

_NEAR = 12  # cells


def turns_round(marker: Marker, asked: object) -> bool:
    """If so, a `Stop` must go first: on land the rules take the opposite way alone for a stop."""
    heading = marker.turns[-1].heading if marker.turns else marker.heading
    return asked == Steer(reversed_heading(heading)) and not marker.trail


def is_risky(asked: object, marker: Marker, field: Field, enemies: Iterable[Enemy] = ()) -> bool:
    """Whether a move that was not meant, but came from a held key, could cost a life."""
    if not isinstance(asked, Steer | Nudge):
        return not isinstance(asked, Stop)
    if marker.crash or marker.turns:
        return True
    if marker.trail or marker.heading != STILL:
        return asked.heading != marker.heading
    ahead = toward(marker.cell, asked.heading)
    # A press one cell from the shore is no run, so it does not stop there.
    reached = [ahead, toward(ahead, asked.heading)] if isinstance(asked, Steer) else [ahead]
    return any(at(field, cell) == SEA for cell in reached) or any(
        distance(enemy.cell, marker.cell) <= _NEAR
        for enemy in enemies
        if not KINDS[enemy.kind].at_sea
    )
