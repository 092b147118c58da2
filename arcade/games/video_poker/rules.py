"""Forty hands: bet five coins, hold any of five cards, and draw once."""

from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from arcade.kit.cards import Cards, Shoe
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused

from .hands import HAND_SIZE, Kind, kind_of
from .odds import ranked_holds, worth

HANDS = 40
BET = 5
STACK = HANDS * BET  # enough to play every hand without a win

Move: TypeAlias = Literal["deal", "draw"] | Cards  # cards are all those to be held


@dataclass(frozen=True)
class Deal:
    """A hand with its bet paid and its draw to come."""

    cards: Cards
    shoe: Shoe
    held: Cards = ()


@dataclass(frozen=True)
class Played:
    dealt: Cards
    held: Cards
    final: Cards
    best: Cards  # what the coach would have held
    cost: float  # the coins that the hold gave up on average; 0 for any that is as good

    @property
    def kind(self) -> Kind:
        return kind_of(self.final)

    @property
    def won(self) -> int:
        return BET * self.kind.value


@dataclass(frozen=True)
class Poker:
    seed: int
    coins: int = STACK
    deal: Deal | None = None
    played: tuple[Played, ...] = ()

    @property
    def is_over(self) -> bool:
        return len(self.played) == HANDS

    @property
    def hand_number(self) -> int:
        """The hand on the table, which stays there until the next is dealt."""
        return max(len(self.played) + bool(self.deal), 1)


def apply(poker: Poker, move: Move) -> Poker:
    if move == "deal":
        return _deal(poker)
    if not poker.deal:
        raise Refused("Press Enter to deal first.")
    if isinstance(move, tuple):
        held = tuple(card for card in poker.deal.cards if card in move)
        return replace(poker, deal=replace(poker.deal, held=held))
    played = _draw(poker.deal)
    return Poker(poker.seed, poker.coins + played.won, None, (*poker.played, played))


def _deal(poker: Poker) -> Poker:
    if poker.deal or poker.is_over:
        raise Refused("There is no hand to deal now.")
    cards, shoe = Shoe.shuffled(Chance(poker.seed, "hand", len(poker.played))).deal(HAND_SIZE)
    return replace(poker, coins=poker.coins - BET, deal=Deal(cards, shoe))


def _draw(deal: Deal) -> Played:
    fresh = iter(deal.shoe.deal(HAND_SIZE - len(deal.held))[0])
    final = tuple(card if card in deal.held else next(fresh) for card in deal.cards)
    best = ranked_holds(deal.cards)[0]
    cost = BET * (best.expected - worth(deal.cards, deal.held).expected)
    return Played(deal.cards, deal.held, final, best.cards, float(cost))
