"""The rules of Acey Deucey, for calls or for chips."""

from dataclasses import dataclass, replace
from itertools import count
from typing import TypeAlias

from arcade.kit.cards import DECK, Card, rank_number
from arcade.kit.chance import Chance
from arcade.kit.chips import BETS, STACK, after_betting, standing
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .options import AceyDeuceyOptions

ROUNDS = 20


@dataclass(frozen=True)
class Deal:
    """Turn up the next two cards."""


@dataclass(frozen=True)
class Call:
    """With stakes, yes is a bet and no is a pass."""

    between: bool
    bet: int = 0


Move: TypeAlias = Deal | Call


@dataclass(frozen=True)
class Round:
    low: Card
    high: Card
    third: Card  # face down until the call
    pairs: int = 0  # how many were dealt first, and thrown in
    call: Call | None = None

    @property
    def spread(self) -> int:
        return rank_number(self.high) - rank_number(self.low)

    @property
    def is_between(self) -> bool:
        return rank_number(self.low) < rank_number(self.third) < rank_number(self.high)

    @property
    def is_match(self) -> bool:
        return self.third[0] in (self.low[0], self.high[0])

    @property
    def is_right(self) -> bool:
        return self.call is not None and self.call.between == self.is_between

    @property
    def net(self) -> int:
        """The chips won."""
        bet = self.call.bet if self.call else 0
        return bet if self.is_between else -bet


@dataclass(frozen=True)
class AceyDeucey:
    seed: int
    stakes: bool
    rounds: tuple[Round, ...] = ()  # the last is on the table

    @property
    def round(self) -> int:
        return max(len(self.rounds), 1)

    @property
    def open(self) -> Round | None:
        """The round that waits for a call."""
        return self.rounds[-1] if self.rounds and not self.rounds[-1].call else None

    @property
    def called(self) -> tuple[Round, ...]:
        return self.rounds[:-1] if self.open else self.rounds

    @property
    def calls(self) -> int:
        """With stakes, a pass is no call."""
        return sum(not self.stakes or played.net != 0 for played in self.called)

    @property
    def wins(self) -> int:
        return sum(played.net > 0 if self.stakes else played.is_right for played in self.rounds)

    @property
    def chips(self) -> int:
        return STACK + sum(played.net for played in self.rounds)

    @property
    def score(self) -> int:
        return self.chips if self.stakes else self.wins

    @property
    def is_over(self) -> bool:
        return len(self.called) == ROUNDS or self.chips < BETS[0]


def deal(seed: int, number: int) -> Round:
    """A round from a full deck. A pair goes back, and the deck is shuffled again."""
    tries = (Chance(seed, "round", number, pairs).sample(DECK, 3) for pairs in count())
    pairs, cards = next((n, cards) for n, cards in enumerate(tries) if cards[0][0] != cards[1][0])
    low, high = sorted(cards[:2], key=rank_number)
    return Round(low, high, cards[2], pairs)


def start(options: AceyDeuceyOptions, seed: int) -> AceyDeucey:
    return AceyDeucey(seed, stakes=options.rules == "stakes")


def apply(game: AceyDeucey, move: Move) -> AceyDeucey:
    if game.is_over:
        raise Refused("The game is over.")
    match move:
        case Deal():
            if game.open:
                raise Refused("Make your call first.")
            return replace(game, rounds=(*game.rounds, deal(game.seed, len(game.rounds))))
        case Call(between, bet):
            if not game.open:
                raise Refused("Deal first: there are no cards to call.")
            if game.stakes and between:
                after_betting(game.chips, bet)
            elif bet:
                raise Refused("Chips can go only on a yes, in a game for stakes.")
            return replace(game, rounds=(*game.called, replace(game.open, call=move)))


def outcome(game: AceyDeucey) -> Outcome:
    rounds = len(game.called)
    if game.stakes:
        headline = f"{standing(game.chips)} after {plural(rounds, 'round')}"
    else:
        headline = f"{game.wins} of {plural(rounds, 'call')} right"
    facts = [("Bets won" if game.stakes else "Right calls", f"{game.wins} of {game.calls}")]
    tallies = {"rounds": rounds, "calls": game.calls, "wins": game.wins}
    is_ahead = game.chips > STACK if game.stakes else 2 * game.wins > rounds
    return Outcome(game.score, headline, facts, tallies, can_fall=game.stakes, has_won=is_ahead)


def summary(game: AceyDeucey) -> str:
    return f"round {game.round} of {ROUNDS}, {plural(game.score, 'chip' if game.stakes else 'win')}"


RULES = Rules(AceyDeucey, Move, start, apply, outcome, summary)
