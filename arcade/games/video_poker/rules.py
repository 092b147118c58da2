"""Forty hands: bet five coins, hold any of five cards, and draw once."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from arcade.families.drills.rules import TRIES
from arcade.kit.cards import Cards, Shoe
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.memory import Fact
from arcade.play.rules import Outcome, Rules

from .hands import FULL_PAY, HAND_SIZE, Kind, kind_of
from .holds import listed_hold, title_of
from .odds import best_holds
from .options import VideoPokerOptions

HANDS = 40
BET = 5
STACK = HANDS * BET  # enough to play every hand without a win


@dataclass(frozen=True)
class Deal:
    """Pay the bet, and take five cards."""


@dataclass(frozen=True)
class Hold:
    """Hold these cards, and no others."""

    cards: Cards


@dataclass(frozen=True)
class Draw:
    """Replace the cards that are not held, and take any win."""


Move: TypeAlias = Deal | Hold | Draw


@dataclass(frozen=True)
class OpenHand:
    """A hand with its bet paid and its draw to come."""

    cards: Cards
    shoe: Shoe
    held: Cards = ()


@dataclass(frozen=True)
class Played:
    dealt: Cards
    held: Cards
    final: Cards

    @property
    def kind(self) -> Kind:
        return kind_of(self.final)

    def won(self, pay_table: str) -> int:
        return BET * self.kind.pays(pay_table)


@dataclass(frozen=True)
class Poker:
    seed: int
    coins: int = STACK
    hand: OpenHand | None = None
    played: tuple[Played, ...] = ()
    pay_table: str = FULL_PAY

    @property
    def is_over(self) -> bool:
        return len(self.played) == HANDS

    @property
    def hand_number(self) -> int:
        """The hand on the table, which stays there until the next is dealt."""
        return max(len(self.played) + bool(self.hand), 1)


def start(options: VideoPokerOptions, seed: int) -> Poker:
    return Poker(seed, pay_table=options.pay_table)


def apply(poker: Poker, move: Move) -> Poker:
    match move, poker.hand:
        case Deal(), None if not poker.is_over:
            deck = Shoe.shuffled(Chance(poker.seed, "hand", len(poker.played)))
            return replace(poker, coins=poker.coins - BET, hand=OpenHand(*deck.deal(HAND_SIZE)))
        case Hold(cards), OpenHand() as hand:
            held = tuple(card for card in hand.cards if card in cards)
            return replace(poker, hand=replace(hand, held=held))
        case Draw(), OpenHand() as hand:
            played = _draw(hand)
            coins = poker.coins + played.won(poker.pay_table)
            return replace(poker, coins=coins, hand=None, played=(*poker.played, played))
        case Deal(), _:
            raise Refused("There is no hand to deal now.")
        case _:
            raise Refused("Press Enter to deal first.")


def _draw(hand: OpenHand) -> Played:
    fresh = iter(hand.shoe.deal(HAND_SIZE - len(hand.held))[0])
    final = tuple(card if card in hand.held else next(fresh) for card in hand.cards)
    return Played(hand.cards, hand.held, final)


def outcome(poker: Poker) -> Outcome:
    played, gain = poker.played, poker.coins - STACK
    headline = f"{'Up' if gain > 0 else 'Down'} {abs(gain):,} coins" if gain else "Broke even"
    if not played:
        return Outcome(poker.coins, headline, can_fall=True)
    best = max(played, key=lambda hand: hand.kind.value)
    made = Counter(f"made:{hand.kind.title}" for hand in played if hand.kind.value)
    facts = [
        ("Hands played", f"{len(played)} of {HANDS}"),
        ("Hands that paid", str(made.total())),
        ("Best hand", best.kind.title),
    ]
    tallies = {
        "hands": len(played),
        "bet": BET * len(played),
        "won": sum(hand.won(poker.pay_table) for hand in played),
        "biggest win": best.won(poker.pay_table),
        **made,
    }
    return Outcome(poker.coins, headline, facts, tallies, can_fall=True, has_won=gain > 0)


def summary(poker: Poker) -> str:
    return f"hand {poker.hand_number} of {HANDS}, {poker.coins:,} coins"


def grade(before: Poker, move: Move, _after: Poker) -> list[Fact]:
    """To follow the short list is no miss, even where the exact cards call for something else."""
    if not (before.hand and isinstance(move, Draw)):
        return []
    listed = listed_hold(before.hand.cards)
    right = (listed, *best_holds(before.hand.cards, before.pay_table))
    return [TRIES.fact(title_of(listed), before.hand.held in right)]


def _from_version_1(poker: dict[str, Any]) -> dict[str, Any]:
    """Version 1 called the open hand `deal`, and stored the coach's verdict on each played one."""
    poker["hand"] = poker.pop("deal")
    for played in poker["played"]:
        del played["best"], played["cost"]
    return poker


RULES = Rules(Poker, Move, start, apply, outcome, summary, [_from_version_1], grade=grade)
