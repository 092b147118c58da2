"""Hangman's rules: a game is five words, and each allows so many wrong guesses."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.word_letters import JOINERS, alphabet_for, capitals, key_of, keys_of

WORDS_A_GAME = 5
FOR_THE_WORD = 40
FOR_A_SPARE_STEP = 10
FOR_A_LETTER_SKIPPED = 10
HINT_COST = 25


class Move(NamedTuple):
    kind: Literal["letter", "word", "hint", "next"]
    text: str = ""


@dataclass(frozen=True)
class Round:
    """One word. Letters are held as their keys: small, and without accents."""

    word: str
    steps: int
    guessed: str = ""
    hinted: str = ""
    wrong_words: tuple[str, ...] = ()
    named: bool = False  # whether the whole word was typed

    @property
    def hidden(self) -> list[str]:
        """The letters that neither a guess nor a hint has shown."""
        return sorted(set(keys_of(self.word)).difference(self.guessed, self.hinted))

    @property
    def wrong_letters(self) -> list[str]:
        return [letter for letter in self.guessed if letter not in keys_of(self.word)]

    @property
    def misses(self) -> int:
        return len(self.wrong_letters) + len(self.wrong_words)

    @property
    def steps_left(self) -> int:
        return self.steps - self.misses

    @property
    def is_won(self) -> bool:
        return self.named or not self.hidden

    @property
    def is_over(self) -> bool:
        return self.is_won or not self.steps_left

    @property
    def worth(self) -> int:
        """What the word brings if it is found with no further miss or hint."""
        # The last letter earns no bonus, or it would pay to type out every word.
        skipped = len(self.hidden) - 1 if self.named else 0
        earned = FOR_THE_WORD + FOR_A_SPARE_STEP * self.steps_left + FOR_A_LETTER_SKIPPED * skipped
        return max(earned - HINT_COST * len(self.hinted), 0)

    @property
    def points(self) -> int:
        return self.worth if self.is_won else 0


@dataclass(frozen=True)
class Hangman:
    seed: int
    rounds: tuple[Round, ...]
    at: int = 0
    note: str = ""  # about the list that the words came from

    @property
    def round(self) -> Round:
        return self.rounds[self.at]

    @property
    def finished(self) -> list[Round]:
        return [round for round in self.rounds if round.is_over]

    @property
    def found(self) -> int:
        return sum(round.is_won for round in self.rounds)

    @property
    def score(self) -> int:
        return sum(round.points for round in self.rounds)

    @property
    def is_over(self) -> bool:
        return self.rounds[-1].is_over

    @property
    def alphabet(self) -> str:
        return alphabet_for(self.round.word, (round.word for round in self.rounds))


def start(pool: Sequence[str], steps: int, seed: int) -> Hangman:
    words = Chance(seed, "words").sample(pool, WORDS_A_GAME)
    return Hangman(seed, tuple(Round(word, steps) for word in words))


def apply(game: Hangman, move: Move) -> Hangman:
    if move.kind == "next":
        if game.is_over or not game.round.is_over:
            raise Refused("There is no next word now.")
        return replace(game, at=game.at + 1)
    if game.round.is_over:
        raise Refused("This word is over. Enter brings the next.")
    after = {"letter": _guess_letter, "word": _guess_word, "hint": _hint}[move.kind](
        game, move.text
    )
    return replace(game, rounds=(*game.rounds[: game.at], after, *game.rounds[game.at + 1 :]))


def _guess_letter(game: Hangman, typed: str) -> Round:
    round, letter = game.round, key_of(typed)
    if not typed.isalpha():
        kind = "a digit, " if typed.isdigit() else ""
        raise Refused(f'"{typed}" is {kind}not a letter. No step lost.')
    if letter not in game.alphabet:
        raise Refused(f"{capitals(typed)} is not in this word's alphabet. No step lost.")
    if letter in round.guessed + round.hinted:
        was = "tried, and is not in the word" if letter in round.wrong_letters else "in the word"
        raise Refused(f"{capitals(letter)} is already {was}. No step lost.")
    return replace(round, guessed=round.guessed + letter)


def _guess_word(game: Hangman, typed: str) -> Round:
    round, keys = game.round, keys_of(typed)
    # Case folding lets STRASSE be typed for Straße.
    if keys_of(typed.casefold()) == keys_of(round.word.casefold()) or keys == keys_of(round.word):
        return replace(round, named=True)
    if not keys or not all(c.isalpha() or c in JOINERS for c in typed):
        raise Refused("A word has only letters. No step lost.")
    if keys in round.wrong_words:
        raise Refused(f"{capitals(keys)} is already tried. No step lost.")
    return replace(round, wrong_words=(*round.wrong_words, keys))


def _hint(game: Hangman, _: str) -> Round:
    """The next hidden letter in an order that the seed fixes, so a daily's hints are alike."""
    round = game.round
    order = Chance(game.seed, "hint", game.at).shuffled(sorted(set(keys_of(round.word))))
    return replace(round, hinted=round.hinted + min(round.hidden, key=order.index))
