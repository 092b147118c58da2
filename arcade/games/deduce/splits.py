"""How a guess splits a set of words by their marks, worked out for all the words at once.

The marks on one letter of a guess depend only on where that letter stands in the guess and in the
word. Five marks, as a number in base 3, fit a byte. So for each letter and its places there is a
row with a byte for each word, and a guess's marks are the sum of its rows, added as big integers.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache
from itertools import starmap
from operator import mul

from .clues import LETTERS, mark


def _places(letter: str, word: str) -> int:
    """Where the letter stands, as bits."""
    return sum(1 << place for place, each in enumerate(word) if each == letter)


@cache
def _letters_in(guess: str) -> list[tuple[str, int]]:
    places = dict.fromkeys(guess, 0)
    for place, letter in enumerate(guess):
        places[letter] += 1 << place
    return [*places.items()]


@cache
def _marks_table(in_guess: int) -> bytes:
    """For `bytes.translate`: from a letter's places in a word to its marks in the guess."""

    def spelled(places: int, filler: str) -> str:
        return "".join("x" if places >> place & 1 else filler for place in range(LETTERS))

    marks = (mark(spelled(in_guess, "-"), spelled(in_word, "+")) for in_word in range(2**LETTERS))
    return bytes(int(digits, 3) for digits in marks).ljust(256)


class Splits:
    def __init__(self, words: Sequence[str]) -> None:
        self._count = len(words)

        @cache
        def places_in_words(letter: str) -> bytes:
            return bytes(_places(letter, word) if letter in word else 0 for word in words)

        @cache
        def row(letter: str, in_guess: int) -> int:
            return int.from_bytes(places_in_words(letter).translate(_marks_table(in_guess)))

        self._row = row

    def marks(self, guess: str) -> bytes:
        """The guess's marks against each word, as numbers."""
        return sum(starmap(self._row, _letters_in(guess))).to_bytes(self._count)

    def expected_left(self, guess: str) -> float:
        """How many of the words will still fit after this guess, on average."""
        sizes = Counter(self.marks(guess)).values()
        return int(sum(map(mul, sizes, sizes))) / self._count
