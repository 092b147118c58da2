"""What a patience's ending says: how a win was scored, or which move lost the game."""

from collections.abc import Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Line
from arcade.kit.text import plural, wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review
from arcade.widgets.cards import with_red_cards

from .coach import losing_decision, play_in_words
from .oracle import Oracle
from .position import Position
from .rules import POINTS_A_CARD, POINTS_FOR_A_WIN, Move, Table, Undo, bonus, play_of
from .search import Solver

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
