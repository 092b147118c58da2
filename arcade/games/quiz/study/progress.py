"""How well a player knows one card."""

from enum import IntEnum
from typing import Any, NamedTuple

from ..deck import Pair

KNOWN_DAYS = 21
PREFIX = "card/"  # of a card's key


class Grade(IntEnum):
    """FSRS's four ratings, with its numbers."""

    AGAIN = 1
    HARD = 2
    GOOD = 3
    EASY = 4


class CardProgress(NamedTuple):
    """Days are numbered as `date.toordinal` does. The last four fields are FSRS's own."""

    due: int
    last: int  # the day of the latest answer
    first: int
    answers: int
    misses: int
    stage: int
    step: int
    stability: float
    difficulty: float

    @property
    def interval(self) -> int:
        """In days; 0 for a card that is asked again in the same sitting."""
        return max(self.due - self.last, 0)

    @property
    def is_known(self) -> bool:
        return self.interval >= KNOWN_DAYS


_TYPES = [*CardProgress.__annotations__.values()]


def keys_of(pair: Pair) -> list[str]:
    """One for each answer, so that a card keeps its progress when it gains another."""
    return [f"{PREFIX}{pair.question}\t{answer}" for answer in pair.answers]


def read_progress(value: Any) -> CardProgress | None:
    """None for a card that is new, or whose stored value is damaged."""
    if type(value) is not list or [*map(type, value)] != _TYPES:
        return None
    progress = CardProgress(*value)
    return progress if progress.stability > 0 < progress.last and 1 <= progress.stage <= 3 else None
