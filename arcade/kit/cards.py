"""Playing cards as two-character codes: `ah` is the ace of hearts, `td` the ten of diamonds."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS = "a23456789tjqk"
SUITS = "cdhs"
DECK: Cards = tuple(rank + suit for suit in SUITS for rank in RANKS)

_RANK_WORDS = "ace two three four five six seven eight nine ten jack queen king"
RANK_NAMES = dict(zip(RANKS, _RANK_WORDS.split(), strict=True))
SUIT_NAMES = {"c": "clubs", "d": "diamonds", "h": "hearts", "s": "spades"}
SUIT_SIGNS = {"c": "♣", "d": "♦", "h": "♥", "s": "♠"}


def rank_number(card: Card) -> int:
    """1 for an ace, up to 13 for a king."""
    return RANKS.index(card[0]) + 1


def rank_label(card: Card) -> str:
    """The rank as a card's corner shows it."""
    return "10" if card[0] == "t" else card[0].upper()


def is_red(card: Card) -> bool:
    return card[1] in "dh"


def label(card: Card) -> str:
    """'10♦'."""
    return rank_label(card) + SUIT_SIGNS[card[1]]


def labels(cards: Iterable[Card]) -> str:
    """'Q♠ 10♦'."""
    return " ".join(map(label, cards))


def full_name(card: Card) -> str:
    """'ten of diamonds'."""
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def parse_cards(words: Iterable[str]) -> Cards:
    """Different cards of one deck, from codes as a person types them."""
    cards: list[Card] = []
    for word in words:
        card = word.lower().replace("10", "t")
        if card not in DECK:
            cure = "Write a rank and a suit, as in ah, td or 7c."
            raise BadInput(f'"{shorten(word, 20)}" is no card. {cure}')
        if card in cards:
            raise BadInput(f"the {full_name(card)} is there twice. A deck has one of each card.")
        cards.append(card)
    return tuple(cards)


@dataclass(frozen=True)
class Shoe:
    """Shuffled cards, where they were cut, and how many have been dealt."""

    cards: Cards
    cut: int = 0
    dealt: int = 0

    @classmethod
    def shuffled(cls, chance: Chance, decks: int = 1) -> "Shoe":
        return cls(tuple(chance.shuffled(DECK * decks)))

    @property
    def left(self) -> int:
        return len(self.cards) - self.dealt

    def deal(self, count: int = 1) -> tuple[Cards, "Shoe"]:
        """The next cards, from the cut on and round past the bottom, and the shoe after that."""
        if not 0 <= count <= self.left:
            raise ValueError(f"cannot deal {count} cards of {self.left}")
        first = self.cut + self.dealt
        cards = tuple(self.cards[(first + n) % len(self.cards)] for n in range(count))
        return cards, replace(self, dealt=self.dealt + count)
