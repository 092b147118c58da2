"""A sitting's rules: a card comes round until its next day is a later one.

A move holds the verdict and what the scheduler decided, so a record plays alike on any day.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import TypeAlias

from arcade.kit.errors import Refused
from arcade.kit.memory import Fact, Memory, today
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from ..options import QuizOptions
from ..rules import NO_MORE_HINTS, Hint, Next
from .course import take_up
from .dealer import deal
from .progress import Grade
from .scheduler import ANSWERS
from .state import Graded, Item, Sitting

# How many other cards come before a card's next turn.
_AFTER_SHOWING, _AFTER_A_MISS, _AFTER_A_SUCCESS = 2, 3, 7
_GRADE_BY_HINTS = (Grade.GOOD, Grade.HARD)  # With more hints than these, it was not recalled.


@dataclass(frozen=True)
class Reveal:
    """Show a long answer, for the player to grade."""


Move: TypeAlias = Graded | Hint | Reveal | Next


def start(options: QuizOptions, seed: int, memory: Memory) -> Sitting:
    return deal(take_up(options, memory), options, seed, today())


def grade_for(verdict: str, hints: int) -> Grade:
    """The grade that a typed answer earns."""
    if verdict not in ("right", "near") or hints >= len(_GRADE_BY_HINTS):
        return Grade.AGAIN
    return Grade.HARD if verdict == "near" else _GRADE_BY_HINTS[hints]


def apply(sitting: Sitting, move: Move) -> Sitting:
    item, graded = sitting.item, sitting.graded
    match move:
        case Graded() if not graded or sitting.can_claim:
            return replace(sitting, graded=move)
        case Hint("") if not sitting.shows_answer:
            raise Refused(NO_MORE_HINTS)
        case Hint(letters) if not sitting.shows_answer:
            return replace(sitting, hints=sitting.hints + 1, letters=letters)
        case Reveal() if not sitting.shows_answer:
            return replace(sitting, is_revealed=True)
        case Next() if graded:
            grades = (*item.grades, graded.grade)
            item = replace(item, progress=graded.progress, is_shown=True, grades=grades)
            gap = _AFTER_A_MISS if graded.grade is Grade.AGAIN else _AFTER_A_SUCCESS
            return _next_turn(sitting, item, None if graded.progress.interval else gap)
        case Next() if not item.is_shown:
            return _next_turn(sitting, replace(item, is_shown=True), _AFTER_SHOWING)
    raise Refused("That cannot be done now.")


def _next_turn(sitting: Sitting, item: Item, gap: int | None) -> Sitting:
    """End the present card's turn. It comes again after `gap` others, or for None not at all."""
    index, *queue = sitting.queue
    if gap is not None:
        queue.insert(gap, index)
    items = (*sitting.items[:index], item, *sitting.items[index + 1 :])
    return replace(
        sitting, items=items, queue=(*queue,), hints=0, letters="", is_revealed=False, graded=None
    )


def remember(before: Sitting, move: Move, after: Sitting) -> Iterator[Fact]:
    if isinstance(move, Graded):
        yield Fact(ANSWERS, after.item.key, move.grade.value, amends=bool(before.graded))


def outcome(sitting: Sitting) -> Outcome:
    grades = sitting.first_grades
    right = len(grades) - grades.count(Grade.AGAIN)
    return Outcome(right, f"{right} of {len(grades)} right at once", mark="study")


def summary(sitting: Sitting) -> str:
    return f"{plural(len(sitting.queue), 'card')} to go"


RULES = Rules(Sitting, Move, start, apply, outcome, summary, remember=remember)
