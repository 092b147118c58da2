"""A sitting as it stands: its own few cards, and the order in which they are still to come."""

from dataclasses import dataclass
from typing import Literal

from ..state import Card
from .progress import CardProgress, Grade


@dataclass(frozen=True)
class Item:
    card: Card
    key: str  # in the player's memory
    progress: CardProgress | None  # None until its first answer
    is_long: bool = False  # whether its answer is revealed and graded, not typed
    is_shown: bool = True  # A new card is shown before it is asked.
    grades: tuple[Grade, ...] = ()  # in this sitting


@dataclass(frozen=True)
class Graded:
    """The move for an answer, with what the scheduler made of it."""

    grade: Grade
    progress: CardProgress
    verdict: Literal["right", "near", "wrong", "rival", "misspelled", "skipped", "own"]
    text: str = ""


@dataclass(frozen=True)
class Sitting:
    items: tuple[Item, ...]
    queue: tuple[int, ...]  # the first is the present one
    lead: str = ""
    briefing: str = ""
    strict: bool = False
    # The present turn.
    hints: int = 0
    letters: str = ""
    is_revealed: bool = False
    graded: Graded | None = None  # It goes into the item when the turn ends.

    @property
    def is_over(self) -> bool:
        return not self.queue

    @property
    def item(self) -> Item:
        return self.items[self.queue[0]]

    @property
    def shows_answer(self) -> bool:
        return self.is_revealed or bool(self.graded) or not self.item.is_shown

    @property
    def awaits_grade(self) -> bool:
        """Whether a long answer is on view, for the player to grade."""
        return self.is_revealed and not self.graded

    @property
    def can_claim(self) -> bool:
        """Whether a typed answer was missed, so that the player may say "I was right"."""
        return bool(self.graded and self.graded.verdict not in ("right", "near", "own"))

    @property
    def first_grades(self) -> list[Grade]:
        """That of each card answered so far."""
        grades = [item.grades[0] for item in self.items if item.grades]
        return [*grades, self.graded.grade] if self.graded and not self.item.grades else grades
