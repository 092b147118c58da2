"""What the solver has found out about a game, as the plays that a player would make."""

import math
import time
from collections.abc import Iterable, Sequence
from statistics import median_high
from typing import NamedTuple

from .position import STOCK, WASTE, Pile, Position, home_of
from .rules import Draw, Place, Play, after, turn_for
from .search import (
    CARDS,
    MOST_POSITIONS,
    TO_CELL,
    TO_EMPTY_COLUMN,
    TO_HOME,
    Budget,
    Hop,
    Solver,
    Verdict,
    search,
)

_EFFORTS = (10_000, MOST_POSITIONS // 4)  # positions for each search: a quick round, a deep one


class Bounds(NamedTuple):
    """Places in a line of play. Where they are neighbours, the move between them lost the game."""

    last_winnable: int  # -1 if none is known to be
    first_lost: int  # the line's length if none is known to be


class Oracle:
    """It keeps each win that it finds, so that hint after hint follows one plan to its end."""

    def __init__(self, solver: Solver, auto: bool) -> None:
        self._solver, self._auto = solver, auto
        self._plays: dict[Position, Play] = {}
        self._lost: set[Position] = set()

    def hint(self, position: Position) -> Play | None:
        return self._plays.get(position)

    def known(self, position: Position) -> Verdict:
        """The verdict so far, without a search."""
        if position in self._plays or position.is_won:
            return "winnable"
        return "impossible" if position in self._lost else "unknown"

    def verdict(self, position: Position, budget: Budget) -> Verdict:
        if self.known(position) == "unknown":
            answer = search(self._solver(position), budget)
            # Where two plans meet the newer one takes over, so no mix of them goes in a circle.
            self._plays.update(plan(position, answer.hops, self._auto))
            if answer.verdict == "impossible":
                self._lost.add(position)
        return self.known(position)

    def bounds(self, line: Sequence[Position], seconds: float = math.inf) -> Bounds:
        """Where a line of play stops being winnable, by bisection. What is lost stays lost."""
        deadline = time.monotonic() + seconds
        for positions in _EFFORTS:
            tried: set[int] = set()
            while True:
                won, lost = self._known_bounds(line)
                left, open_ = deadline - time.monotonic(), {*range(won + 1, lost)} - tried
                if not open_ or left <= 0:
                    break
                at = len(line) - 1 if len(line) - 1 in open_ else median_high(open_)
                tried.add(at)
                self.verdict(line[at], Budget(left, positions))
        return self._known_bounds(line)

    def pass_on_losses(self, line: Sequence[Position]) -> None:
        """Note that whatever follows a lost position is lost too."""
        self._lost.update(line[self._known_bounds(line).first_lost :])

    def _known_bounds(self, line: Sequence[Position]) -> Bounds:
        verdicts = [*map(self.known, line)]
        winnable = (at for at, verdict in enumerate(verdicts) if verdict == "winnable")
        return Bounds(max(winnable, default=-1), [*verdicts, "impossible"].index("impossible"))


def plan(position: Position, hops: Iterable[Hop], auto: bool) -> dict[Position, Play]:
    """What to play in each position on the way to the win, as the game goes with this option."""
    plays = {}
    for hop in hops:
        while play := _next_play(position, hop, auto):
            plays[position] = play
            position = after(position, turn_for(position, play))
            if isinstance(play, Place):
                break
    return plays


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
