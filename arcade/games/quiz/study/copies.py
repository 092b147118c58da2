"""A copy of each file's cards in the player's memory. It serves until the file is changed."""

import os
from collections.abc import Sequence
from typing import Any

from arcade import __version__
from arcade.play import due
from arcade.play.rules import Memory

from ..deck import Deck, Pair
from ..options import QuizOptions
from ..own_file import own_deck

_PREFIX = "deck/"  # then the path, a line break, and the deck's name
_GONE = "The file has gone, so these are its cards as they were last read."


def read_deck(options: QuizOptions, memory: Memory) -> tuple[Deck, dict[str, object]]:
    """The file's deck, and the changes to memory that keep its copy. Raises BadInput."""
    key, stamp = _key(options), _stamp(options.file)
    copies = memory(f"{_PREFIX}{options.file}\n")
    # For a file that has gone, a copy that was read with other options is better than none.
    copied_at, pairs = _read_copy(copies.get(key) or next(iter(copies.values()), None))
    if pairs and not stamp:
        return Deck("", pairs, briefing=_GONE), {}
    if pairs and key in copies and copied_at == stamp:
        return Deck("", pairs), {}
    deck = own_deck(options)
    changes = {} if key in copies else _taking_over(options, deck.pairs, memory)
    rows = [(pair.question, pair.answers, pair.extras) for pair in deck.pairs]
    return deck, changes | {key: (stamp, rows)}


def forgetting(options: QuizOptions, memory: Memory) -> dict[str, object]:
    """The changes that end the study of a deck in one direction. Its cards keep their progress."""
    changes: dict[str, object] = {due.PREFIX + options.deck_name(options.reverse): None}
    if options.deck_name(not options.reverse) not in due.due_today(memory):
        changes[_key(options)] = None
    return changes


def _taking_over(options: QuizOptions, pairs: Sequence[Pair], memory: Memory) -> dict[str, object]:
    """A new deck that has most of an old one's cards is that deck, moved or renamed."""
    changes: dict[str, object] = {}
    cards, calendars = _texts(pairs), memory(due.PREFIX)
    for key, copy in memory(_PREFIX).items():
        old_cards = _texts(_read_copy(copy)[1])
        if 2 * len(cards & old_cards) > len(old_cards):
            old = QuizOptions.of_deck(key.partition("\n")[2])
            changes[key] = None
            for reverse in (False, True):
                changes[old_key := due.PREFIX + old.deck_name(reverse)] = None
                if old_key in calendars:
                    changes[due.PREFIX + options.deck_name(reverse)] = calendars[old_key]
    return changes


def _key(options: QuizOptions) -> str:
    return f"{_PREFIX}{options.file}\n{options.deck_name(reverse=False)}"


def _texts(pairs: Sequence[Pair]) -> set[tuple[str, str]]:
    return {(pair.question, answer) for pair in pairs for answer in pair.answers}


def _stamp(path: str) -> str:
    """What changes with the file, or with the code that reads it. Empty if there is no file."""
    try:
        status = os.stat(path)
    except OSError:
        return ""
    return f"{__version__} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def _read_copy(copy: Any) -> tuple[str, list[Pair]]:
    """Its stamp and its cards. A damaged one has none."""
    try:
        stamp, rows = copy
        return stamp, [Pair(q, answers, (), [*map(tuple, extras)]) for q, answers, extras in rows]
    except (TypeError, ValueError):
        return "", []
