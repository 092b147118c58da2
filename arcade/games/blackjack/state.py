"""A game of Blackjack at one moment: all that is saved."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from arcade.kit.cards import Cards, Shoe
from arcade.kit.chips import BETS

from .hands import House, Move, Situation, Values, is_natural, values

ROUNDS = 25


class Phase(Enum):
    BET = auto()  # the last round's cards are still on the table
    INSURANCE = auto()
    PLAY = auto()
    REVEAL = auto()
    DEALER = auto()  # he draws, then settles the hands one by one


class Result(StrEnum):
    BLACKJACK = "blackjack"
    WIN = "win"
    PUSH = "push"
    SURRENDER = "surrender"
    LOSE = "lose"
    BUST = "bust"

    @property
    def is_win(self) -> bool:
        return self in (Result.BLACKJACK, Result.WIN)


# What comes back for every two chips staked. Stakes are even, so nothing is ever rounded.
_RETURNS = {Result.BLACKJACK: 5, Result.WIN: 4, Result.PUSH: 2, Result.SURRENDER: 1}


@dataclass(frozen=True)
class Hand:
    cards: Cards
    stake: int
    done: bool = False
    surrendered: bool = False
    result: Result | None = None

    @property
    def values(self) -> Values:
        return values(self.cards)

    @property
    def returned(self) -> int:
        return self.stake * _RETURNS.get(self.result, 0) // 2 if self.result else 0


class Decision(NamedTuple):
    """A choice that was made, and the coach's verdict once there is one."""

    round: int
    bet: int
    situation: Situation
    move: Move
    best: Move | None = None
    loss: float = 0.0  # in bets


class Round(NamedTuple):
    net: int  # chips won, insurance included
    results: tuple[Result, ...]


@dataclass(frozen=True)
class Blackjack:
    seed: int
    house: House
    shoe: Shoe
    chips: int  # not counting those on the table
    shuffles: int = 1
    phase: Phase = Phase.BET
    bet: int = 0
    insurance: int = 0
    dealer: Cards = ()  # the upcard first
    hands: tuple[Hand, ...] = ()
    rounds: tuple[Round, ...] = ()  # those that are settled
    decisions: tuple[Decision, ...] = ()

    @property
    def round(self) -> int:
        """The number of the round whose cards are on the table."""
        return max(len(self.rounds) + (self.phase is not Phase.BET), 1)

    @property
    def is_broke(self) -> bool:
        return not self.house.duel and self.chips < BETS[0]

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.BET and (len(self.rounds) == ROUNDS or self.is_broke)

    @property
    def active(self) -> int | None:
        """Which hand is being played."""
        return next((index for index, hand in enumerate(self.hands) if not hand.done), None)

    @property
    def hole_is_hidden(self) -> bool:
        return self.phase in (Phase.INSURANCE, Phase.PLAY, Phase.REVEAL)

    @property
    def has_blackjack(self) -> bool:
        return len(self.hands) == 1 and is_natural(self.hands[0].values)

    @property
    def insurance_returned(self) -> int:
        return 3 * self.insurance if is_natural(values(self.dealer)) else 0
