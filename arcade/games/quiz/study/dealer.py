"""Picks a sitting's cards: what is due, and then the day's new ones."""

from arcade.kit.chance import Chance

from .. import answers
from ..cards import to_type
from ..deck import Pair
from ..options import QuizOptions
from .course import Course
from .progress import keys_of
from .state import Item, Sitting

MOST_DUE = 200  # in one sitting; what is left over is offered at its end
_LONGEST_TYPED_WORDS, _LONGEST_TYPED = 5, 40


def deal(course: Course, options: QuizOptions, seed: int, day: int) -> Sitting:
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
