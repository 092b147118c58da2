"""The coach of a patience: can it still be won, how, and if not, since when."""

import math
from typing import NamedTuple

from arcade.engine.canvas import Line
from arcade.kit.cards import label
from arcade.kit.text import plural
from arcade.play.coach import Coach
from arcade.play.review import Decision
from arcade.widgets.cards import with_red_cards

from .hand import pile_name
from .oracle import Oracle
from .position import HOMES, STOCK, Position
from .rules import Draw, Move, Place, Play, Table, apply
from .search import MOST_POSITIONS, Budget, Solver

_ANSWER, _VERDICT = Budget(seconds=10), Budget(3, MOST_POSITIONS // 4)
_SECONDS_LOOKING_BACK = 5


class Advice(NamedTuple):
    turns_back: int = 0  # from a lost position to the last that is known to be winnable
    deal_is_lost: bool = False


class SolverCoach(Coach[Table, Table, Advice]):
    """Unlike other coaches it sees the hidden cards. The oracle has its answers as they come."""

    def __init__(self, solver: Solver, auto: bool) -> None:
        super().__init__(lambda table: table, self._advise, judge=self._grade)
        self.oracle = Oracle(solver, auto)

    def _advise(self, table: Table) -> Advice:
        line = table.line()
        self.oracle.pass_on_losses(line)
        if self.oracle.verdict(table.position, _ANSWER) != "impossible":
            return Advice()
        won, lost = self.oracle.bounds(line, _SECONDS_LOOKING_BACK)
        return Advice(len(table.done) - won if won >= 0 else 0, deal_is_lost=lost == 0)

    def _grade(self, table: Table, move: Move) -> Decision | None:
        """A move is good if the game can still be won, and a mistake if it could be before."""
        if not isinstance(move, Place | Draw) or (result := apply(table, move)).is_over:
            return None
        before, played = table.position, play_in_words(table.position, move)
        verdict = self.oracle.verdict(result.position, _VERDICT)
        if verdict == "winnable":
            return Decision("", "", played, played, 0)
        if verdict == "impossible" and self.oracle.verdict(before, _VERDICT) == "winnable":
            return losing_decision(self.oracle, before, move)
        return None

    def hint(self, position: Position) -> Play | None:
        return self.oracle.hint(position) if self.shown else None

    def says(self, position: Position) -> Line:
        """The line under the table; empty while it has nothing to say."""
        if not (words := self._answer(position) if self.shown else self._verdict_in_words()):
            return []
        has_secrets = any(position.hidden)
        return [("Coach, seeing the hidden cards: " if has_secrets else "Coach: ", "muted"), *words]

    def _answer(self, position: Position) -> Line:
        if hint := self.hint(position):
            words = with_red_cards(f" Next, {play_in_words(position, hint)}.", "text bold")
            return [("you can win.", "good bold"), *words]
        if self.oracle.known(position) == "impossible":
            return [("no way to win.", "danger bold"), (f" {self._way_back()}", "text")]
        if self.thinking:
            return [("thinking…", "muted")]
        return [("don't know.", "gold bold"), (" There are too many ways to try.", "text")]

    def _way_back(self) -> str:
        if not self.advice:
            return "Looking back…"
        if self.advice.turns_back:
            return f"G goes back {plural(self.advice.turns_back, 'move')}."
        return "There never was one." if self.advice.deal_is_lost else "It found none earlier."

    def _verdict_in_words(self) -> Line:
        if not self.verdict:
            return []
        if not self.verdict.cost:
            return [("✓ Good", "good bold"), (": you can still win.", "text")]
        return [("✗ Lost.", "danger bold"), *with_red_cards(f" Better: {self.verdict.best}.")]


def losing_decision(oracle: Oracle, position: Position, played: Play) -> Decision:
    """The verdict on a play that lost a position for which the oracle has a win."""
    best = oracle.hint(position)
    assert best
    return Decision(
        "", "", play_in_words(position, played), play_in_words(position, best), math.inf
    )


def play_in_words(position: Position, play: Play) -> str:
    """'7♥ to column 3', 'A♠ home', 'draw'."""
    if isinstance(play, Draw):
        return "draw" if position.piles[STOCK] else "turn the waste back"
    goal = "home" if play.to in HOMES else f"to {pile_name(position, play.to)}"
    return f"{label(play.card)} {goal}"
