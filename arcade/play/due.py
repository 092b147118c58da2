"""Calendars of what falls due on which day. The menu counts them without loading their game."""

from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from datetime import date
from typing import Any

PREFIX = "due/"  # of their keys in a game's memory; each holds pairs of a day and a count


def today() -> int:
    """The number of the day on the player's own calendar."""
    return date.today().toordinal()


def due_today(memory: Callable[[str], Mapping[str, Any]]) -> Counter[str]:
    """How much is due or overdue in each calendar, by its name."""
    counts, now = Counter[str](), today()
    for key, days in memory(PREFIX).items():
        with suppress(TypeError, ValueError):
            counts[key.removeprefix(PREFIX)] = sum(count for day, count in days if day <= now)
    return counts
