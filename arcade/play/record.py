"""A game's first state and its moves. Saves, replays and reviews are all made from it."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Generic

from arcade.play.rules import Move, Rules, State


@dataclass
class Record(Generic[State, Move]):
    rules: Rules[State, Move]
    first: State
    moves: list[Move]
    state: State  # where the moves lead

    @classmethod
    def starting_at(cls, rules: Rules[State, Move], first: State) -> "Record[State, Move]":
        return cls(rules, first, [], first)

    def add(self, move: Move) -> None:
        """Make a move. Raises Refused, and then changes nothing."""
        self.state = self.rules.apply(self.state, move)
        self.moves.append(move)

    def states(self) -> Iterator[State]:
        """The first state, and then the state after each move."""
        yield (state := self.first)
        for move in self.moves:
            yield (state := self.rules.apply(state, move))

    def steps(self) -> Iterator[tuple[State, Move]]:
        """Each move, after the state in which it was made."""
        return zip(self.states(), self.moves, strict=False)
