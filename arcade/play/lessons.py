"""How a player has lately done on each topic, such as a cell of a chart, kept in their memory."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeAlias

from arcade.play.rules import Memory

# For each topic its latest tries, oldest first, as in "..x.".
History: TypeAlias = Mapping[str, str]

TRIES_KEPT = 10
_RIGHT, _WRONG = ".", "x"
_PREFIX = "tries:"


def history_in(memory: Memory) -> History:
    return {key.removeprefix(_PREFIX): tries for key, tries in memory(_PREFIX).items()}


def noted(tries: Iterable[tuple[str, bool]]) -> dict[str, object]:
    """The changes to the memory for these topics, each with whether the player got it right."""
    marks: dict[str, str] = defaultdict(str)
    for topic, was_right in tries:
        marks[topic] += _RIGHT if was_right else _WRONG
    return {_PREFIX + topic: partial(_appended, new) for topic, new in marks.items()}


def _appended(new: str, old: str | None) -> str:
    return ((old or "") + new)[-TRIES_KEPT:]


def error_rate(tries: str) -> float:
    return tries.count(_WRONG) / len(tries)


def need(tries: str) -> float:
    """How much a topic needs practice: 1 for a miss, halved by each try since."""
    return sum(0.5**age for age, mark in enumerate(reversed(tries)) if mark == _WRONG)
