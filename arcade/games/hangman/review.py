"""Each word of a game, with its wrong guesses and its hints."""

from collections.abc import Iterator

from arcade.engine.canvas import Line
from arcade.kit.letters import capitals
from arcade.kit.text import pad, wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review

from .rules import Hangman, Move, Round


def review(record: Record[Hangman, Move]) -> Review:
    played = record.state.rounds[: record.state.at + 1]
    return Review([line for round in played for line in _lines(round)][:-1])


def _lines(round: Round) -> Iterator[Line]:
    mark = ("✓ ", "good bold") if round.is_won else ("✗ ", "danger bold")
    word = pad(capitals(round.word), REVIEW_WIDTH - 6)
    yield [mark, (word, "text bold"), (f"{round.points:>4}", "gold" if round.is_won else "muted")]
    wrong = capitals(" ".join([*round.wrong_letters, *round.wrong_words]))
    notes = [f"Wrong: {wrong}." if wrong else "No wrong guess."]
    if round.hinted:
        notes.append(f"Given {capitals(' '.join(round.hinted))}.")
    for text in wrap(" ".join(notes), REVIEW_WIDTH - 2):
        yield [(f"  {text}", "muted")]
    yield []
