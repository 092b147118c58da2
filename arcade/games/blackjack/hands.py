"""The words that the rules and the coach share: values, totals, actions and the house."""

from collections.abc import Iterable
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import Card, rank_number
from arcade.kit.text import plural

from .options import BlackjackOptions

Values: TypeAlias = tuple[int, ...]  # a card's value is 1 for an ace, 10 for any picture

ACE, TEN = 1, 10
MOST_HANDS = 4
UPCARDS = (*range(2, TEN + 1), ACE)  # in the order of a chart


class Action(StrEnum):
    """What a player can do with a hand."""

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
    pays: str = "3:2"  # for a blackjack
    surrender: bool = True
    double_after_split: bool = True

    @classmethod
    def of(cls, options: BlackjackOptions) -> "House":
        return cls(
            options.decks,
            options.hit_soft_17,
            options.rules == "duel",
            options.pays,
            not options.no_surrender,
            not options.no_double_after_split,
        )

    @property
    def blackjack_odds(self) -> Fraction:
        return Fraction(self.pays.replace(":", "/"))

    def limits(self) -> list[str]:
        """What it does not allow, in words."""
        rules = {"No surrender": self.surrender, "No double after split": self.double_after_split}
        return [words for words, is_allowed in rules.items() if not is_allowed]

    def in_words(self) -> str:
        """The rules that bear on a decision."""
        dealer = f"Dealer {'hits' if self.hits_soft_17 else 'stands on'} soft 17"
        return " · ".join([plural(self.decks, "deck"), dealer, *self.limits()])

    def openings(self, hand: Values) -> tuple[Action, ...]:
        """What a player with chips to spare may do, if this is the only hand on the table."""
        is_fresh = len(hand) == 2 and not self.duel
        allowed = {
            Action.STAND: True,
            Action.HIT: True,
            Action.DOUBLE: is_fresh,
            Action.SPLIT: is_fresh and is_pair(hand),
            Action.SURRENDER: is_fresh and self.surrender,
        }
        return tuple(action for action, may in allowed.items() if may)

    def policy(self, against: int) -> "Policy":
        """How the dealer plays against a total."""
        return Policy(against + 1, False) if self.duel else Policy(17, self.hits_soft_17)


class Policy(NamedTuple):
    """When the dealer draws."""

    stands_on: int
    hits_it_soft: bool

    def draws(self, hand: Values) -> bool:
        return total(hand) < self.stands_on + (self.hits_it_soft and is_soft(hand))


class Situation(NamedTuple):
    """All that the coach may know about a choice: no hidden card is in it."""

    house: House
    hand: Values
    upcard: int
    actions: tuple[Action, ...]  # those that are allowed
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
