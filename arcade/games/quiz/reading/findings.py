"""What the reader has to say besides the questions."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from arcade.kit.text import shorten


class Skip(NamedTuple):
    line: int
    reason: str


@dataclass
class Findings:
    assumed: list[str] = field(default_factory=list)  # short sentences
    skipped: list[Skip] = field(default_factory=list)

    def assume(self, sentence: str) -> None:
        self.assumed.append(sentence)

    def skip(self, line: int, reason: str) -> None:
        self.skipped.append(Skip(line, reason))


def quote(text: str) -> str:
    """A piece of the file, fit for a message."""
    return f'"{shorten(" ".join(text[:200].split()), 36)}"'


def lines_named(numbers: Sequence[int]) -> str:
    """'line 4', 'lines 4, 7, 9 and 12 more'."""
    more = f" and {len(numbers) - 3:,} more" if len(numbers) > 3 else ""
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:3]))}{more}"
