"""What a touch costs the player."""

from .field import Cell
from .rules.state import Crash, Phase, Xonix


def crash(game: Xonix, cell: Cell, why: str) -> None:
    if game.phase is Phase.PLAYING:
        game.lives -= 1
        game.crashes += 1
        game.crash = Crash(cell, why)
        game.phase = Phase.CRASHED if game.lives else Phase.OVER


def hit(game: Xonix, cell: Cell, what: str, *, fuse: bool) -> None:
    """`what`, such as "A ball", has touched the marker or the trail."""
    if cell == game.marker:
        crash(game, cell, f"{what} hit you.")
    elif fuse:
        game.burnt = max(game.burnt or 0, 2 * game.trail.index(cell))
    else:
        crash(game, cell, f"{what} hit your trail.")
