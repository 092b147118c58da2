"""The exact worth of standing, as cards leave the shoe.

Every order of the same cards is equally likely, so the dealer's play comes down to a list of
finished hands, each with one chance. Taking a card from the shoe scales each chance by a simple
factor, and so a new shoe costs one pass over that list, not a new search.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import perm, prod
from operator import mul

from .hands import ACE, TEN, House, Policy, Values, is_natural, total, with_card

_TOTALS = range(4, 22)  # that a player can stand on
_MOST_CARDS = 21
_RECALLED = 32


def _packed(numbers: Iterable[float]) -> Sequence[float]:
    """In a quarter of a list's memory."""
    return array("d", list(numbers))


def _orders(upcard: int, policy: Policy) -> dict[Values, int]:
    """The cards that the dealer can add and stand on, and in how many orders. No blackjacks."""
    standing: dict[Values, int] = {}
    drawing: dict[Values, int] = {(): 1}
    while drawing:
        reached: dict[Values, int] = defaultdict(int)
        for drawn, orders in drawing.items():
            for card in range(ACE, min(TEN, 21 - upcard - sum(drawn)) + 1):
                reached[with_card(drawn, card)] += orders
        drawing = {}
        for drawn, orders in reached.items():
            hand = (upcard, *drawn)
            if not is_natural(hand):
                (drawing if policy.draws(hand) else standing)[drawn] = orders
    return standing


class _Finishes:
    """The dealer's finished hands, highest first: all that does not depend on the shoe."""

    def __init__(self, house: House, upcard: int) -> None:
        policies = {mine: house.policy(mine) for mine in _TOTALS}
        orders = {policy: _orders(upcard, policy) for policy in set(policies.values())}
        finished = {drawn for standing in orders.values() for drawn in standing}
        ranked = sorted(((total((upcard, *drawn)), drawn) for drawn in finished), reverse=True)
        self.drawn = [bytes(drawn) for _, drawn in ranked]
        # Against a win, a tie costs one bet and a loss two. Lower hands cost nothing: left off.
        self.costs: dict[int, Sequence[float]] = {}
        for mine, policy in policies.items():
            ways = orders[policy].get
            self.costs[mine] = _packed(
                (1 + (t > mine)) * ways(d, 0) for t, d in ranked if t >= mine
            )
        # For each value, how many of it each hand has and how many cards in all, as one index.
        self.shapes = {
            card: array("H", [d.count(card) + _MOST_CARDS * len(d) for d in self.drawn])
            for card in range(ACE, TEN + 1)
        }


finishes = lru_cache(maxsize=2)(_Finishes)


class DealerOdds:
    def __init__(self, house: House, upcard: int, shoe: Mapping[int, int]) -> None:
        self._shoe, self._size = shoe, sum(shoe.values())
        self._finishes = finishes(house, upcard)
        self._full_shoe = _packed(map(self._chance, self._finishes.drawn))
        self._chances: dict[Values, Sequence[float]] = {}
        self._factors: dict[Values, Sequence[float]] = {}

    def cost(self, mine: int, gone: Values) -> float:
        """How many bets short of a sure win a total is, with these cards out of the shoe."""
        chances = map(mul, self._chances_without(gone[:-1]), self._factors_for_last(gone))
        return float(sum(map(mul, self._finishes.costs[mine], chances)))

    def _chance(self, drawn: bytes) -> float:
        ways = prod(perm(self._shoe[card], drawn.count(card)) for card in set(drawn))
        return ways / perm(self._size, len(drawn))

    def _chances_without(self, gone: Values) -> Sequence[float]:
        def work_out() -> Sequence[float]:
            return _packed(map(mul, self._chances_without(gone[:-1]), self._factors_for_last(gone)))

        return _recall(self._chances, gone, work_out) if gone else self._full_shoe

    def _factors_for_last(self, gone: Values) -> Sequence[float]:
        """What becomes of each chance when the last of these cards leaves the shoe."""
        card = gone[-1]
        alike, size = self._shoe[card] - gone.count(card) + 1, self._size - len(gone) + 1

        def work_out() -> Sequence[float]:
            shapes = self._finishes.shapes[card]
            by_shape = {
                shape: (1 - shape % _MOST_CARDS / alike) / (1 - shape // _MOST_CARDS / size)
                for shape in set(shapes)
            }
            return [*map(by_shape.__getitem__, shapes)]

        return _recall(self._factors, (card, alike, size), work_out)


def _recall(
    known: dict[Values, Sequence[float]], key: Values, work_out: Callable[[], Sequence[float]]
) -> Sequence[float]:
    """A cache of the latest few. Unbounded, the search for a low pair would fill 20 MB."""
    known[key] = found = known.pop(key, None) or work_out()
    if len(known) > _RECALLED:
        del known[next(iter(known))]
    return found
