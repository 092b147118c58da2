"""Positions as the solvers hold them: one short `bytes` each, so that a million fit in memory.

A card is a number, four times its rank plus its suit. A node is its parts with `JOIN` between:
the card that each home wants next, the cards held aside, and the columns. The columns are sorted,
so positions that differ only in their order are one.
"""

from collections.abc import Iterable
from typing import TypeAlias

from arcade.kit.cards import DECK, SUITS, Card, rank_number

from .building import fits, is_safe
from .caches import search_cache
from .position import Position

Node: TypeAlias = bytes
Hop: TypeAlias = tuple[int, int]  # a card, and where it goes: on another card, or one of these
TO_HOME, TO_CELL, TO_EMPTY_COLUMN = range(3)

JOIN = b"\xff"
NUMBERS = {card: 4 * rank_number(card) + SUITS.index(card[1]) for card in DECK}
CARDS = {number: card for card, number in NUMBERS.items()}
HIDDEN = 64  # is added to a card that lies face down
ALL_HIDDEN = bytes(card + HIDDEN for card in CARDS)
ALONE = [bytes([number]) for number in range(128)]
ALL_HOME = bytes(range(4 * 14, 4 * 15))
# The cards that fit on each card.
TAKES = {NUMBERS[under]: bytes(NUMBERS[c] for c in DECK if fits(c, under)) for under in DECK}


def numbered(cards: Iterable[Card]) -> bytes:
    return bytes(NUMBERS[card] for card in cards)


def wanted_home(position: Position) -> bytes:
    """The first part of a node."""
    return bytes(4 * (rank + 1) + suit for suit, rank in enumerate(position.home_ranks))


def with_card_home(wanted: bytes, card: int) -> bytes:
    return wanted.replace(ALONE[card], ALONE[card + 4])


@search_cache
def safe_cards(wanted: bytes) -> bytes:
    """Those of the wanted cards that can go home at no risk."""
    ranks = [card // 4 - 1 for card in wanted]
    return bytes(card for card in wanted if card in CARDS and is_safe(CARDS[card], ranks))
