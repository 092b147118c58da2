"""The quiz's rules: each card is asked, and those that were missed are asked once more.

judge.py makes the moves that need an answer understood. They hold what it decided, so a record
plays alike however answers are judged later.
"""

from dataclasses import dataclass, replace
from typing import Any, Literal, TypeAlias

from arcade.kit.errors import Refused
from arcade.kit.text import shorten
from arcade.play.rules import Outcome, Rules

from . import answers
from .cards import deal
from .deck import built_in
from .options import QuizOptions
from .own_file import own_deck
from .state import Card, Quiz, Turn, Verdict

NO_MORE_HINTS = "A hint now would give it all away. Enter alone shows the answer."
_REMEMBERED_TRIES = 4
_TALLY_CELLS = 60


@dataclass(frozen=True)
class Answer:
    """A rival is another question's answer that looks alike; a repeat is ruled out already.

    A misspelled answer would have counted in a game that is not strict.
    """

    text: str
    verdict: Literal["right", "near", "wrong", "rival", "repeat", "misspelled", "no article"]


@dataclass(frozen=True)
class Hint:
    """Show these letters of a typed answer, or take a wrong choice away."""

    letters: str = ""


@dataclass(frozen=True)
class Skip:
    """Give the question up, and see its answer."""


@dataclass(frozen=True)
class Claim:
    """Say "I was right" on seeing the answer."""


@dataclass(frozen=True)
class Next:
    """Go on after seeing the answer."""


Move: TypeAlias = Answer | Hint | Skip | Claim | Next


def start(options: QuizOptions, seed: int) -> Quiz:
    deck = own_deck(options) if options.file else built_in(options.topic)
    deck = deck.reversed() if options.reverse else deck
    quiz = deal(deck, seed, options.count, choices=options.choices)
    return replace(quiz, strict=options.strict)


def apply(quiz: Quiz, move: Move) -> Quiz:
    turn = _played(quiz, move)
    quiz = replace(quiz, turns=(*quiz.turns[:-1], turn))
    order, done = [*range(len(quiz.cards)), *quiz.missed], len(quiz.turns)
    if not turn.is_done or done == len(order):
        return quiz
    return replace(quiz, turns=(*quiz.turns, Turn(order[done], again=done >= len(quiz.cards))))


def _played(quiz: Quiz, move: Move) -> Turn:
    """The present turn after the move."""
    turn = quiz.turn
    match turn.verdict, move:
        case Verdict.OPEN, Answer(verdict="right"):
            return replace(turn, verdict=Verdict.RIGHT)
        case Verdict.OPEN, Answer(verdict="near"):
            return replace(turn, verdict=Verdict.NEAR)
        case Verdict.OPEN, Answer(verdict="repeat"):
            raise Refused("That one is ruled out already. It costs nothing; try another.")
        case Verdict.OPEN, Answer(verdict="no article"):
            return turn
        case Verdict.OPEN, Answer(text):
            return _answered_wrongly(turn, quiz.card, text)
        case Verdict.OPEN, Hint(letters):
            return _hinted(turn, quiz.card, letters)
        case Verdict.OPEN, Skip():
            return replace(turn, verdict=Verdict.SHOWN)
        case Verdict.SHOWN, Next():
            return replace(turn, verdict=Verdict.MISSED)
        case Verdict.SHOWN, Claim() if quiz.can_claim:
            return replace(turn, verdict=Verdict.CLAIMED, tries=max(turn.tries - 1, 0))
    raise Refused("That cannot be done now.")


def _answered_wrongly(turn: Turn, card: Card, text: str) -> Turn:
    ruled_out = (*turn.ruled_out, text)[-_REMEMBERED_TRIES:]
    one_choice_left = len(ruled_out) == len(card.choices) - 1
    verdict = Verdict.SHOWN if one_choice_left else Verdict.OPEN
    return replace(turn, verdict=verdict, tries=turn.tries + 1, ruled_out=ruled_out)


def _hinted(turn: Turn, card: Card, letters: str) -> Turn:
    if not card.choices:
        if not letters:
            raise Refused(NO_MORE_HINTS)
        return replace(turn, hints=turn.hints + 1, letters=letters)
    wrong = [choice for choice in card.choices if choice not in card.answers + turn.ruled_out]
    if len(wrong) < 2:
        raise Refused("Only two choices are left.")
    # Picked by its text: one picked by its place would tell where the right one is.
    return replace(turn, hints=turn.hints + 1, ruled_out=(*turn.ruled_out, min(wrong)))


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


def summary(quiz: Quiz) -> str:
    place = "last round" if quiz.turn.again else f"{len(quiz.turns)} of {len(quiz.cards)}"
    return f"{place}, {quiz.score:,} points"


def _add_hint_letters(state: Any) -> Any:
    """Version 1 stored a title, and only the number of a turn's hints."""
    del state["title"]
    for turn in state["turns"]:
        card = state["cards"][turn["card"]]
        if turn["hints"] and not card["choices"]:
            turn["letters"] = answers.hint(card["answers"][0], turn["hints"])
    return state


RULES = Rules(Quiz, Move, start, apply, outcome, summary, migrations=[_add_hint_letters])
