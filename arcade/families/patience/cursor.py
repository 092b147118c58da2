"""Where the arrow keys lead: across the columns, and up and down the piles at each side."""

from collections.abc import Sequence

from .position import HOMES, STOCK, WASTE, Pile, Position


def left_side(position: Position) -> Sequence[Pile]:
    return position.cells or (STOCK, WASTE)


def neighbour(position: Position, pile: Pile, arrow: str) -> Pile:
    """The pile that an arrow leads to. It wraps round."""
    stacks = [left_side(position), *([column] for column in position.columns), HOMES]
    at = next(at for at, stack in enumerate(stacks) if pile in stack)
    by = -1 if arrow in ("left", "up") else 1
    if arrow in ("left", "right"):
        return stacks[(at + by) % len(stacks)][0]
    return stacks[at][(stacks[at].index(pile) + by) % len(stacks[at])]
