"""The games that everyone gets on the same day."""

from collections.abc import Container
from datetime import UTC, date, datetime, timedelta

from arcade.kit.chance import Chance


def today() -> str:
    return datetime.now(UTC).date().isoformat()


def daily_seed(game: str, day: str) -> int:
    return Chance(0, "daily", game, day).below(10**9)


def streak(days_played: Container[str], day: str) -> int:
    """Days in a row with a daily game finished. It is not broken until a whole day is missed."""
    last = date.fromisoformat(day) - timedelta(day not in days_played)
    length = 0
    while (last - timedelta(length)).isoformat() in days_played:
        length += 1
    return length
