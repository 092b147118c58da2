"""The questions of a game, sorted by how well they were known."""

from collections.abc import Iterator
from dataclasses import replace

from arcade.engine.canvas import Line
from arcade.kit.text import wrap
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, FollowUp, Review

from .cards import Card
from .rules import Move, Quiz, Turn, Verdict


def review(record: Record[Quiz, Move]) -> Review:
    quiz = record.state
    turns = quiz.first_round
    shaky = [t for t in turns if t.is_won and (t.tries or t.hints or t.verdict is Verdict.NEAR)]
    sections = (
        ("Missed", "✗", "danger", [turn for turn in turns if turn.is_missed]),
        ("Worth another look", "✓", "gold", shaky),
        ("Known", "✓", "good", [turn for turn in turns if turn.is_won and turn not in shaky]),
    )
    lines: list[Line] = []
    for heading, mark, style, members in sections:
        if members:
            lines += [[], [(heading, f"{style} bold")]]
        for turn in members:
            lines += _entry(quiz.cards[turn.card], (f"{mark} ", style))
    return Review(lines[1:], follow_up=_practice(quiz))


def _practice(quiz: Quiz) -> FollowUp | None:
    """A game of the questions that were skipped, or answered wrongly at first."""
    cards = tuple(quiz.cards[t.card] for t in quiz.first_round if t.is_missed or t.tries)
    again = replace(quiz, cards=cards, turns=(Turn(0),))
    return FollowUp(f"practise the {len(cards)} that you missed", again) if cards else None


def _entry(card: Card, mark: tuple[str, str]) -> Iterator[Line]:
    room = REVIEW_WIDTH - 2
    question, answer = wrap(card.question, room), wrap(card.answer_line, room - 2)
    if len(wrap(f"{card.question} → {card.answer_line}", room)) == 1:
        yield [mark, (question[0], "text"), (" → ", "muted"), (answer[0], "text bold")]
        return
    for index, text in enumerate(question):
        yield [("  ", "text") if index else mark, (text, "text")]
    for index, text in enumerate(answer):
        yield [("    " if index else "  → ", "muted"), (text, "text bold")]
