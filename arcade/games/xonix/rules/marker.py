"""The marker: how the player's moves steer it, and what a touch costs it."""

from ..field import PASSABLE, SEA, STILL, Cell, Field, at, reversed_heading, toward
from .state import Crash, Marker, Phase, Turn, Xonix

_MOST_TURNS = 3


def queued(marker: Marker, turn: Turn) -> Marker:
    """Turns wait in line and are taken one a step, so that two quick ones make a U."""
    changes_nothing = not marker.turns and turn == Turn(marker.heading)
    if changes_nothing or len(marker.turns) >= _MOST_TURNS:
        return marker
    return marker._replace(turns=(*marker.turns, turn))


def stopped(marker: Marker) -> Marker:
    """There is no stopping at sea."""
    return marker if marker.trail else marker._replace(heading=STILL, turns=())


def turned(marker: Marker) -> Marker:
    """Once it has taken the first turn in line. Turning back stops it on land, but not at sea."""
    turn, heading = marker.turns[0], marker.heading
    if not is_reversal(marker, turn):
        heading = turn.heading
    elif not marker.trail:
        heading = turn.heading if turn.one_cell else STILL
    return marker._replace(heading=heading, turns=marker.turns[1:])


def is_reversal(marker: Marker, turn: Turn) -> bool:
    return turn.heading == reversed_heading(marker.heading)


def walked(marker: Marker, cell: Cell, field: Field, turn: Turn | None) -> Marker:
    """After a step on land. It stops at the edge, after a nudge, and where a run meets the shore.

    A press made one cell from the shore is no run, so one press leaves from the outer lane.
    """
    ahead = at(field, toward(cell, marker.heading))
    stops = ahead not in PASSABLE or (turn.one_cell if turn else ahead == SEA)
    return marker._replace(cell=cell, heading=STILL if stops else marker.heading)


def crash(game: Xonix, cell: Cell, why: str) -> Xonix:
    """A life is lost, unless play has already stopped."""
    if game.phase is not Phase.PLAYING:
        return game
    marker = game.marker._replace(lives=game.marker.lives - 1, crash=Crash(cell, why))
    phase = Phase.CRASHED if marker.lives else Phase.OVER
    return game._replace(marker=marker, phase=phase, crashes=game.crashes + 1)


def hit(game: Xonix, cell: Cell, what: str, *, fuse: bool) -> Xonix:
    """`what`, such as "A ball", has touched the marker or the trail."""
    marker = game.marker
    if cell == marker.cell:
        return crash(game, cell, f"{what} hit you.")
    if not fuse:
        return crash(game, cell, f"{what} hit your trail.")
    burnt = max(marker.burnt or 0, 2 * marker.trail.index(cell))
    return game._replace(marker=marker._replace(burnt=burnt))
