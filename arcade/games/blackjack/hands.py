"""The words that the rules and the coach share: values, totals, moves and the house."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import Card, rank_number

Values: TypeAlias = tuple[int, ...]  # a card's value is 1 for an ace, 10 for any picture

ACE, TEN = 1, 10
MOST_HANDS = 4


class Move(StrEnum):
    STAND = "stand"
    HIT = "hit"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"


class House(NamedTuple):
    """The rules that a player can choose."""

    decks: int = 6
    hits_soft_17: bool = False
    duel: bool = False

    def policy(self, against: int) -> "Policy":
        """How the dealer plays against a total."""
        return Policy(against + 1, False) if self.duel else Policy(17, self.hits_soft_17)


class Policy(NamedTuple):
    stands_on: int
    hits_it_soft: bool

    def draws(self, hand: Values) -> bool:
        return total(hand) < self.stands_on + (self.hits_it_soft and is_soft(hand))


class Situation(NamedTuple):
    """A choice, with all that the coach may know about it. It has no room for a hidden card."""

    house: House
    hand: Values
    upcard: int
    moves: tuple[Move, ...]
    hands: int = 1  # how many the player has on the table


def values(cards: Iterable[Card]) -> Values:
    return tuple(min(rank_number(card), TEN) for card in cards)


def is_soft(hand: Values) -> bool:
    """Whether an ace counts as eleven. Two never can."""
    return ACE in hand and sum(hand) <= 11


def total(hand: Values) -> int:
    return sum(hand) + 10 * is_soft(hand)


def is_bust(hand: Values) -> bool:
    return sum(hand) > 21


def is_natural(hand: Values) -> bool:
    """Whether two cards make 21."""
    return len(hand) == 2 and total(hand) == 21


def is_pair(hand: Values) -> bool:
    return len(hand) == 2 and hand[0] == hand[1]


def with_card(hand: Values, *cards: int) -> Values:
    """In order of value, so that the same cards are the same hand however they came."""
    return tuple(sorted(hand + cards))


def spoken(hand: Values) -> str:
    """'16', 'soft 18'."""
    return f"soft {total(hand)}" if is_soft(hand) and total(hand) < 21 else str(total(hand))


def spelled(hand: Values) -> str:
    """'A,7'."""
    return ",".join("A" if value == ACE else str(value) for value in hand)
