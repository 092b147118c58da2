"""What a player carries from game to game: facts, which are only added, and decks to study."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple, TypeAlias

# The facts under one key, oldest first, each as its day and its JSON value.
Facts: TypeAlias = Sequence[tuple[int, Any]]

_NIGHT = timedelta(hours=4)  # A sitting after midnight belongs to the evening.


def today() -> int:
    """The number of the day on the player's own calendar. It turns at 04:00."""
    return (datetime.now() - _NIGHT).toordinal()


def end_of(day: int) -> float:
    """When the day turns, as `time.time` counts."""
    return (datetime.fromordinal(day + 1) + _NIGHT).timestamp()


class Kind(NamedTuple):
    """One kind of progress, such as stars or cards, and how it follows from its facts.

    `work_out` gives a key's summary, as JSON data, from its facts and today's number. It must
    take an earlier summary for a fact to start from, and pass over any value that makes no sense.
    """

    prefix: str  # of its keys
    work_out: Callable[[Facts, int], Any]
    # The day on which a card is asked again. A card's summary is a list with its first day third.
    due: Callable[[Any], int] = lambda summary: 0

    def fact(self, name: str, value: Any, *, amends: bool = False) -> "Fact":
        return Fact(self, self.prefix + name, value, amends)


class Fact(NamedTuple):
    """Something that a player has done: an answer to a card, a win of a level, a drill's try."""

    kind: Kind
    key: str
    value: Any
    amends: bool  # whether it withdraws the last fact that this arcade added under its key


class NewCards(NamedTuple):
    """Those of one deck."""

    left: int
    begun_today: int

    def waiting(self, allowance: int) -> int:
        return max(min(self.left, allowance - self.begun_today), 0)


class Due(NamedTuple):
    """How many cards are due or overdue. One that stands in two decks counts once in `total`."""

    total: int
    by_deck: Mapping[str, int]
    new: Mapping[str, NewCards] = {}


class Memory(NamedTuple):
    """One player's, for one game. The defaults are those of a game that must use none."""

    # The summaries by name: all of a kind, or with a second argument just that name's.
    read: Callable[..., Mapping[str, Any]] = lambda kind, name=None: {}
    add: Callable[[Iterable[Fact]], None] = lambda facts: None
    # How many facts of a kind stand on each day. Those that only withdraw one are not counted.
    days: Callable[[Kind], Mapping[int, int]] = lambda kind: {}
    # The name of each deck that is studied, with the stamp of its copy.
    decks: Callable[[], Mapping[str, str]] = dict
    copy: Callable[[str], Any] = lambda deck: None
    # Takes a name, a stamp, a copy as JSON data, and the keys of each card.
    keep_deck: Callable[[str, str, Any, Sequence[Sequence[str]]], None] = lambda *deck: None
    drop_deck: Callable[[str], None] = lambda deck: None
    # None until the decks have been read and kept again, as after a restore or a jump of the clock.
    due: Callable[[], Due | None] = lambda: Due(0, {})


NO_MEMORY = Memory()
