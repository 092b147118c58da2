"""The built-in words: those that are set, those that may be guessed, and the coach's."""

from functools import cache

from arcade.families.words.dictionary import of_length
from arcade.kit.assets import asset

from .clues import LETTERS


@cache
def answers() -> tuple[str, ...]:
    """In their frozen order, which seeds and dates index."""
    return _read("answers.txt")


@cache
def dictionary() -> frozenset[str]:
    return frozenset(of_length(LETTERS))


@cache
def fit_to_suggest() -> tuple[str, ...]:
    """The dictionary without its slurs and obscenities. The familiar words come first."""
    return (*sorted(answers()), *sorted(dictionary().difference(answers(), _read("unspoken.txt"))))


@cache
def openings() -> tuple[str, ...]:
    """The best first guesses, as `make assets` found them."""
    return _read("openings.txt")


def _read(name: str) -> tuple[str, ...]:
    return tuple(asset(f"deduce/{name}").read_text("ascii").split())
