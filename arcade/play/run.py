"""One playing of a game, from its first move to its outcome."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field


@dataclass
class Run:
    id: str
    game: str
    options: dict[str, str]
    variant: str
    slot: str
    seed: int
    seed_chosen: bool = False
    daily: str = ""  # the UTC date of a daily game
    coached: bool = False
    moved: bool = False  # whether the player has made a move


@dataclass(frozen=True)
class Outcome:
    """How a game stands, taken as its end."""

    score: int
    headline: str = ""  # a few words, at most 30 cells: "Level 4, 61%", "You win"
    facts: Sequence[tuple[str, str]] = ()  # up to six labels and values, 30 cells a pair
    tallies: Mapping[str, float] = field(default_factory=dict)  # kept for the statistics
    mark: str = ""  # one word for why it does not rank, such as "versus"
