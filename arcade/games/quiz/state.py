"""A quiz as it stands: its cards, and a turn for each time that one was asked."""

from dataclasses import dataclass
from enum import Enum, auto

FULL_POINTS = 100
COST = 25  # of a wrong answer or a hint
LEAST_POINTS = 25
SECOND_ROUND_POINTS = 20  # below the least, so that looking at the answer never pays


@dataclass(frozen=True)
class Card:
    question: str
    answers: tuple[str, ...]
    aliases: tuple[str, ...] = ()
    rivals: tuple[str, ...] = ()  # keys of other questions' answers that look like these
    exact: bool = False  # there were too many of those to keep, so no near miss counts
    choices: tuple[str, ...] = ()
    extras: tuple[tuple[str, str], ...] = ()  # the other columns of its row, each with its name

    @property
    def answer_line(self) -> str:
        """All of its answers, on one line."""
        return " or ".join(self.answers).replace("\n", " / ")

    @property
    def named_extras(self) -> list[str]:
        return [f"{name}: {text}" if name else text for name, text in self.extras]

    @property
    def extras_line(self) -> str:
        return " · ".join(self.named_extras)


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
