"""How the player's moves become the marker's heading."""

from ..field import PASSABLE, SEA, STILL, at, reversed_heading, toward
from .state import Phase, Turn, Xonix

_MOST_TURNS = 3


def queue(game: Xonix, turn: Turn) -> None:
    """Turns wait in line and are taken one a step, so that two quick ones make a U."""
    if game.phase is Phase.READY:
        game.phase = Phase.PLAYING
    changes_nothing = not game.turns and turn == Turn(game.heading)
    if game.phase is Phase.PLAYING and len(game.turns) < _MOST_TURNS and not changes_nothing:
        game.turns += (turn,)


def stop(game: Xonix) -> None:
    if not game.trail:
        game.heading, game.turns = STILL, ()


def take_turn(game: Xonix) -> Turn | None:
    """Set the heading by the first turn in line, and return that turn."""
    if not game.turns:
        return None
    turn, game.turns = game.turns[0], game.turns[1:]
    if not is_reversal(game, turn):
        game.heading = turn.heading
    elif not game.trail:
        game.heading = turn.heading if turn.one_cell else STILL
    return turn


def is_reversal(game: Xonix, turn: Turn) -> bool:
    return turn.heading == reversed_heading(game.heading)


def brake(game: Xonix, turn: Turn | None) -> None:
    """After a step on land: stop at the edge, after a nudge, and where a run meets the shore.

    A press made one cell from the shore is no run, so one press leaves from the outer lane.
    """
    ahead = at(game.field, toward(game.marker, game.heading))
    if ahead not in PASSABLE or (turn.one_cell if turn else ahead == SEA):
        game.heading = STILL
