"""How well a player knows a card, and when it is asked next: FSRS on a clock of whole days."""

from datetime import UTC, datetime
from enum import IntEnum
from typing import Any, NamedTuple

import fsrs

from arcade.kit.memory import Facts, Kind

from ..deck import Pair

KNOWN_DAYS = 21
PREFIX = "card/"  # of a card's key

# With FSRS's default weights. Fuzzing would draw on global randomness.
_SCHEDULER = fsrs.Scheduler(enable_fuzzing=False)
_CARD_ID = 1  # Without one, fsrs reads the clock and sleeps.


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
    def is_being_learned(self) -> bool:
        """Whether it is a new card that has not been right twice yet."""
        return fsrs.State(self.stage) is fsrs.State.Learning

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


def schedule(progress: CardProgress | None, grade: Grade, day: int) -> CardProgress:
    """A card's progress after an answer. FSRS's steps of some minutes fall due on the same day."""
    card = _fsrs_card(progress, day) if progress else fsrs.Card(_CARD_ID)
    card, _ = _SCHEDULER.review_card(card, fsrs.Rating(grade), _midnight(day))
    assert card.stability and card.difficulty
    first, answers, misses = (
        (progress.first, progress.answers, progress.misses) if progress else (day, 0, 0)
    )
    return CardProgress(
        due=card.due.toordinal(),
        last=day,
        first=first,
        answers=answers + 1,
        misses=misses + (grade is Grade.AGAIN),
        stage=card.state.value,
        step=card.step or 0,
        stability=round(card.stability, 4),
        difficulty=round(card.difficulty, 4),
    )


def rested(progress: CardProgress) -> CardProgress:
    """Not to be asked again on the day of its latest answer."""
    return progress._replace(due=max(progress.due, progress.last + 1))


def _fsrs_card(progress: CardProgress, day: int) -> fsrs.Card:
    return fsrs.Card(
        _CARD_ID,
        fsrs.State(progress.stage),
        progress.step,
        progress.stability,
        progress.difficulty,
        last_review=_midnight(min(progress.last, day)),
    )


def _midnight(day: int) -> datetime:
    """FSRS counts spans of 24 hours, to which an evening and the next morning would be one day."""
    return datetime.fromordinal(day).replace(tzinfo=UTC)


def _progress_after(facts: Facts, today: int) -> list[float] | None:
    """A fact is a grade, or progress to start from. An answer counts once its day has come.

    A grade that stands alone in a list was the card's last for that day.
    """
    starts = filter(None, (read_progress(value) for _, value in facts))
    progress = max(starts, key=lambda start: (start.answers, start), default=None)
    if progress and progress.last > today:  # The clock was wrong, and so is its interval.
        progress = progress._replace(due=1)
    for day, value in facts:
        grade = value[0] if (rests := type(value) is list and len(value) == 1) else value
        if type(grade) is int and min(Grade) <= grade <= max(Grade) and 0 < day <= today:
            progress = schedule(progress, Grade(grade), day)
            progress = rested(progress) if rests else progress
    return [*progress] if progress else None


ANSWERS = Kind(PREFIX, _progress_after, due=lambda progress: progress[0] if progress else 0)
