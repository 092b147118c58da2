"""What happens in the open. No event names a card that stayed hidden."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, TypeAlias

Seat: TypeAlias = int
Rank: TypeAlias = str

YOU: Seat = 0
NAMES = ("You", "Cat", "Fox", "Owl")  # by seat
BOOK = 4  # cards


@dataclass(frozen=True)
class Asked:
    seat: Seat
    target: Seat
    rank: Rank
    given: int


@dataclass(frozen=True)
class Fished:
    seat: Seat
    shown: Rank | None  # the rank, when it is the one asked for


@dataclass(frozen=True)
class Refilled:
    """An empty hand took a card from the pond."""

    seat: Seat


@dataclass(frozen=True)
class Booked:
    seat: Seat
    rank: Rank


Event: TypeAlias = Asked | Fished | Refilled | Booked


def last_ask(log: Sequence[Event]) -> Sequence[Event]:
    """The latest ask and all that followed from it; empty before the first."""
    starts = (index for index in reversed(range(len(log))) if isinstance(log[index], Asked))
    return log[next(starts, len(log)) :]


def asks_met(log: Sequence[Event], seat: Seat) -> tuple[int, int]:
    """How many of a player's asks got cards, and how many there were."""
    given = [event.given for event in log if isinstance(event, Asked) and event.seat == seat]
    return sum(map(bool, given)), len(given)


def from_version_1(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stored events without tags. Their fields tell them apart."""
    tags = {"target": "Asked", "shown": "Fished", "rank": "Booked"}
    log = [{next((tags[key] for key in tags if key in e), "Refilled"): e} for e in game["log"]]
    return {**game, "log": log}
