"""How a player has lately done on each topic, such as a cell of a chart, kept in their memory."""

from collections.abc import Mapping
from typing import TypeAlias

from arcade.kit.memory import Facts, Kind

# For each topic its latest tries, oldest first, as in "..x.".
History: TypeAlias = Mapping[str, str]

TRIES_KEPT = 10
_RIGHT, _WRONG = ".", "x"


def _latest_tries(history: Facts, today: int) -> str:
    """A fact is whether the player got it right."""
    start = max((tries for _, tries in history if type(tries) is str), key=len, default="")
    marks = (_RIGHT if right else _WRONG for _, right in history if type(right) is bool)
    return (start + "".join(marks))[-TRIES_KEPT:]


TRIES = Kind("tries:", _latest_tries)


def error_rate(tries: str) -> float:
    return tries.count(_WRONG) / len(tries)


def need(tries: str) -> float:
    """How much a topic needs practice: 1 for a miss, halved by each try since."""
    return sum(0.5**age for age, mark in enumerate(reversed(tries)) if mark == _WRONG)
