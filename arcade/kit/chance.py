"""Seeded chance that gives the same game on every platform and Python version."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_SPAN = 1 << 64
_GOLDEN_GAMMA = 0x9E3779B97F4A7C15


def _mix(bits: int) -> int:
    """The SplitMix64 finaliser."""
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % _SPAN
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % _SPAN
    return bits ^ bits >> 31


class Chance:
    """One stream of draws, named by a seed and a place in the game.

    A state keeps only the seed. `Chance(seed, "roll", turn, roll)` then gives the same draws
    whatever happened earlier, so quitting never rerolls and choices do not change the luck.
    """

    def __init__(self, seed: int, *place: int | str) -> None:
        self._position = seed % _SPAN
        for part in place:
            for number in (len(part), *map(ord, part)) if isinstance(part, str) else (part,):
                self._position = _mix((self.bits() + number) % _SPAN)

    def bits(self) -> int:
        """The next 64 bits."""
        self._position = (self._position + _GOLDEN_GAMMA) % _SPAN
        return _mix(self._position)

    def below(self, bound: int) -> int:
        """A whole number from 0 to `bound` - 1, each as likely as the others."""
        if not 0 < bound <= _SPAN:
            raise ValueError(f"cannot draw below {bound}")
        # Draws in the last, partial lap of `bound` would favour small results.
        while (bits := self.bits()) >= _SPAN - _SPAN % bound:
            pass
        return bits % bound

    def between(self, low: int, high: int) -> int:
        """A whole number from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        """The items in a new order, every order as likely as the others (Fisher-Yates)."""
        order = list(items)
        for last in range(len(order) - 1, 0, -1):
            pick = self.below(last + 1)
            order[last], order[pick] = order[pick], order[last]
        return order

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """Up to `count` different items, in time that does not grow with the pool."""
        moved: dict[int, int] = {}
        picked = []
        for first in range(min(count, len(items))):
            pick = self.between(first, len(items) - 1)
            picked.append(items[moved.get(pick, pick)])
            moved[pick] = moved.get(first, first)
        return picked


def fresh_seed() -> int:
    """A seed for a new game, short enough to read out to a friend."""

    return int.from_bytes(os.urandom(8)) % 10**9
