"""The best guesses, and the skill and luck of any guess. It is given clues, never the word."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from heapq import nsmallest
from itertools import starmap
from math import ceil, log2
from operator import mul
from typing import NamedTuple

from arcade.kit.job import tracked

from . import vocabulary
from .clues import LETTERS, TRIES, Clue, Clues, fitting, mark

_BEST = 10
# A hit saves a guess. At this price, trying one of three words is as good as telling all three
# apart with a fourth, as it is: either way it takes two guesses on average.
_BITS_FOR_A_HIT = 2
_MOST_PAIRS = 12_000_000  # of a guess and a word; only a huge list of one's own has more


class Position(NamedTuple):
    """All that the player knows."""

    clues: Clues = ()
    hard: bool = False
    own_words: tuple[str, ...] = ()

    @property
    def left(self) -> tuple[str, ...]:
        """The answers that still fit."""
        return fitting(self.own_words or vocabulary.answers(), self.clues)

    def after(self, clue: Clue) -> "Position":
        return self._replace(clues=(*self.clues, clue))


class Rated(NamedTuple):
    guess: str
    expected_left: float
    may_win: bool

    def lacks_only_a_chance(self, best: "Rated") -> bool:
        """Whether it narrows the field as well as the best guess, but cannot be the word."""
        return best.may_win and not self.may_win and self.expected_left <= best.expected_left


@lru_cache(maxsize=64)
def best_guesses(position: Position) -> list[Rated]:
    """Those that leave the fewest words on average, best first. Some word must fit."""
    is_opening = not (position.clues or position.own_words)
    return best_of(vocabulary.openings() if is_opening else _worth_trying(position), position.left)


def best_of(guesses: Iterable[str], left: tuple[str, ...]) -> list[Rated]:
    """Among equals, one that may win comes first, and then the one that was given first."""
    splits, possible = Splits(left), set(left)
    rated = (
        Rated(guess, splits.expected_left(guess), guess in possible)
        for guess in tracked(guesses, "Trying guesses")
    )
    return nsmallest(_BEST, rated, key=lambda each: (each.expected_left, not each.may_win))


def _worth_trying(position: Position) -> tuple[str, ...]:
    if len(position.clues) >= TRIES - 1:
        return position.left
    is_latin = all(word.isascii() for word in position.own_words)
    guesses = tuple(dict.fromkeys(position.own_words + vocabulary.fit_to_suggest() * is_latin))
    if position.hard:
        guesses = fitting(guesses, position.clues)
    tried = {clue.guess for clue in position.clues if not clue.is_hit}
    step = ceil(len(guesses) * len(position.left) / _MOST_PAIRS)
    return tuple(guess for guess in guesses[::step] if guess not in tried)


def rate(position: Position, guess: str) -> Rated:
    return Rated(guess, Splits(position.left).expected_left(guess), guess in position.left)


def skill(position: Position, guess: str) -> int:
    """From 0 to 100: the progress that it promises, as a share of the best guess's."""
    left = position.left
    if len(position.clues) == TRIES - 1:
        return 100 * (guess in left)
    best = best_guesses(position)[0].guess
    return min(round(100 * _progress(guess, left) / _progress(best, left)), 100)


def _progress(guess: str, left: tuple[str, ...]) -> float:
    """The information in its marks, on average, in bits; and something for the chance to win."""
    sizes = Counter(mark(guess, word) for word in left).values()
    bits = sum(size * log2(len(left) / size) for size in sizes)
    return (bits + _BITS_FOR_A_HIT * (guess in left)) / len(left)


def luck(position: Position, clue: Clue) -> int:
    """From 0 to 100: the share of the answers with which this guess would have done worse.

    Those with which it would have done just as well count half, so 50 is average.
    """
    results = [Clue(clue.guess, mark(clue.guess, word)) for word in position.left]
    to_find = {each: 0 if each.is_hit else size for each, size in Counter(results).items()}
    worse = sum(to_find[each] > to_find[clue] for each in results)
    alike = sum(to_find[each] == to_find[clue] for each in results)
    return round(100 * (worse + alike / 2) / len(results))


def played_by_coach(position: Position, word: str) -> Iterator[Position]:
    """The position after each of the coach's guesses. The word serves only to mark them."""
    while len(position.clues) < TRIES:
        guess = best_guesses(position)[0].guess
        yield (position := position.after(Clue(guess, mark(guess, word))))
        if guess == word:
            return


class Splits:
    """How a guess splits a set of words by their marks, worked out for all the words at once.

    The marks on one letter of a guess depend only on where that letter stands in the guess and in
    the word. Five marks, as a number in base 3, fit a byte. So for each letter and its places there
    is a row with a byte for each word. A guess's marks are its rows, added as big integers.
    """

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
