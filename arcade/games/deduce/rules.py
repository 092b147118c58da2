"""Deduce's rules: six guesses at a word of five letters."""

from dataclasses import dataclass, replace
from typing import TypeAlias

from arcade.families.words.options import read_list
from arcade.kit.errors import Refused
from arcade.kit.letters import alphabet_for, capitals, keys_of
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from . import vocabulary
from .clues import LETTERS, TRIES, Clue, Clues, mark, objection
from .options import DeduceOptions
from .solver import Position

FOR_THE_WORD = FOR_A_SPARE_GUESS = 100


@dataclass(frozen=True)
class Spell:
    """Put these letters on the open line, in place of those that are there."""

    letters: str


@dataclass(frozen=True)
class Guess:
    word: str
    is_known: bool  # whether the dictionary or the player's list had it at the time


Move: TypeAlias = Spell | Guess


@dataclass(frozen=True)
class Deduce:
    """Words are held as their keys: small, and without accents."""

    word: str
    hard: bool = False
    own_words: tuple[str, ...] = ()
    clues: Clues = ()
    typed: str = ""

    @property
    def is_won(self) -> bool:
        return any(clue.is_hit for clue in self.clues)

    @property
    def is_over(self) -> bool:
        return self.is_won or len(self.clues) == TRIES

    @property
    def score(self) -> int:
        return FOR_THE_WORD + FOR_A_SPARE_GUESS * (TRIES - len(self.clues)) if self.is_won else 0

    @property
    def alphabet(self) -> str:
        return alphabet_for(self.word, self.own_words)

    @property
    def position(self) -> Position:
        """The game without its word."""
        return Position(self.clues, self.hard, self.own_words)


def start(options: DeduceOptions, seed: int) -> Deduce:
    listed = read_list(options).words if options.words else ()
    own_words = tuple(dict.fromkeys(map(keys_of, listed)))
    answers = own_words or vocabulary.answers()
    return Deduce(answers[seed % len(answers)], options.hard, own_words)


def guess(game: Deduce, word: str) -> Guess:
    """The move that tries this word."""
    return Guess(word, word in vocabulary.dictionary() or word in game.own_words)


def apply(game: Deduce, move: Move) -> Deduce:
    match move:
        case _ if game.is_over:
            raise Refused("The game is over.")
        case Spell(letters):
            if len(letters) > LETTERS:
                raise Refused("That is five letters. Enter tries them; Backspace takes one back.")
            if strange := [letter for letter in letters if letter not in game.alphabet]:
                raise Refused(f'"{capitals(strange[0])}" is not a letter of this alphabet.')
            return replace(game, typed=letters)
        case Guess(word):
            if fault := _fault(game, move):
                raise Refused(f"{fault}. No guess used.")
            return replace(game, clues=(*game.clues, Clue(word, mark(word, game.word))), typed="")


def _fault(game: Deduce, move: Guess) -> str:
    """Why the guess does not count; empty if it does."""
    if len(move.word) != LETTERS:
        return "A guess has five letters"
    if any(clue.guess == move.word for clue in game.clues):
        return f"{capitals(move.word)} is already tried"
    if not move.is_known:
        return f"{capitals(move.word)} is not in the dictionary"
    for clue in game.clues if game.hard else ():
        if known := objection(clue, move.word):
            return f"{capitals(clue.guess)} showed that {known}"
    return ""


def outcome(game: Deduce) -> Outcome:
    used = len(game.clues)
    spread = {f"found in:{n}": int(game.is_won and n == used) for n in range(1, TRIES + 1)}
    return Outcome(
        game.score,
        f"Found in {used} of {TRIES}" if game.is_won else "Not found",
        tallies={"won": int(game.is_won), **spread, **({"guesses": used} if game.is_won else {})},
        reached=f"in {used}" if game.is_won else "",
        always_kept=bool(game.clues),
        has_won=game.is_won,
        is_open_ended=True,
    )


def summary(game: Deduce) -> str:
    return f"{plural(len(game.clues), 'guess', 'guesses')} of {TRIES} used"


RULES = Rules(Deduce, Move, start, apply, outcome, summary)
