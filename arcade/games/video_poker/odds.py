"""The exact worth of every hold.

The 32 holds of a hand have 2,598,960 draws between them, but suits matter only to a flush. So
draws are counted by their ranks, some 20,000 cases, and the few that stay in one suit are then
moved to their proper line of the pay table.
"""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import combinations
from math import comb, prod
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import DECK, RANKS, SUITS, Cards

from .hands import FULL_PAY, HAND_SIZE, Kind, kind_of_ranks

# With a prime for each rank, one product names some ranks in whatever order they come.
_PRIMES = dict(zip(RANKS, (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41), strict=True))
_PAYOUTS = [kind.value for kind in Kind]

_Draws: TypeAlias = dict[int, int]  # a product, and in how many ways it can be drawn


class Worth(NamedTuple):
    """What holding these cards is worth."""

    cards: Cards
    expected: Fraction  # what one coin brings back, on average
    pays: Fraction  # the chance of any payout


@lru_cache(maxsize=64)  # a whole game's hands, for its review
def ranked_holds(hand: Cards, table: str = FULL_PAY, /) -> tuple[Worth, ...]:
    """All 32 holds, best first; of equals, the one that keeps more cards."""
    unseen = tuple(card for card in DECK if card not in hand)
    draws = _draws_by_size(unseen)
    holds = [
        _worth_from(held, _payouts(held, unseen, draws[HAND_SIZE - size]), table)
        for size in range(HAND_SIZE, -1, -1)
        for held in combinations(hand, size)
    ]
    return tuple(sorted(holds, key=lambda hold: hold.expected, reverse=True))


def worth(hand: Cards, held: Cards, table: str = FULL_PAY) -> Worth:
    return next(hold for hold in ranked_holds(hand, table) if hold.cards == held)


def best_holds(hand: Cards, table: str) -> list[Cards]:
    """The best hold, and any that is just as good."""
    holds = ranked_holds(hand, table)
    return [hold.cards for hold in holds if hold.expected == holds[0].expected]


def _worth_from(cards: Cards, payouts: dict[int, int], table: str) -> Worth:
    draws = sum(payouts.values())
    coins = sum(kind.pays(table) * payouts[kind.value] for kind in Kind)
    return Worth(cards, Fraction(coins, draws), 1 - Fraction(payouts[Kind.NOTHING.value], draws))


def _draws_by_size(unseen: Cards) -> list[_Draws]:
    """Every draw of no cards, of one, and so on up to five, suits aside."""
    draws: list[_Draws] = [{1: 1}, *({} for _ in range(HAND_SIZE))]
    for prime, left in Counter(_PRIMES[card[0]] for card in unseen).items():
        for size in range(HAND_SIZE, 0, -1):  # Largest first, so that no rank is added twice.
            for copies in range(1, min(left, size) + 1):
                more, choices = prime**copies, comb(left, copies)
                fewer = draws[size - copies].items()
                draws[size].update((less * more, n * choices) for less, n in fewer)
    return draws


def _payouts(held: Cards, unseen: Cards, draws: _Draws) -> dict[int, int]:
    """How many draws make each kind of hand, by the kind's value."""
    kept = prod(_PRIMES[card[0]] for card in held)
    payouts = dict.fromkeys(_PAYOUTS, 0)
    for drawn, ways in draws.items():
        payouts[_payout(kept * drawn)] += ways
    for suit in SUITS:
        if all(card[1] == suit for card in held):
            primes = [_PRIMES[card[0]] for card in unseen if card[1] == suit]
            for drawn in map(prod, combinations(primes, HAND_SIZE - len(held))):
                payouts[_payout(kept * drawn)] -= 1
                payouts[_payout(kept * drawn, suited=True)] += 1
    return payouts


@cache
def _payout(product: int, *, suited: bool = False) -> int:
    ranks = ""
    for rank, prime in _PRIMES.items():
        while product % prime == 0:
            ranks, product = ranks + rank, product // prime
    return kind_of_ranks(ranks, suited).value
