"""The exact worth of standing, as cards leave the shoe.

Every order of the same cards is equally likely, so the dealer's play comes down to a list of
finished hands, each with one chance. Taking a card from the shoe scales each chance by a simple
factor, and so a new shoe costs one pass over that list, not a new search.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache
from math import perm, prod
from operator import mul

from .hands import ACE, TEN, House, Policy, Values, is_natural, total, with_card

_TOTALS = range(4, 22)  # that a player can stand on
_MOST_CARDS = 21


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
        self.drawn = [drawn for _, drawn in ranked]
        # Against a win, a tie costs one bet and a loss two. Lower hands cost nothing: left off.
        self.costs: dict[int, list[float]] = {}
        for mine, policy in policies.items():
            ways = orders[policy].get
            self.costs[mine] = [(1.0 + (t > mine)) * ways(d, 0) for t, d in ranked if t >= mine]
        # For each value, how many of it each hand has and how many cards in all, as one index.
        self.shapes = {
            card: [drawn.count(card) + _MOST_CARDS * len(drawn) for drawn in self.drawn]
            for card in range(ACE, TEN + 1)
        }


finishes = lru_cache(maxsize=10)(_Finishes)


class DealerOdds:
    def __init__(self, house: House, upcard: int, shoe: Mapping[int, int]) -> None:
        self._shoe, self._size = shoe, sum(shoe.values())
        self._finishes = finishes(house, upcard)
        self._chances: dict[Values, list[float]] = {(): [*map(self._chance, self._finishes.drawn)]}
        self._factors: dict[tuple[int, int, int], list[float]] = {}

    def cost(self, mine: int, gone: Values) -> float:
        """How many bets short of a sure win a total is, with these cards out of the shoe."""
        chances = map(mul, self._chances_without(gone[:-1]), self._factors_for_last(gone))
        return float(sum(map(mul, self._finishes.costs[mine], chances)))

    def _chance(self, drawn: Values) -> float:
        ways = prod(perm(self._shoe[card], drawn.count(card)) for card in set(drawn))
        return ways / perm(self._size, len(drawn))

    def _chances_without(self, gone: Values) -> list[float]:
        if gone not in self._chances:
            earlier = self._chances_without(gone[:-1])
            self._chances[gone] = list(map(mul, earlier, self._factors_for_last(gone)))
        return self._chances[gone]

    def _factors_for_last(self, gone: Values) -> list[float]:
        """What becomes of each chance when the last of these cards leaves the shoe."""
        card = gone[-1]
        alike, size = self._shoe[card] - gone.count(card) + 1, self._size - len(gone) + 1
        if (key := (card, alike, size)) not in self._factors:
            shapes = self._finishes.shapes[card]
            by_shape = {
                shape: (1 - shape % _MOST_CARDS / alike) / (1 - shape // _MOST_CARDS / size)
                for shape in set(shapes)
            }
            self._factors[key] = [by_shape[shape] for shape in shapes]
        return self._factors[key]
