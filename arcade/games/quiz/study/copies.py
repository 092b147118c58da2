"""The decks that a player studies. Each has a copy of its file, which serves until an edit."""

import os
from collections.abc import Sequence
from typing import NamedTuple

from arcade import __version__
from arcade.kit.memory import Memory

from ..deck import Deck, Pair, built_in
from ..options import TOPICS, QuizOptions
from ..own_file import own_deck
from .progress import keys_of

_GONE = "The file has gone, so these are its cards as they were last read."


class Copy(NamedTuple):
    deck: Deck  # as the file has it, not reversed
    stamp: str  # changes with the file, or with the code that reads it


def read_deck(options: QuizOptions, memory: Memory) -> Copy:
    """Raises BadInput."""
    if not options.file:
        return Copy(built_in(options.topic), __version__)
    name, stamps, stamp = options.deck_name(options.reverse), memory.decks(), _stamp(options.file)
    if stamp and stamps.get(name) == stamp and (pairs := _pairs(name, memory)):
        return Copy(Deck("", pairs), stamp)
    # For a file that has gone, a copy that was read with other options is better than none.
    for other in () if stamp else (name, *stamps):
        if QuizOptions.of_deck(other).file == options.file and (pairs := _pairs(other, memory)):
            return Copy(Deck("", pairs, briefing=_GONE), stamps[other])
    return Copy(own_deck(options), stamp)


def keep(options: QuizOptions, copy: Copy, memory: Memory) -> None:
    """Make it one of the player's decks, or bring that up to date."""
    stamps, name = memory.decks(), options.deck_name(options.reverse)
    if stamps.get(name) == copy.stamp:
        return
    _keep(options, copy, memory)
    for old in stamps if options.file and name not in stamps else ():
        if _has_become(was := QuizOptions.of_deck(old), options, copy.deck.pairs, memory):
            _keep(options.changed({"reverse": was.texts["reverse"]}), copy, memory)
            memory.drop_deck(old)


def keep_again(memory: Memory) -> None:
    """List every deck's cards anew, from its copy."""
    for name, stamp in memory.decks().items():
        options = QuizOptions.of_deck(name)
        is_built_in = not options.file and options.topic in TOPICS
        deck = built_in(options.topic) if is_built_in else Deck("", _pairs(name, memory))
        _keep(options, Copy(deck, stamp), memory, name)


def _keep(options: QuizOptions, copy: Copy, memory: Memory, name: str = "") -> None:
    rows = [(pair.question, pair.answers, pair.extras) for pair in copy.deck.pairs if options.file]
    cards = map(keys_of, (copy.deck.reversed() if options.reverse else copy.deck).pairs)
    memory.keep_deck(name or options.deck_name(options.reverse), copy.stamp, rows, cards)


def _has_become(old: QuizOptions, new: QuizOptions, pairs: Sequence[Pair], memory: Memory) -> bool:
    """Whether a new deck is an old one, moved or read otherwise. It must have every card of it."""
    if not old.file or old.deck_name(False) == new.deck_name(False):
        return False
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
