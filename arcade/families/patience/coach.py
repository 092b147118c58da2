"""The coach of a patience: can it still be won, how, and if not, since when; and the review."""

import math
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Line
from arcade.kit.cards import label
from arcade.kit.text import plural, wrap
from arcade.play.coach import Coach
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Decision, Review
from arcade.widgets.cards import with_red_cards

from .hand import pile_name
from .oracle import Oracle
from .position import HOMES, STOCK, Position
from .rules import (
    POINTS_A_CARD,
    POINTS_FOR_A_WIN,
    Draw,
    Move,
    Place,
    Play,
    Table,
    Undo,
    apply,
    bonus,
    play_of,
)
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


_SECONDS = 15


def review_with(solver: Solver, record: Record[Table, Move]) -> Review:
    if record.state.is_over:
        return Review([*_win(record)])
    lines = _told("Looking for the move that lost it…", "muted")
    return Review(lines, rest=partial(_loss, solver, record))


def _win(record: Record[Table, Move]) -> Iterator[Line]:
    table = record.state
    yield [("★ All 52 cards are home.", "gold bold")]
    yield []
    for what, points in (
        (f"52 cards at {POINTS_A_CARD}", 52 * POINTS_A_CARD),
        ("The win", POINTS_FOR_A_WIN),
        (f"Bonus for {plural(table.moves, 'move')}", bonus(table)),
    ):
        yield [(what, "text"), (f"{points:,}".rjust(REVIEW_WIDTH - len(what)), "gold")]
    undone = sum(move.turns for move in record.moves if isinstance(move, Undo))
    yield []
    yield [(f"{plural(undone, 'move')} undone." if undone else "No move undone.", "muted")]


def _loss(solver: Solver, record: Record[Table, Move]) -> Review:
    oracle, line = Oracle(solver, auto=True), record.state.line()
    won, lost = oracle.bounds(line, _SECONDS)
    if won == len(line) - 1 and (hint := oracle.hint(line[won])):
        next_move = f"One way goes on: {play_in_words(line[won], hint)}."
        return Review(_told("It could still be won.", "gold bold", next_move))
    if lost == 0:
        return Review(_told("This deal cannot be won.", "text bold", "No move was to blame."))
    if lost == won + 1:
        return _losing_move(oracle, record, line, lost)
    return Review(
        _told("No move can be proved to have lost it.", "text bold", *_known(won, lost, line))
    )


def _losing_move(
    oracle: Oracle, record: Record[Table, Move], line: Sequence[Position], lost: int
) -> Review:
    before = line[lost - 1]
    decision = losing_decision(oracle, before, play_of(before, record.state.done[lost - 1]))
    # It may have been made, undone and made again: the last time counts.
    places = [at for at, table in enumerate(record.states()) if len(table.done) == lost - 1]
    lines = [
        *_told(f"Move {lost} of {len(line) - 1} lost the game.", "danger bold"),
        [],
        [("Played ", "muted"), *with_red_cards(decision.played)],
        [("Better ", "good"), *with_red_cards(decision.best)],
        *_told("", "", "It could be won before, and not after. In the replay, M shows the move."),
    ]
    return Review(lines, [decision._replace(at=places[-1])] if places else [])


def _known(won: int, lost: int, line: Sequence[Position]) -> Iterator[str]:
    if won >= 0:
        yield f"It could be won after move {won}." if won else "The deal could be won."
    if lost < len(line):
        yield f"It was lost after move {lost}."
    yield "For the rest there are too many ways to try."


def _told(headline: str, style: str, *sentences: str) -> list[Line]:
    text = wrap(" ".join(sentences), REVIEW_WIDTH) if sentences else []
    lines: list[Line] = [[(headline, style)]] if headline else []
    return [*lines, [], *map(with_red_cards, text)] if text else lines
