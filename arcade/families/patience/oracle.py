"""What the solver has found out about the positions of one game."""

import math
import time
from collections.abc import Sequence
from statistics import median_high
from typing import NamedTuple

from .position import Position
from .rules import Play
from .search import MOST_POSITIONS, Budget, Solver, Verdict, search
from .solution import plan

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
