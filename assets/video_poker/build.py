"""Writes tables.json: for each pay table, perfect play against the short list, over every deal.

The game's own odds take milliseconds a hand, so this goes another way. It adds up the payouts of
all hands that contain each set of cards. Inclusion and exclusion over the discards then leaves
the hands that contain the held cards and none of the others.
"""

import json
from collections import defaultdict
from collections.abc import Sequence
from itertools import chain, combinations
from math import comb
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from arcade.games.video_poker.hands import HAND_SIZE, PAY_TABLES, Kind, kind_of
from arcade.games.video_poker.holds import LIST, PATH, Measured, listed_hold, title_of
from arcade.kit.cards import DECK, RANKS, SUITS, Cards
from arcade.kit.chance import Chance

Array: TypeAlias = NDArray[Any]

# A hold is a number, with a bit for each place.
PLACES = [[p for p in range(HAND_SIZE) if hold >> p & 1] for hold in range(1 << HAND_SIZE)]
CHOOSE = np.array([[comb(n, k + 1) for n in range(len(DECK))] for k in range(HAND_SIZE)])
SAMPLE, FEWEST_A_LINE, MOST_A_LINE = 1200, 10, 70  # of close calls


def numbered(hands: Array, places: Sequence[int]) -> Array:
    """A number for the cards in these places, the same in whatever hand they are."""
    terms = (CHOOSE[k][hands[:, place]] for k, place in enumerate(places))
    return sum(terms, np.zeros(len(hands), int))


def classes(hands: Array) -> tuple[Array, Array]:
    """One of each set of hands that differ only in the names of the suits, and each set's size."""
    suits, bits = hands // len(RANKS), 1 << hands.astype(int) % len(RANKS)
    by_suit = np.sort([(bits * (suits == suit)).sum(axis=1) for suit in range(len(SUITS))], axis=0)
    keys = sum(ranks << len(RANKS) * suit for suit, ranks in enumerate(by_suit))
    _, first, sizes = np.unique(keys, return_index=True, return_counts=True)
    return hands[first], sizes


def returns(hands: Array, payouts: Array, deals: Array) -> Array:
    """What each hold of each deal brings back for a coin."""
    totals = [np.zeros(comb(len(DECK), size)) for size in range(HAND_SIZE + 1)]
    for places in PLACES:
        total = totals[len(places)]
        total += np.bincount(numbered(hands, places), payouts, len(total))
    coins = np.array([totals[len(places)][numbered(deals, places)] for places in PLACES])
    for place in range(HAND_SIZE):
        for hold in range(len(PLACES)):
            if place not in PLACES[hold]:
                coins[hold] -= coins[hold | 1 << place]
    draws = [comb(len(DECK) - HAND_SIZE, HAND_SIZE - len(places)) for places in PLACES]
    return np.asarray(coins.T / draws)


def close_calls(
    deals: Sequence[Cards], worth: Array, listed: Array, sizes: Array
) -> dict[str, list[str]]:
    """Deals that the list gets right, drawn by how common they are and how near the next hold is.

    Each line of the list gets some, so that any mistake can be drilled.
    """
    best = worth.max(axis=1)
    margins = best - np.where(worth < best[:, None], worth, 0).max(axis=1)
    # The deals with the lowest keys are a sample by weight (Efraimidis and Spirakis).
    chance = Chance(0)
    uniform = np.array([chance.between(1, 10**9) / 10**9 for _ in deals])
    keys = -np.log(uniform) * (margins + 0.1) / sizes**0.5
    found: dict[str, list[str]] = defaultdict(list)
    for place, index in enumerate(np.argsort(keys, kind="stable")):
        held = tuple(deals[index][p] for p in PLACES[listed[index]])
        line = found[title_of(held)]
        wanted = MOST_A_LINE if place < SAMPLE else FEWEST_A_LINE
        if len(line) < wanted and worth[index, listed[index]] == best[index]:
            line.append(" ".join(deals[index]))
    return {title: found[title] for title, _, _ in LIST}


def main() -> None:
    every = chain.from_iterable(combinations(range(len(DECK)), HAND_SIZE))
    hands = np.fromiter(every, np.uint8).reshape(-1, HAND_SIZE)
    kinds = np.fromiter((kind_of(hand).value for hand in combinations(DECK, HAND_SIZE)), int)
    numbers, sizes = classes(hands)
    deals = [tuple(DECK[card] for card in deal) for deal in numbers]
    listed = np.array([sum(1 << deal.index(card) for card in listed_hold(deal)) for deal in deals])
    tables = {}
    for table in PAY_TABLES:
        payouts = np.select([kinds == kind.value for kind in Kind], [k.pays(table) for k in Kind])
        worth = returns(hands, payouts, numbers)
        best, by_list = worth.max(axis=1), worth[np.arange(len(deals)), listed]
        means = [round(float(sizes @ x / sizes.sum()), 6) for x in (best, by_list, by_list == best)]
        found = Measured(means[0], means[1], means[2], close_calls(deals, worth, listed, sizes))
        tables[table] = found._asdict()
    text = json.dumps(tables).replace("], ", "],\n").replace("}}, ", "}},\n")
    PATH.write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
