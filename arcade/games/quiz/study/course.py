"""A course: a deck in one direction, with how far the player has come with each of its cards.

The player's memory has a copy of each studied deck's file, which serves until the file is edited.
"""

import os
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from arcade import __version__
from arcade.kit.memory import Due, Fact, Memory, today
from arcade.kit.text import Report, plural

from ..deck import Deck, Pair, built_in
from ..options import TOPICS, QuizOptions
from ..own_file import own_deck
from .edits import FORMER, Former, all_keys, successors
from .scheduler import ANSWERS, PREFIX, CardProgress, keys_of, read_progress

_GONE = "The file has gone, so these are its cards as they were last read."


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
    copy, former = _read_deck(options, memory), {**memory.read(FORMER)}
    for fact in _edits(options, copy, memory):
        name = fact.key.removeprefix(FORMER.prefix)
        former[name] = [*former.get(name, ()), fact.value]
    return _course(options, copy.deck, memory, former)


def take_up(options: QuizOptions, memory: Memory) -> Course:
    """`read_course`, after which the deck is among those that the player studies."""
    _keep(options, copy := _read_deck(options, memory), memory)
    return _course(options, copy.deck, memory, memory.read(FORMER))


def count_due(memory: Memory) -> Due:
    """In all the player's decks."""
    if due := memory.due():
        return due
    memory.read(ANSWERS)  # This works out each card that is not up to date.
    _keep_again(memory)
    return memory.due() or Due(0, {})


def progress_of(key: str, memory: Memory) -> CardProgress | None:
    """As it is now, with any answers from other terminals."""
    name = key.removeprefix(PREFIX)
    return read_progress(memory.read(ANSWERS, name).get(name))


def report(options: QuizOptions, memory: Memory) -> Report:
    """What --progress prints."""
    course = read_course(options, memory)
    cards, new, known = len(course.deck.pairs), len(course.new), course.known
    due_now = len(course.due_on(today()))
    text = (
        f"{options.describe(course.name)}: {plural(cards, 'card')}. "
        f"{known:,} known, {cards - new - known:,} learning, {new:,} new. {due_now:,} due today."
    )
    return Report(text, {"cards": cards, "new": new, "due": due_now, "known": known})


def _course(options: QuizOptions, deck: Deck, memory: Memory, former: Former) -> Course:
    deck = deck.reversed() if options.reverse else deck
    course, stored = Course(options.deck_name(options.reverse), deck, [], []), memory.read(ANSWERS)
    for pair, keys in zip(deck.pairs, all_keys(deck.pairs, former), strict=True):
        if card := _met(pair, keys, stored):
            course.met.append(card)
        else:
            course.new.append(pair)
    return course


def _met(pair: Pair, keys: Sequence[str], stored: Mapping[str, Any]) -> Met | None:
    """If several of its keys have progress, the latest holds."""
    values = ((key, stored.get(key.removeprefix(PREFIX))) for key in keys)
    found = [
        Met(pair, key, progress) for key, value in values if (progress := read_progress(value))
    ]
    return max(found, key=lambda card: (card.progress.last, card.key), default=None)


# The copies of decks.


class _Copy(NamedTuple):
    deck: Deck  # as the file has it, not reversed
    stamp: str  # changes with the file, or with the code that reads it


def _read_deck(options: QuizOptions, memory: Memory) -> _Copy:
    """Raises BadInput."""
    if not options.file:
        return _Copy(built_in(options.topic), __version__)
    name, stamps, stamp = options.deck_name(options.reverse), memory.decks(), _stamp(options.file)
    if stamp and stamps.get(name) == stamp and (pairs := _pairs(name, memory)):
        return _Copy(Deck("", pairs), stamp)
    # For a file that has gone, a copy that was read with other options is better than none.
    for other in () if stamp else (name, *stamps):
        if QuizOptions.of_deck(other).file == options.file and (pairs := _pairs(other, memory)):
            return _Copy(Deck("", pairs, briefing=_GONE), stamps[other])
    return _Copy(own_deck(options), stamp)


def _keep(options: QuizOptions, copy: _Copy, memory: Memory) -> None:
    """Make it one of the player's decks, or bring that up to date."""
    stamps, name = memory.decks(), options.deck_name(options.reverse)
    if stamps.get(name) == copy.stamp:
        return
    if edits := [*_edits(options, copy, memory)]:
        memory.add(edits)
    _write_copy(options, copy, memory)
    for old in stamps if options.file and name not in stamps else ():
        if _has_become(was := QuizOptions.of_deck(old), options, copy.deck.pairs, memory):
            _write_copy(options.changed({"reverse": was.texts["reverse"]}), copy, memory)
            memory.drop_deck(old)


def _edits(options: QuizOptions, copy: _Copy, memory: Memory) -> Iterator[Fact]:
    """The former key of each card whose text has changed since the file's copy was made."""
    stamps, name = memory.decks(), options.deck_name(options.reverse)
    if not options.file or stamps.get(name) == copy.stamp:
        return
    earlier = (
        other for other in (name, *stamps) if _is_same_table(QuizOptions.of_deck(other), options)
    )
    was = Deck("", next(filter(None, (_pairs(other, memory) for other in earlier)), []))
    if not was.pairs:
        return
    stored, former = memory.read(ANSWERS), memory.read(FORMER)
    for old, new in ((was, copy.deck), (was.reversed(), copy.deck.reversed())):
        kept = {key for keys in all_keys(new.pairs, former) for key in keys}
        met = map(partial(_met, stored=stored), old.pairs, all_keys(old.pairs, former))
        lost = {card.pair.question: card for card in met if card and card.key not in kept}
        for pair, heir in successors([card.pair for card in lost.values()], old.pairs, new.pairs):
            yield FORMER.fact(keys_of(heir)[0].removeprefix(PREFIX), lost[pair.question].key)


def _is_same_table(one: QuizOptions, other: QuizOptions) -> bool:
    """Whether two decks are the same columns of the same file, however that is decoded."""
    return all(one.texts[name] == other.texts[name] for name in ("file", "sheet", "columns"))


def _keep_again(memory: Memory) -> None:
    """List every deck's cards anew, from its copy."""
    for name, stamp in memory.decks().items():
        options = QuizOptions.of_deck(name)
        is_built_in = not options.file and options.topic in TOPICS
        deck = built_in(options.topic) if is_built_in else Deck("", _pairs(name, memory))
        _write_copy(options, _Copy(deck, stamp), memory, name)


def _write_copy(options: QuizOptions, copy: _Copy, memory: Memory, name: str = "") -> None:
    rows = [(pair.question, pair.answers, pair.extras) for pair in copy.deck.pairs if options.file]
    deck = copy.deck.reversed() if options.reverse else copy.deck
    cards = all_keys(deck.pairs, memory.read(FORMER))
    memory.keep_deck(name or options.deck_name(options.reverse), copy.stamp, rows, cards)


def _has_become(old: QuizOptions, new: QuizOptions, pairs: Sequence[Pair], memory: Memory) -> bool:
    """Whether a new deck is an old one, moved or read otherwise. It must have every card of it."""
    if not old.file or old.deck_name(False) == new.deck_name(False):
        return False
    if old.changed({"encoding": new.texts["encoding"]}).deck_name(False) == new.deck_name(False):
        return True
    if old.file != new.file and _stamp(old.file):
        return False
    return _texts(_pairs(old.deck_name(old.reverse), memory)) <= _texts(pairs)


def _texts(pairs: Sequence[Pair]) -> set[tuple[str, str]]:
    return {(pair.question, answer) for pair in pairs for answer in pair.answers}


def _stamp(path: str) -> str:
    """Empty if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{__version__} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _pairs(name: str, memory: Memory) -> list[Pair]:
    """The cards of a deck's copy. A damaged one has none."""
    try:
        return [Pair(q, a, (), [*map(tuple, extras)]) for q, a, extras in memory.copy(name)]
    except (TypeError, ValueError):
        return []
