"""How a card keeps its progress when its text changes, by an edit or by a new way of reading.

Nothing is copied. A fact says under which key the new text has its answers, and they go on being
added there. So two homes that see the same edit, or only one of them, count each answer once.
"""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import TypeAlias

from arcade.kit.memory import Kind

from ..answers import core
from ..deck import Pair
from ..spelling import key
from .scheduler import PREFIX, keys_of

# For the name of a card's key, the keys that the card had before.
Former: TypeAlias = Mapping[str, Sequence[str]]

FORMER = Kind("was/", lambda facts, today: sorted({was for _, was in facts if type(was) is str}))

_MARKUP = re.compile(r"<(r[tp])>.*?</\1>|<[^<>]*>|_x[0-9A-F]{4}_")


def _gist(text: str) -> str:
    return key(core(_MARKUP.sub("", text)))


# What may tell which card an old one has become, the surest first.
_SIGNS: tuple[Callable[[Pair], str], ...] = (
    lambda pair: pair.question,
    lambda pair: "\t".join(pair.answers),
    lambda pair: _gist(pair.question),
    lambda pair: _gist(pair.answers[0]),
    # All that is the same in every encoding.
    lambda pair: re.sub("[^A-Za-z0-9]", "", pair.question + pair.answers[0]),
)


def all_keys(pairs: Sequence[Pair], former: Former) -> list[list[str]]:
    """Each card's own keys, and then its former ones, unless the deck has that text again."""
    cards = [*map(keys_of, pairs)]
    taken = {own for keys in cards for own in keys} if former else set()
    for keys in cards if former else ():
        for was in [was for own in keys for was in former.get(own.removeprefix(PREFIX), ())]:
            if was not in taken:
                keys.append(was)
                taken.add(was)
    return cards


def successors(
    lost: Sequence[Pair], old: Sequence[Pair], new: Sequence[Pair]
) -> Iterator[tuple[Pair, Pair]]:
    """Each of the `lost` cards of the old deck that has become one of the new, with that one.

    They must share a sign that no other card of either deck has.
    """
    asked_before, given = {pair.question for pair in old}, set[str]()
    for sign in _SIGNS:
        if not lost:
            return
        before, after = _unique_by(sign, old), _unique_by(sign, new)
        unmatched = []
        for pair in lost:
            heir = after.get(sign(pair)) if sign(pair) in before else None
            others = heir and heir.question != pair.question and heir.question in asked_before
            if heir and not others and heir.question not in given:
                given.add(heir.question)
                yield pair, heir
            else:
                unmatched.append(pair)
        lost = unmatched


def _unique_by(sign: Callable[[Pair], str], pairs: Sequence[Pair]) -> dict[str, Pair]:
    found: defaultdict[str, list[Pair]] = defaultdict(list)
    for pair in pairs:
        found[sign(pair)].append(pair)
    return {text: alike[0] for text, alike in found.items() if text and len(alike) == 1}
