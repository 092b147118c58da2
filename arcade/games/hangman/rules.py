"""Hangman's rules: a game is five words, and each allows so many wrong guesses."""

from dataclasses import dataclass, replace
from typing import Any, TypeAlias

from arcade.families.words.options import pool_for
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.letters import JOINERS, alphabet_for, capitals, keys_of
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .options import KIDS_STEPS, HangmanOptions

WORDS_A_GAME = 5
FOR_THE_WORD = 40
FOR_A_SPARE_STEP = 10
FOR_A_LETTER_SKIPPED = 10
HINT_COST = 25


@dataclass(frozen=True)
class Letter:
    """Guess a letter."""

    key: str


@dataclass(frozen=True)
class Word:
    """Guess the whole word. It holds what `judge` made of the text."""

    text: str
    keys: str
    is_right: bool


@dataclass(frozen=True)
class Hint:
    """Reveal a letter."""


@dataclass(frozen=True)
class Next:
    """Go on to the next word."""


Move: TypeAlias = Letter | Word | Hint | Next


@dataclass(frozen=True)
class Round:
    """One word. Letters are held as their keys: small, and without accents."""

    word: str
    keys: str  # one for each letter; stored, so that a record keeps its own spelling rules
    steps: int
    guessed: str = ""
    hinted: str = ""
    wrong_words: tuple[str, ...] = ()
    named: bool = False  # whether the whole word was typed
    topic: str = ""

    @property
    def hidden(self) -> list[str]:
        """The letters that neither a guess nor a hint has shown."""
        return sorted(set(self.keys).difference(self.guessed, self.hinted))

    @property
    def wrong_letters(self) -> list[str]:
        return [letter for letter in self.guessed if letter not in self.keys]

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
        return alphabet_for(self.round.keys, (round.keys for round in self.rounds))


def start(options: HangmanOptions, seed: int) -> Hangman:
    pool = pool_for(options, rare=options.level == "hard")
    words = Chance(seed, "words").sample(pool.words, WORDS_A_GAME)
    steps = KIDS_STEPS if options.is_for_kids else options.steps
    rounds = tuple(
        Round(word, keys_of(word), steps, topic=pool.topics.get(word, "")) for word in words
    )
    return Hangman(seed, rounds, note=pool.note)


def judge(round: Round, text: str) -> Word:
    """The move for typing this as the whole word."""
    keys = keys_of(text)
    # Case folding lets STRASSE be typed for Straße.
    is_right = keys == round.keys or keys_of(text.casefold()) == keys_of(round.word.casefold())
    return Word(text, keys, is_right)


def apply(game: Hangman, move: Move) -> Hangman:
    match move:
        case Next():
            if game.is_over or not game.round.is_over:
                raise Refused("There is no next word now.")
            return replace(game, at=game.at + 1)
        case _ if game.round.is_over:
            raise Refused("This word is over. Enter brings the next.")
        case Letter(key):
            after = _guess_letter(game, key)
        case Word():
            after = _guess_word(game.round, move)
        case Hint():
            after = _hint(game)
    return replace(game, rounds=(*game.rounds[: game.at], after, *game.rounds[game.at + 1 :]))


def _guess_letter(game: Hangman, key: str) -> Round:
    round = game.round
    if not key.isalpha():
        kind = "a digit, " if key.isdigit() else ""
        raise Refused(f'"{key}" is {kind}not a letter. No step lost.')
    if key not in game.alphabet:
        raise Refused(f"{capitals(key)} is not in this word's alphabet. No step lost.")
    if key in round.guessed + round.hinted:
        was = "in the word" if key in round.keys else "tried, and is not in the word"
        raise Refused(f"{capitals(key)} is already {was}. No step lost.")
    return replace(round, guessed=round.guessed + key)


def _guess_word(round: Round, guess: Word) -> Round:
    if guess.is_right:
        return replace(round, named=True)
    if not guess.keys or not all(c.isalpha() or c in JOINERS for c in guess.text):
        raise Refused("A word has only letters. No step lost.")
    if guess.keys in round.wrong_words:
        raise Refused(f"{capitals(guess.keys)} is already tried. No step lost.")
    return replace(round, wrong_words=(*round.wrong_words, guess.keys))


def _hint(game: Hangman) -> Round:
    """The next hidden letter in an order that the seed fixes, so a daily's hints are alike."""
    round = game.round
    order = Chance(game.seed, "hint", game.at).shuffled(sorted(set(round.keys)))
    return replace(round, hinted=round.hinted + min(round.hidden, key=order.index))


def outcome(game: Hangman) -> Outcome:
    rounds = game.rounds
    guesses = sum(len(r.guessed) + len(r.wrong_words) + r.named for r in rounds)
    misses = sum(round.misses for round in rounds)
    hints = sum(len(round.hinted) for round in rounds)
    best = max(round.points for round in rounds)
    return Outcome(
        game.score,
        f"{game.found} of {plural(len(rounds), 'word')} found",
        [
            ("Right guesses", str(guesses - misses)),
            ("Wrong guesses", str(misses)),
            ("Hints", str(hints)),
            ("Best word", plural(best, "point")),
        ],
        {
            "words": len(game.finished),
            "found": game.found,
            "guesses": guesses,
            "hits": guesses - misses,
            "hints": hints,
            "best word": best,
            **{f"missed:{round.word}": 1 for round in game.finished if not round.is_won},
        },
        has_won=game.found == len(rounds),
    )


def summary(game: Hangman) -> str:
    return f"word {game.at + 1} of {len(game.rounds)}, {plural(game.score, 'point')}"


def _add_keys(state: Any) -> Any:
    """Version 1 did not store the words' keys."""
    return state | {"rounds": [r | {"keys": keys_of(r["word"])} for r in state["rounds"]]}


RULES = Rules(Hangman, Move, start, apply, outcome, summary, migrations=[_add_keys])
