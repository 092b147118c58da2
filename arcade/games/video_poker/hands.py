"""What five cards make, and what that pays."""

from collections.abc import Sequence
from enum import Enum

from arcade.kit.cards import RANKS, Card

HAND_SIZE = 5
FULL_PAY = "9/6"
PAY_TABLES = (FULL_PAY, "8/5", "7/5", "6/5")


class Kind(Enum):
    """The hands, best first, with what one coin brings back on the full pay table, 9/6."""

    ROYAL_FLUSH = 800
    STRAIGHT_FLUSH = 50
    FOUR_OF_A_KIND = 25
    FULL_HOUSE = 9
    FLUSH = 6
    STRAIGHT = 4
    THREE_OF_A_KIND = 3
    TWO_PAIR = 2
    JACKS_OR_BETTER = 1
    NOTHING = 0

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()

    def pays(self, table: str) -> int:
        """A table is named for what a full house and a flush pay, and differs in nothing else."""
        full_house, flush = map(int, table.split("/"))
        return {Kind.FULL_HOUSE: full_house, Kind.FLUSH: flush}.get(self, self.value)


_ROYAL = frozenset("tjqka")
_RUNS = {_ROYAL, *(frozenset(RANKS[low : low + HAND_SIZE]) for low in range(9))}
# By how many different ranks there are, and how many cards the commonest has.
_SETS = {
    (2, 4): Kind.FOUR_OF_A_KIND,
    (2, 3): Kind.FULL_HOUSE,
    (3, 3): Kind.THREE_OF_A_KIND,
    (3, 2): Kind.TWO_PAIR,
}


def kind_of(hand: Sequence[Card]) -> Kind:
    return kind_of_ranks("".join(card[0] for card in hand), len({card[1] for card in hand}) == 1)


def kind_of_ranks(ranks: str, suited: bool) -> Kind:
    """What five ranks make, all in one suit or not. An ace ends a straight at either end."""
    different = frozenset(ranks)
    if different in _RUNS:
        if not suited:
            return Kind.STRAIGHT
        return Kind.ROYAL_FLUSH if different == _ROYAL else Kind.STRAIGHT_FLUSH
    if suited:
        return Kind.FLUSH
    commonest = max(different, key=ranks.count)
    copies = ranks.count(commonest)
    pair = Kind.JACKS_OR_BETTER if copies == 2 and commonest in "jqka" else Kind.NOTHING
    return _SETS.get((len(different), copies), pair)
