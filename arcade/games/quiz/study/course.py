"""A deck in one direction, with how far the player has come with each of its cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from arcade.kit.memory import Due, Memory

from ..deck import Deck, Pair
from ..options import QuizOptions
from . import copies
from .progress import PREFIX, CardProgress, keys_of, read_progress
from .scheduler import ANSWERS


class Met(NamedTuple):
    """A card that has been answered before."""

    pair: Pair
    key: str
    progress: CardProgress


class Course(NamedTuple):
    name: str
    deck: Deck
    met: list[Met]
    new: list[Pair]

    def due_on(self, day: int) -> list[Met]:
        return [card for card in self.met if card.progress.due <= day]

    def begun_on(self, day: int) -> int:
        return sum(card.progress.first == day for card in self.met)

    def new_on(self, day: int, allowance: int) -> list[Pair]:
        """The next cards of the deck, as far as the day's allowance is not used up."""
        return self.new[: max(allowance - self.begun_on(day), 0)]

    @property
    def known(self) -> int:
        return sum(card.progress.is_known for card in self.met)


def read_course(options: QuizOptions, memory: Memory) -> Course:
    """Raises BadInput."""
    return _course(options, copies.read_deck(options, memory).deck, memory)


def take_up(options: QuizOptions, memory: Memory) -> Course:
    """`read_course`, after which the deck is among those that the player studies."""
    copies.keep(options, copy := copies.read_deck(options, memory), memory)
    return _course(options, copy.deck, memory)


def count_due(memory: Memory) -> Due:
    """In all the player's decks."""
    if due := memory.due():
        return due
    memory.read(ANSWERS)  # This works out each card that is not up to date.
    copies.keep_again(memory)
    return memory.due() or Due(0, {})


def _course(options: QuizOptions, deck: Deck, memory: Memory) -> Course:
    deck = deck.reversed() if options.reverse else deck
    course, stored = Course(options.deck_name(options.reverse), deck, [], []), memory.read(ANSWERS)
    for pair in deck.pairs:
        if card := _met(pair, stored):
            course.met.append(card)
        else:
            course.new.append(pair)
    return course


def progress_of(key: str, memory: Memory) -> CardProgress | None:
    """As it is now, with any answers from other terminals."""
    name = key.removeprefix(PREFIX)
    return read_progress(memory.read(ANSWERS, name).get(name))


def _met(pair: Pair, stored: Mapping[str, Any]) -> Met | None:
    """If several of its keys have progress, the latest holds."""
    values = ((key, stored.get(key.removeprefix(PREFIX))) for key in keys_of(pair))
    found = [
        Met(pair, key, progress) for key, value in values if (progress := read_progress(value))
    ]
    return max(found, key=lambda card: (card.progress.last, card.key), default=None)


def due_days(cards: Iterable[Met]) -> Counter[int]:
    return Counter(card.progress.due for card in cards)
