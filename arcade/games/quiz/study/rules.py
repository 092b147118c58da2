"""A sitting's rules: a card comes round until its next day is a later one.

A move holds the verdict and what the scheduler decided, so a record plays alike on any day.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.memory import Fact, Memory, today
from arcade.kit.text import plural
from arcade.play.record import Record
from arcade.play.rules import Outcome, Rules

from .. import answers
from ..cards import Card, to_type
from ..deck import Pair
from ..options import QuizOptions
from ..rules import NO_MORE_HINTS, Hint, Next
from .course import Course, take_up
from .scheduler import ANSWERS, CardProgress, Grade, keys_of

MOST_DUE = 200  # in one sitting; what is left over is offered at its end
_LONGEST_TYPED_WORDS, _LONGEST_TYPED = 5, 40
# How many other cards come before a card's next turn.
_AFTER_SHOWING, _AFTER_A_MISS, _AFTER_A_SUCCESS = 2, 3, 7
_GRADE_BY_HINTS = (Grade.GOOD, Grade.HARD)  # With more hints than these, it was not recalled.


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
    verdict: Literal["right", "near", "close", "wrong", "rival", "misspelled", "skipped", "own"]
    text: str = ""
    rests: bool = False  # A new card waits for tomorrow if no other could come between.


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
    def slip(self) -> str:
        """A near miss that counts only if the player says that it was a slip."""
        return self.graded.text if self.graded and self.graded.verdict == "close" else ""

    @property
    def first_grades(self) -> list[Grade]:
        """That of each card answered so far."""
        grades = [item.grades[0] for item in self.items if item.grades]
        return [*grades, self.graded.grade] if self.graded and not self.item.grades else grades


@dataclass(frozen=True)
class Reveal:
    """Show a long answer, for the player to grade."""


@dataclass(frozen=True)
class Undo:
    """Take back the last grade, by going back to the sitting as it was before."""

    earlier: Sitting


Move: TypeAlias = Graded | Hint | Reveal | Next | Undo


def start(options: QuizOptions, seed: int, memory: Memory) -> Sitting:
    return deal(take_up(options, memory), options, seed, today())


def deal(course: Course, options: QuizOptions, seed: int, day: int) -> Sitting:
    """What is due, and then the day's new cards."""
    # After a long break the shortest intervals come first: those cards fade soonest.
    due = sorted(course.due_on(day), key=lambda card: card.progress.interval)
    reviews = Chance(seed, "order").shuffled(due[:MOST_DUE])
    new = course.new_on(day, options.new_cards) if len(due) <= MOST_DUE else []
    chosen = [*reviews, *((pair, keys_of(pair)[0], None) for pair in new)]
    cards = to_type(course.deck, [pair for pair, _, _ in chosen])
    items = tuple(
        Item(card, key, progress, _is_long(pair), is_shown=progress is not None)
        for card, (pair, key, progress) in zip(cards, chosen, strict=True)
    )
    return Sitting(
        items,
        queue=tuple(range(len(items))),
        lead=course.deck.leads[0],
        briefing=course.deck.briefing,
        strict=options.strict,
    )


def _is_long(pair: Pair) -> bool:
    """Whether nobody could be expected to type any of its answers word for word."""
    return all(any(map(_is_long_meaning, answers.meanings(answer))) for answer in pair.answers)


def _is_long_meaning(meaning: str) -> bool:
    text = answers.core(meaning)
    return len(text.split()) > _LONGEST_TYPED_WORDS or len(text) > _LONGEST_TYPED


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
        case Undo(earlier):
            return earlier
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
            return _spaced(_next_turn(sitting, replace(item, is_shown=True), _AFTER_SHOWING))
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


def _spaced(sitting: Sitting) -> Sitting:
    """A card that only showings would part from its last turn lets a shown one go first."""
    first, *others = sitting.queue
    waiting = [sitting.items[index] for index in others]
    if sitting.item.grades and waiting and all(i.is_shown and not i.progress for i in waiting):
        return replace(sitting, queue=(others[0], first, *others[1:]))
    return sitting


def remember(before: Sitting, move: Move, after: Sitting) -> Iterator[Fact]:
    if isinstance(move, Graded):
        value = [move.grade.value] if move.rests else move.grade.value
        yield Fact(ANSWERS, after.item.key, value, amends=bool(before.graded))
    elif isinstance(move, Undo):
        yield withdrawal(after)


def withdrawal(earlier: Sitting) -> Fact:
    """The fact that takes back the grade which was given in this state."""
    return Fact(ANSWERS, earlier.item.key, None, amends=True)


def before_last_grade(record: Record[Sitting, Move]) -> Sitting | None:
    """None if there was no grade, or the last has been taken back."""
    found = None
    for sitting, move in record.steps():
        found = undo_after(found, sitting, move)
    return found


def undo_after(earlier: Sitting | None, before: Sitting, move: Move) -> Sitting | None:
    """Where an undo leads after this move, if before it it led to `earlier`."""
    if isinstance(move, Graded) and not before.graded:
        return before
    return None if isinstance(move, Undo) else earlier


def outcome(sitting: Sitting) -> Outcome:
    grades = sitting.first_grades
    right = len(grades) - grades.count(Grade.AGAIN)
    return Outcome(right, f"{right} of {len(grades)} right at once", mark="study")


def summary(sitting: Sitting) -> str:
    return f"{plural(len(sitting.queue), 'card')} to go"


RULES = Rules(Sitting, Move, start, apply, outcome, summary, remember=remember)
