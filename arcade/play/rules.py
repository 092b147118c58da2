"""What a game is, apart from how it looks: a state, moves, and what follows from them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from arcade.kit.memory import NO_MEMORY, Fact, Memory


class Finite(Protocol):
    """All that the frame reads of a state."""

    @property
    def is_over(self) -> bool: ...


State = TypeVar("State", bound=Finite)
Move = TypeVar("Move")


class Seat(NamedTuple):
    """One player's part of an outcome."""

    label: str  # "Red", "Player 2", "Perfect"
    score: int
    tallies: Mapping[str, float] = {}
    is_person: bool = True
    is_named: bool = False  # whether the label is a player's name
    has_won: bool | None = None  # None if there was no contest, or it was not played out
    has_left: bool = False  # whether the others played on without them


class Outcome(NamedTuple):
    """How a game stands, taken as its end."""

    score: int
    headline: str = ""  # at most 30 cells: "Level 4, 61%", "You win"
    facts: Sequence[tuple[str, str]] = ()  # labels and values, 30 cells a pair; six in all
    tallies: Mapping[str, float] = {}  # kept for the statistics
    reached: str = ""  # for the top ten, at most 8 cells: "level 4"
    mark: str = ""  # why it does not rank, such as "versus"
    can_fall: bool = False  # If so, giving up does not rank: stopping while ahead would pay.
    always_kept: bool = False  # If so, giving up with no points is stored too, to count as a loss.
    seats: Sequence[Seat] = ()  # If given, each person's score and tallies are stored instead.
    has_won: bool = False  # for the ending's heading
    is_open_ended: bool = False  # If so, giving up is one way to finish, and enters the means.
    deal: int = 0  # its number, where that and not the seed tells one game from another


@dataclass(frozen=True)
class Rules(Generic[State, Move]):
    """Each game's rules.py has one, named RULES. Only `start` may read a file; the rest is pure."""

    state: type[State]
    move: Any  # the union of the moves' classes, each a frozen dataclass
    # From the game's options, a seed and, if it has `remember`, a Memory. It may raise BadInput.
    start: Callable[..., State]
    apply: Callable[[State, Move], State]  # raises Refused, with the reason, for an illegal move
    outcome: Callable[[State], Outcome]  # asked for at the end, and on giving up
    summary: Callable[[State], str]  # for the menu, in at most 30 cells: "level 4, 61%"
    # Each takes a stored state, as JSON data, from one version to the next.
    migrations: Sequence[Callable[[Any], Any]] = ()
    # The facts that a move adds to the player's memory, from the states around it.
    remember: Callable[[State, Move, State], Iterable[Fact]] | None = None
    # Those that say whether a choice was right. They come from any game, but from no advised move.
    grade: Callable[[State, Move, State], Iterable[Fact]] | None = None

    def first_state(self, options: Any, seed: int, memory: Memory = NO_MEMORY) -> State:
        return self.start(options, seed, memory) if self.remember else self.start(options, seed)

    @property
    def version(self) -> int:
        """The version of the states that these rules store."""
        return len(self.migrations) + 1
