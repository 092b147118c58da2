"""How a guess is marked, and what follows from its marks."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from arcade.kit.letters import capitals

LETTERS, TRIES = 5, 6
ABSENT, ELSEWHERE, IN_PLACE = "012"

_PLACES = ("first", "second", "third", "fourth", "last")
_NUMBERS = ("no", "one", "two", "three", "four", "five")


class Clue(NamedTuple):
    guess: str
    marks: str  # a digit for each letter

    @property
    def is_hit(self) -> bool:
        return self.marks == IN_PLACE * LETTERS


Clues: TypeAlias = tuple[Clue, ...]


def mark(guess: str, word: str) -> str:
    """Letters in place are marked first, then others from the left while copies are to spare."""
    spare = [wanted for letter, wanted in zip(guess, word, strict=True) if letter != wanted]
    marks = ""
    for letter, wanted in zip(guess, word, strict=True):
        if letter == wanted:
            marks += IN_PLACE
        elif letter in spare:
            spare.remove(letter)
            marks += ELSEWHERE
        else:
            marks += ABSENT
    return marks


@lru_cache(maxsize=64)
def fitting(words: tuple[str, ...], clues: Clues) -> tuple[str, ...]:
    """The words that would have given just these clues."""
    for guess, marks in clues:
        words = tuple(word for word in words if mark(guess, word) == marks)
    return words


def objection(clue: Clue, word: str) -> str:
    """What the clue says that this word goes against; empty if they agree."""
    for place, letter, sign, other in zip(_PLACES, *clue, word, strict=True):
        if sign == IN_PLACE and other != letter:
            return f"the {place} letter is {capitals(letter)}"
    for letter in clue.guess:
        signs = [sign for each, sign in zip(*clue, strict=True) if each == letter]
        copies = len(signs) - signs.count(ABSENT)
        amount = f"{_NUMBERS[copies]} {capitals(letter)}{'s' * (copies > 1)}"
        if word.count(letter) < copies:
            return f"the word has at least {amount}"
        if word.count(letter) > copies and ABSENT in signs:
            return f"the word has {'only ' * bool(copies)}{amount}"
    for place, letter, sign, other in zip(_PLACES, *clue, word, strict=True):
        if sign != IN_PLACE and other == letter:
            return f"the {place} letter is not {capitals(letter)}"
    return ""


def best_marks(clues: Iterable[Clue]) -> dict[str, str]:
    """Each letter that has been tried, with the highest mark that it has had."""
    return dict(sorted(pair for clue in clues for pair in zip(*clue, strict=True)))


def found_at(clues: Iterable[Clue], place: int) -> str:
    """The letter that is known to stand in this place; empty if none is."""
    return next((guess[place] for guess, marks in clues if marks[place] == IN_PLACE), "")


def ruled_out_at(clues: Sequence[Clue], place: int) -> list[str]:
    """The letters of the word that are known not to stand in this place."""
    best = best_marks(clues)
    tried = {guess[place] for guess, marks in clues if marks[place] != IN_PLACE}
    return sorted(letter for letter in tried if best[letter] != ABSENT)
