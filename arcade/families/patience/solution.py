"""From the moves that a solver found to the plays that a player would make."""

from collections.abc import Callable, Iterable, Iterator

from .nodes import CARDS, TO_CELL, TO_EMPTY_COLUMN, TO_HOME, Hop
from .position import STOCK, WASTE, Pile, Position, home_of
from .rules import Draw, Place, Play, after, first_step, turn_for


def every_play(position: Position, hops: Iterable[Hop]) -> list[Play]:
    """A play for each step to the win, the automatic ones too."""
    plays = _follow(position, hops, False, lambda at, play: at.after(first_step(at, play)))
    return [play for _, play in plays]


def plan(position: Position, hops: Iterable[Hop], auto: bool) -> dict[Position, Play]:
    """What to play in each position on the way to the win, as the game goes with this option."""
    return dict(_follow(position, hops, auto, lambda at, play: after(at, turn_for(at, play))))


def _follow(
    position: Position,
    hops: Iterable[Hop],
    auto: bool,
    result: Callable[[Position, Play], Position],
) -> Iterator[tuple[Position, Play]]:
    for hop in hops:
        while play := _next_play(position, hop, auto):
            yield position, play
            position = result(position, play)
            if isinstance(play, Place):
                break


def _next_play(position: Position, hop: Hop, auto: bool) -> Play | None:
    """The hop itself, or a draw that brings its card nearer; None if it has happened by itself."""
    card, goal = CARDS[hop[0]], hop[1]
    source = position.pile_of(card)
    if position.is_won or (goal == TO_HOME and source == home_of(card)):
        return None
    if source in (STOCK, WASTE) and position.piles[WASTE][-1:] != (card,):
        return Draw(auto)
    return Place(card, home_of(card) if goal == TO_HOME else _pile_for(position, goal), auto)


def _pile_for(position: Position, goal: int) -> Pile:
    if goal in CARDS:
        return position.pile_of(CARDS[goal])
    piles = {TO_CELL: position.cells, TO_EMPTY_COLUMN: position.columns}[goal]
    return position.empty(piles)[0]
