"""A deck in one direction, with how far the player has come with each of its cards."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from arcade.play import due
from arcade.play.rules import Memory

from ..deck import Deck, Pair, built_in
from ..options import QuizOptions
from .copies import read_deck
from .progress import PREFIX, Progress, keys_of, read_progress


class Met(NamedTuple):
    """A card that has been answered before."""

    pair: Pair
    key: str
    progress: Progress


class Course(NamedTuple):
    name: str
    deck: Deck
    met: list[Met]
    new: list[Pair]
    memory_changes: dict[str, object]  # what is to be stored about its file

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
    deck, changes = read_deck(options, memory) if options.file else (built_in(options.topic), {})
    deck = deck.reversed() if options.reverse else deck
    course = Course(options.deck_name(options.reverse), deck, [], [], changes)
    stored = memory(PREFIX)
    for pair in deck.pairs:
        if card := _met(pair, stored):
            course.met.append(card)
        else:
            course.new.append(pair)
    return course


def _met(pair: Pair, stored: Mapping[str, Any]) -> Met | None:
    """If several of its keys have progress, the latest holds."""
    found = [Met(pair, key, p) for key in keys_of(pair) if (p := read_progress(stored.get(key)))]
    return max(found, key=lambda card: (card.progress.last, card.key), default=None)


def calendar_change(name: str, counts: Counter[int]) -> dict[str, object]:
    """The change to memory that tells the menu how many cards fall due on each day."""
    return {due.PREFIX + name: sorted(counts.items()) or None}


def due_days(cards: Iterable[Met]) -> Counter[int]:
    return Counter(card.progress.due for card in cards)
