"""How a game went: the outcome, and the list of what to learn."""

from collections.abc import Iterator, Sequence

from arcade.engine.canvas import Line
from arcade.kit.text import shorten, wrap
from arcade.play.game_scene import REVIEW_WIDTH
from arcade.play.run import Outcome

from .rules import Card, Quiz, Turn, Verdict

_TALLY_CELLS = 60


def spelled(card: Card) -> str:
    """All of a card's answers, on one line."""
    return " or ".join(card.answers).replace("\n", " / ")


def outcome(quiz: Quiz) -> Outcome:
    asked = [turn for turn in quiz.first_round if turn.verdict is not Verdict.OPEN]
    right = sum(turn.is_won for turn in asked)
    unaided = [turn.is_won and turn.worth == Turn(0).worth for turn in asked]
    hints = sum(turn.hints for turn in quiz.turns)
    streak = longest = 0
    for is_clean in unaided:
        streak = streak + 1 if is_clean else 0
        longest = max(longest, streak)
    facts = {
        "First try, no hint": sum(unaided),
        "Longest streak": longest,
        "Near misses": sum(turn.verdict is Verdict.NEAR for turn in quiz.turns),
        "Hints": hints,
        "Missed": len(quiz.missed),
        "Right the second time": sum(turn.again and turn.is_won for turn in quiz.turns),
    }
    tallies = {"asked": len(asked), "right": right, "hints": hints, "streak": longest}
    for turn in quiz.first_round:
        if turn.is_missed:
            tallies[f"missed:{shorten(quiz.cards[turn.card].question, _TALLY_CELLS)}"] = 1
    headline = f"{right} of {len(quiz.cards)} right"
    return Outcome(quiz.score, headline, [(k, str(n)) for k, n in facts.items()], tallies)


def review(quiz: Quiz) -> Sequence[Line]:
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
    return lines[1:]


def _entry(card: Card, mark: tuple[str, str]) -> Iterator[Line]:
    room = REVIEW_WIDTH - 2
    question, answer = wrap(card.question, room), wrap(spelled(card), room - 2)
    if len(wrap(f"{card.question} → {spelled(card)}", room)) == 1:
        yield [mark, (question[0], "text"), (" → ", "muted"), (answer[0], "text bold")]
        return
    for index, text in enumerate(question):
        yield [("  ", "text") if index else mark, (text, "text")]
    for index, text in enumerate(answer):
        yield [("    " if index else "  → ", "muted"), (text, "text bold")]
