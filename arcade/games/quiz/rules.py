"""The quiz's rules: each card is asked, and those that were missed are asked once more.

`judge` and `next_hint` make the moves that need an answer understood. Those hold what was decided,
so a record plays alike however answers are judged later.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Any, Literal, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.text import shorten
from arcade.play.rules import Outcome, Rules

from . import answers
from .cards import Card, to_choose, to_type
from .deck import Deck, built_in
from .options import QuizOptions
from .own_file import own_deck
from .spelling import key, units

FULL_POINTS = 100
COST = 25  # of a wrong answer or a hint
LEAST_POINTS = 25
SECOND_ROUND_POINTS = 20  # below the least, so that looking at the answer never pays

NO_MORE_HINTS = "A hint now would give it all away. Enter alone shows the answer."
_REMEMBERED_TRIES = 4
_TALLY_CELLS = 60


class Verdict(Enum):
    OPEN = auto()
    SHOWN = auto()  # given up, with the answer on view
    RIGHT = auto()
    NEAR = auto()
    CLAIMED = auto()
    MISSED = auto()


@dataclass(frozen=True)
class Turn:
    card: int
    again: bool = False
    verdict: Verdict = Verdict.OPEN
    tries: int = 0  # wrong ones
    hints: int = 0
    ruled_out: tuple[str, ...] = ()  # the latest wrong answers, and choices that a hint removed
    letters: str = ""  # what the hints show of a typed answer: "Ju____"
    slip: str = ""  # a near miss that is on view beside the answer

    @property
    def worth(self) -> int:
        if self.again:
            return SECOND_ROUND_POINTS
        return max(FULL_POINTS - COST * (self.tries + self.hints), LEAST_POINTS)

    @property
    def is_open(self) -> bool:
        return self.verdict is Verdict.OPEN

    @property
    def is_won(self) -> bool:
        return self.verdict in (Verdict.RIGHT, Verdict.NEAR, Verdict.CLAIMED)

    @property
    def is_missed(self) -> bool:
        return self.verdict in (Verdict.SHOWN, Verdict.MISSED)

    @property
    def is_done(self) -> bool:
        return self.verdict not in (Verdict.OPEN, Verdict.SHOWN)


@dataclass(frozen=True)
class Quiz:
    cards: tuple[Card, ...]
    lead: str = ""  # the words before each question
    briefing: str = ""  # how the player's own file was read
    turns: tuple[Turn, ...] = (Turn(0),)  # the last is the present one
    strict: bool = False  # whether spelling and accents must be exact

    @property
    def turn(self) -> Turn:
        return self.turns[-1]

    @property
    def card(self) -> Card:
        return self.cards[self.turn.card]

    @property
    def is_over(self) -> bool:
        return self.turn.is_done

    @property
    def score(self) -> int:
        return sum(turn.worth for turn in self.turns if turn.is_won)

    @property
    def first_round(self) -> tuple[Turn, ...]:
        return self.turns[: len(self.cards)]

    @property
    def missed(self) -> list[int]:
        return [turn.card for turn in self.first_round if turn.is_missed]

    @property
    def can_claim(self) -> bool:
        """Only a player's own file can have a right answer that it does not list."""
        return self.turn.verdict is Verdict.SHOWN and bool(self.briefing) and not self.card.choices


@dataclass(frozen=True)
class Answer:
    """A rival is another question's answer that looks alike; a repeat is ruled out already.

    A misspelled answer has a wrong accent, or would be near in a game that is not strict. A close
    one is a near miss that counts only if the player says that it was a slip.
    """

    text: str
    verdict: Literal[
        "right", "near", "close", "wrong", "rival", "repeat", "misspelled", "no article"
    ]


@dataclass(frozen=True)
class Hint:
    """Show these letters of a typed answer, or take a wrong choice away."""

    letters: str = ""


@dataclass(frozen=True)
class Skip:
    """Give the question up, and see its answer."""


@dataclass(frozen=True)
class Claim:
    """Say "I was right", or "It was a slip", on seeing the answer."""


@dataclass(frozen=True)
class Next:
    """Go on after seeing the answer."""


Move: TypeAlias = Answer | Hint | Skip | Claim | Next


def start(options: QuizOptions, seed: int) -> Quiz:
    deck = own_deck(options) if options.file else built_in(options.topic)
    deck = deck.reversed() if options.reverse else deck
    quiz = deal(deck, seed, options.count, choices=options.choices)
    return replace(quiz, strict=options.strict)


def deal(deck: Deck, seed: int, count: int, *, choices: bool = False) -> Quiz:
    drawn = Chance(seed, "questions").sample(deck.pairs, count)
    cards = to_choose(deck, drawn, seed) if choices else to_type(deck, drawn)
    return Quiz(tuple(cards), deck.leads[0], deck.briefing)


def judge(
    card: Card, text: str, ruled_out: tuple[str, ...] = (), *, strict: bool = False
) -> Answer:
    """The move for giving this answer."""
    right = card.answers + card.aliases
    if text in right if card.choices else answers.is_right(text, right, strict=strict):
        return Answer(text, "right")
    typed = key(answers.core(text))
    has_its_letters = not card.choices and typed in answers.accepted(right)
    if has_its_letters and not strict and not card.exact:  # No accent makes another of its names.
        return Answer(text, "right")
    is_rival = typed in card.rivals
    allows_slips = not (card.choices or is_rival)
    is_near = allows_slips and answers.is_near(text, right)
    if is_near and not strict and not card.exact:
        return Answer(text, "near")
    if is_near and not strict and not has_its_letters:
        return Answer(text, "close")
    if any(text == out if card.choices else _is_same(text, out) for out in ruled_out):
        return Answer(text, "repeat")
    if is_near or (strict and answers.is_right(text, right)):
        return Answer(text, "misspelled")
    if not card.choices and answers.lacks_article(text, right, allows_slips):
        return Answer(text, "no article")
    return Answer(text, "rival" if is_rival else "wrong")


def _is_same(text: str, other: str) -> bool:
    return (key(text, strict=True), units(text)) == (key(other, strict=True), units(other))


def next_hint(card: Card, hints: int) -> Hint:
    """The move for one hint more. It has no letters if no more may be shown."""
    shown, more = (answers.hint(card.answers[0], hints + extra) for extra in (0, 1))
    return Hint("" if card.choices or more == shown else more)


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
        case Verdict.OPEN, Answer(text, "close"):
            return replace(turn, verdict=Verdict.SHOWN, slip=text)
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
        case Verdict.SHOWN, Claim() if turn.slip:
            return replace(turn, verdict=Verdict.NEAR)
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
    asked = [turn for turn in quiz.first_round if not turn.is_open]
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
    figures = [(label, str(number)) for label, number in facts.items()]
    return Outcome(quiz.score, headline, figures, tallies, has_won=right == len(quiz.cards))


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


def _mark_own_cards(state: Any) -> Any:
    """In version 2, a near miss scored in a player's own file too."""
    for card in state["cards"] if state.get("briefing") else ():
        card["exact"] = not card["choices"]
    return state


RULES = Rules(Quiz, Move, start, apply, outcome, summary, [_add_hint_letters, _mark_own_cards])
