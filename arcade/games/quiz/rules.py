"""One game: each card is asked, and those that were missed are asked once more."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from arcade.kit.errors import Refused

from . import answers
from .answer_key import key

FULL_POINTS = 100
COST = 25  # of a wrong answer or a hint
LEAST_POINTS = 25
SECOND_ROUND_POINTS = 20  # below the least, so that looking at the answer never pays

_REMEMBERED_TRIES = 4


@dataclass(frozen=True)
class Card:
    question: str
    answers: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # keys of other questions' answers that look like these
    exact: bool = False  # there were too many of those to keep, so no near miss counts
    choices: tuple[str, ...] = ()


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

    @property
    def worth(self) -> int:
        if self.again:
            return SECOND_ROUND_POINTS
        return max(FULL_POINTS - COST * (self.tries + self.hints), LEAST_POINTS)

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
    title: str
    cards: tuple[Card, ...]
    lead: str = ""  # the words before each question
    briefing: str = ""  # how the player's own file was read
    turns: tuple[Turn, ...] = (Turn(0),)  # the last is the present one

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


class Answer(NamedTuple):
    text: str


class Action(Enum):
    HINT = auto()
    SKIP = auto()
    CLAIM = auto()
    NEXT = auto()


Move: TypeAlias = Answer | Action


def apply(quiz: Quiz, move: Move) -> Quiz:
    turn = _played(quiz, move)
    quiz = replace(quiz, turns=(*quiz.turns[:-1], turn))
    order, done = [*range(len(quiz.cards)), *quiz.missed], len(quiz.turns)
    if not turn.is_done or done == len(order):
        return quiz
    return replace(quiz, turns=(*quiz.turns, Turn(order[done], again=done >= len(quiz.cards))))


def _played(quiz: Quiz, move: Move) -> Turn:
    turn = quiz.turn
    match turn.verdict, move:
        case Verdict.OPEN, Answer(text):
            return _answered(turn, quiz.card, text)
        case Verdict.OPEN, Action.HINT:
            return _hinted(turn, quiz.card)
        case Verdict.OPEN, Action.SKIP:
            return replace(turn, verdict=Verdict.SHOWN)
        case Verdict.SHOWN, Action.NEXT:
            return replace(turn, verdict=Verdict.MISSED)
        case Verdict.SHOWN, Action.CLAIM if quiz.can_claim:
            return replace(turn, verdict=Verdict.CLAIMED, tries=max(turn.tries - 1, 0))
    raise Refused("That cannot be done now.")


def judge(card: Card, text: str) -> Verdict:
    """RIGHT, NEAR, or OPEN for a wrong answer."""
    if card.choices:
        return Verdict.RIGHT if text in card.answers else Verdict.OPEN
    right = card.answers + card.aliases
    if answers.is_right(text, right):
        return Verdict.RIGHT
    if card.exact or is_rival(card, text) or not answers.is_near(text, right):
        return Verdict.OPEN
    return Verdict.NEAR


def is_rival(card: Card, text: str) -> bool:
    return key(answers.core(text)) in card.rivals


def _answered(turn: Turn, card: Card, text: str) -> Turn:
    if (verdict := judge(card, text)) is not Verdict.OPEN:
        return replace(turn, verdict=verdict)
    if key(text) in map(key, turn.ruled_out):
        raise Refused("That one is ruled out already. It costs nothing; try another.")
    ruled_out = (*turn.ruled_out, text)[-_REMEMBERED_TRIES:]
    if len(ruled_out) == len(card.choices) - 1:
        verdict = Verdict.SHOWN  # Only the right choice is left.
    return replace(turn, verdict=verdict, tries=turn.tries + 1, ruled_out=ruled_out)


def _hinted(turn: Turn, card: Card) -> Turn:
    if not card.choices:
        if hint(card, turn.hints + 1) == hint(card, turn.hints):
            raise Refused("A hint now would give it all away. Enter alone shows the answer.")
        return replace(turn, hints=turn.hints + 1)
    wrong = [choice for choice in card.choices if choice not in card.answers + turn.ruled_out]
    if len(wrong) < 2:
        raise Refused("Only two choices are left.")
    # Picked by its text: one picked by its place would tell where the right one is.
    return replace(turn, hints=turn.hints + 1, ruled_out=(*turn.ruled_out, min(wrong)))


def hint(card: Card, hints: int) -> str:
    """The answer with _ for each hidden letter: all but one, then a quarter fewer each time."""
    answer = answers.without_asides(answers.meanings(card.answers[0])[0])
    start = len(answer) - len(answers.core(answer))  # "to" is no hint
    places = [at for at, letter in enumerate(answer) if at >= start and letter.isalnum()]
    places = places or list(range(len(answer)))
    shown = 1 + (hints - 1) * max(len(places) // 4, 1) if hints else 0
    hidden = set(places[min(shown, len(places) - 1) :])
    return "".join("_" if at in hidden else letter for at, letter in enumerate(answer))
