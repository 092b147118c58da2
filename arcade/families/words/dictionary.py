"""The built-in words: answers to set, and a dictionary to check guesses against."""

import re
from bisect import bisect_left
from functools import cache
from typing import Literal

from arcade.kit.assets import asset


def answers(level: Literal["common", "hard"]) -> list[str]:
    """Words fit to be set, in alphabetical order. The two levels share none."""
    return asset(f"words/{level}.txt").read_text("ascii").split()


@cache
def _dictionary() -> bytes:
    """Searched as it is: as a set of strings it would take ten times the memory."""
    return asset("words/dictionary.txt").read_bytes()


def of_length(letters: int) -> list[str]:
    """Every word in the dictionary that has so many letters, in alphabetical order."""
    return sorted(re.findall(rf"\b[a-z]{{{letters}}}\b", _dictionary().decode()))


def anagrams(letters: str) -> list[str]:
    """Every word in the dictionary that is made of just these small letters."""
    lines, wanted = _dictionary(), sorted(letters)

    def words_at(offset: int) -> list[str]:
        start, end = lines.rfind(b"\n", 0, offset) + 1, lines.find(b"\n", offset)
        return lines[start:end].decode().split()

    offset = bisect_left(range(len(lines) - 1), wanted, key=lambda at: sorted(words_at(at)[0]))
    words = words_at(offset)
    return words if sorted(words[0]) == wanted else []
