"""A game of Blackjack at one moment: all that is saved."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from arcade.kit.cards import Cards, Shoe
from arcade.kit.chips import BETS

from .hands import Action, House, Situation, Values, is_natural, values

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


# What a chip gains. Stakes are in tens, so nothing is ever rounded.
_GAINS = {Result.WIN: 1, Result.PUSH: 0, Result.SURRENDER: -0.5, Result.LOSE: -1, Result.BUST: -1}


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

    def gain(self, house: House) -> int:
        """The chips that it has won, once it is settled."""
        assert self.result
        odds = house.blackjack_odds if self.result is Result.BLACKJACK else _GAINS[self.result]
        return int(self.stake * odds)


class Turn(NamedTuple):
    """A choice that the player faced, and the action taken."""

    round: int
    bet: int
    situation: Situation
    action: Action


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
    turns: tuple[Turn, ...] = ()

    @property
    def round(self) -> int:
        """The number of the round whose cards are on the table."""
        return max(len(self.rounds) + (self.phase is not Phase.BET), 1)

    @property
    def wins(self) -> int:
        return sum(result.is_win for settled in self.rounds for result in settled.results)

    @property
    def turns_this_round(self) -> list[Turn]:
        return [turn for turn in self.turns if turn.round == self.round]

    @property
    def is_dealers_turn(self) -> bool:
        return self.phase in (Phase.REVEAL, Phase.DEALER)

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


def from_version_1(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stored each turn as a decision, with the coach's verdict."""
    turns = game["turns"] = game.pop("decisions")
    for turn in turns:
        del turn["best"], turn["loss"]
        turn["action"] = turn.pop("move")
        turn["situation"]["actions"] = turn["situation"].pop("moves")
    return game
