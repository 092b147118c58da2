"""A player's turns beside perfect play: what the choices cost, and what the dice gave or took."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

from .rules import ROLLS, Turn, Yahtzee
from .scorecard import Card
from .solver import Choice, Position, given_away, ranked
from .table import expected_total


class Decision(NamedTuple):
    round: int
    position: Position
    played: Choice
    best: Choice
    cost: float
    luck: float  # by how much the roll before it raised the expected score

    @property
    def roll(self) -> int:
        return ROLLS - self.position.rolls_left


@dataclass(frozen=True)
class Review:
    """The first expected score, less `lost`, plus `luck`, is the last."""

    expected: list[float]  # the final score to expect, at the start and after each turn
    decisions: list[Decision]

    @property
    def lost(self) -> float:
        return sum(decision.cost for decision in self.decisions)

    @property
    def luck(self) -> float:
        return sum(decision.luck for decision in self.decisions)

    @property
    def mistakes(self) -> list[Decision]:
        """The costliest first."""
        return sorted((d for d in self.decisions if d.cost), key=lambda decision: -decision.cost)


def review_of(game: Yahtzee, seat: int) -> Review:
    """Over the turns that this seat has scored so far."""
    cards = game.histories[seat]
    decisions = [
        decision
        for done, turn in enumerate(game.turns_of(seat))
        for decision in _decisions(done + 1, cards[done], turn)
    ]
    return Review([expected_total(card) for card in cards], decisions)


def _decisions(round: int, card: Card, turn: Turn) -> Iterator[Decision]:
    expected = expected_total(card)
    for roll, throw in enumerate(turn.throws, 1):
        position = Position(card, throw.dice, ROLLS - roll)
        played: Choice = turn.box if roll == len(turn.throws) else throw.kept
        moves = ranked(position)
        best = next(iter(moves))
        luck = moves[best] - expected
        yield Decision(round, position, played, best, given_away(moves, played), luck)
        expected = moves[played]
