"""Unscramble's rules: any real word that uses every tile is right.

A move holds what was decided when it was made: the tile, the new order, the verdict. So `apply`
never asks which letters count as the same, and a record plays alike if that changes.
"""

import codecs
import re
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Literal, TypeAlias

from arcade.families.words.dictionary import anagrams
from arcade.families.words.options import pool_for
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput, Refused
from arcade.kit.letters import capitals, key_of, keys_of, letters_of
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .options import KIDS_LADDER, LADDERS, UnscrambleOptions

FOR_A_LETTER = 10
HINT_COST = 15
WRONG_TRY_COST = 5
LEAST_POINTS = 5
SECONDS_A_GAME = 180
WORDS_A_GAME = 10

_OVER = "This word is over. Enter brings the next."


@dataclass(frozen=True)
class Puzzle:
    """One word. It holds its own answers, so a saved game needs no list."""

    word: str
    answers: tuple[str, ...]  # all that is right, as keys
    twins: tuple[str, ...]  # other answers from the word's own list, which are fit to show
    tiles: str
    placed: tuple[int, ...] = ()  # the tiles that have moved down, in order
    shuffles: int = 0
    hints: int = 0
    wrong: tuple[str, ...] = ()
    result: Literal["open", "solved", "skipped"] = "open"
    topic: str = ""

    @property
    def attempt(self) -> str:
        return "".join(self.tiles[tile] for tile in self.placed)

    @property
    def revealed(self) -> str:
        return letters_of(self.word)[: self.hints]

    @property
    def is_blank(self) -> bool:
        """Whether the answer holds nothing but what hints put there."""
        return self.revealed.startswith(self.attempt)

    @property
    def is_over(self) -> bool:
        return self.result != "open"

    @property
    def is_solved(self) -> bool:
        return self.result == "solved"

    @property
    def solution(self) -> str:
        """The word that the player found, or else the one that was meant."""
        return self.spelling_of(keys_of(self.attempt)) if self.is_solved else self.word

    def spelling_of(self, keys: str) -> str:
        """How the word list spells the answer with these keys; the keys if it has none."""
        return next((word for word in (self.word, *self.twins) if keys_of(word) == keys), keys)

    @property
    def other_solutions(self) -> list[str]:
        return [word for word in (self.word, *self.twins) if word != self.solution]

    @property
    def tries(self) -> int:
        return len(self.wrong) + self.is_solved

    @property
    def worth(self) -> int:
        costs = HINT_COST * self.hints + WRONG_TRY_COST * len(self.wrong)
        return max(FOR_A_LETTER * len(self.tiles) - costs, LEAST_POINTS)

    @property
    def points(self) -> int:
        return self.worth if self.is_solved else 0


@dataclass(frozen=True)
class Unscramble:
    seed: int
    puzzles: tuple[Puzzle, ...]
    at: int = 0
    note: str = ""  # about the list that the words came from
    seconds_left: int | None = None  # None if there is no clock

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def is_clock_running(self) -> bool:
        """It stands still between words."""
        return bool(self.seconds_left) and not self.puzzle.is_over

    @property
    def time_bonus(self) -> int:
        """A point for each second left at the end, times the share of the words solved."""
        solved = sum(puzzle.is_solved for puzzle in self.puzzles)
        return (self.seconds_left or 0) * solved // len(self.puzzles) if self.is_over else 0

    @property
    def score(self) -> int:
        return sum(puzzle.points for puzzle in self.puzzles) + self.time_bonus

    @property
    def is_over(self) -> bool:
        return self.puzzles[-1].is_over or self.seconds_left == 0


@dataclass(frozen=True)
class Place:
    tile: int


@dataclass(frozen=True)
class TakeBack:
    tile: int


@dataclass(frozen=True)
class Clear:
    """Take back every tile that no hint placed."""


@dataclass(frozen=True)
class Shuffle:
    tiles: str  # the new order; empty if there is none


@dataclass(frozen=True)
class Hint:
    """Place one more letter of the word that was meant."""


@dataclass(frozen=True)
class Submit:
    keys: str
    solution: str  # the word that they spell; empty if they spell none


@dataclass(frozen=True)
class Skip:
    """Give the word up, and see it."""


@dataclass(frozen=True)
class Next:
    """Go on to the next word."""


@dataclass(frozen=True)
class Tick:
    """A second passes. With the last one, the open word is lost."""


Move: TypeAlias = Place | TakeBack | Clear | Shuffle | Hint | Submit | Skip | Next | Tick


def start(options: UnscrambleOptions, seed: int) -> Unscramble:
    # On a player's own list every word should get its turn, unless a level is asked for.
    ladder = None if options.words and options.level == "normal" else LADDERS[options.level]
    pool = pool_for(options, rare=options.level == "hard")
    dealt = deal(pool.words, KIDS_LADDER if options.is_for_kids else ladder, seed).puzzles
    puzzles = tuple(replace(each, topic=pool.topics.get(each.word, "")) for each in dealt)
    return Unscramble(seed, puzzles, 0, pool.note, SECONDS_A_GAME if options.clock else None)


def deal(pool: Sequence[str], ladder: Sequence[int] | None, seed: int) -> Unscramble:
    """Shortest first: a word as near as may be to each length, or with no ladder, any ten."""
    chance = Chance(seed, "words")
    by_length = defaultdict(list)
    for word in pool:
        by_length[len(letters_of(word))].append(word)
    undrawn = {length: [*words] for length, words in by_length.items()}
    puzzles: list[Puzzle] = []
    while undrawn and len(puzzles) < WORDS_A_GAME:
        wanted = ladder[len(puzzles)] if ladder else len(letters_of(chance.choice(pool)))
        _, length = min((abs(length - wanted), length) for length in undrawn)
        word = undrawn[length].pop(chance.below(len(undrawn[length])))
        if not undrawn[length]:
            del undrawn[length]
        is_new = all(keys_of(word) not in puzzle.answers for puzzle in puzzles)
        if is_new and (puzzle := _puzzle(word, by_length[length], chance)):
            puzzles.append(puzzle)
    if not puzzles:
        raise BadInput("every order of these words' letters is a word. Add some longer words.")
    return Unscramble(seed, tuple(sorted(puzzles, key=lambda puzzle: len(puzzle.tiles))))


def _puzzle(word: str, same_length: Sequence[str], chance: Chance) -> Puzzle | None:
    keys = keys_of(word)
    letters = sorted(keys)
    listed = [other for other in same_length if sorted(keys_of(other)) == letters]
    answers = tuple(sorted({*map(keys_of, listed), *anagrams(keys)}))
    tiles = scramble(letters_of(word), answers, chance)
    twins = tuple(other for other in listed if other != word)
    return Puzzle(word, answers, twins, tiles) if tiles else None


_SCRAMBLE_TRIES = 40
# Obscenities and slurs, in ROT13 to spare the reader.
_RUDE = re.compile(
    codecs.decode(
        "shpx|fuvg|phag|pbpx|qvpx|cvff|gjng|jnax|fyhg|juber|ovgpu|cravf|nahf|nefr|cbea|encr|gvgf"
        "|avtt|avtre|arteb|snt|qlxr|xvxr|fcvp|puvax|pbba|tbbx|cnxv|jbc|qntb|anmv|ergneq|fcnm",
        "rot13",
    )
)


def scramble(letters: str, avoid: Collection[str], chance: Chance) -> str | None:
    """The letters in an order that is not rude, and whose keys are none of `avoid`; or None.

    Of the first few that will do, it takes the one that keeps least of the given order.
    """
    fair: list[str] = []
    for order in _orders(letters, chance):
        keys = keys_of(order)
        if keys not in avoid and not _RUDE.search(keys):
            fair.append(order)
        if len(fair) == 4:
            break
    return min(fair, key=lambda order: _likeness(order, letters), default=None)


def _orders(letters: str, chance: Chance) -> Iterator[str]:
    for _ in range(_SCRAMBLE_TRIES):
        yield "".join(chance.shuffled(letters))
    # Luck can miss the one fair order of a short word. For three letters, these are all six.
    for start in range(len(letters)):
        turned = letters[start:] + letters[:start]
        yield from (turned, turned[::-1])


def _likeness(order: str, original: str) -> int:
    """Letters still in their place, and neighbours still side by side."""
    in_place = sum(a == b for a, b in zip(order, original, strict=True))
    return in_place + sum(order[at : at + 2] in original for at in range(len(order) - 1))


def place_letter(puzzle: Puzzle, typed: str) -> Place:
    """The move for a typed letter. A tile with the same accent goes first. Raises Refused."""
    if puzzle.is_over:
        raise Refused(_OVER)
    if not typed.isalpha():
        raise Refused(f'"{typed}" is not a letter.')
    fitting = [tile for tile, letter in enumerate(puzzle.tiles) if key_of(letter) == key_of(typed)]
    if not fitting:
        raise Refused(f"There is no {capitals(typed)} among the tiles.")
    free = [tile for tile in fitting if tile not in puzzle.placed]
    if not free:
        raise Refused(f"There is no {capitals(typed)} left. Backspace takes a tile back.")
    return Place(min(free, key=lambda tile: puzzle.tiles[tile] != typed.lower()))


def shuffle(game: Unscramble) -> Shuffle:
    """The move to another order of the tiles that spells no answer."""
    puzzle = game.puzzle
    chance = Chance(game.seed, "shuffle", game.at, puzzle.shuffles)
    return Shuffle(scramble(puzzle.tiles, (*puzzle.answers, keys_of(puzzle.tiles)), chance) or "")


def judge(puzzle: Puzzle) -> Submit:
    """The move that tries the placed tiles."""
    keys = keys_of(puzzle.attempt)
    return Submit(keys, puzzle.spelling_of(keys) if keys in puzzle.answers else "")


def apply(game: Unscramble, move: Move) -> Unscramble:
    puzzle = game.puzzle
    match move:
        case Next():
            if game.is_over or not puzzle.is_over:
                raise Refused("There is no next word now.")
            return replace(game, at=game.at + 1)
        case _ if puzzle.is_over:
            raise Refused(_OVER)
        case Tick():
            if not game.seconds_left:
                raise Refused("There is no clock in this game.")
            game = replace(game, seconds_left=game.seconds_left - 1)
            return game if game.seconds_left else apply(game, Skip())
        case Place(tile):
            after = replace(puzzle, placed=tuple(dict.fromkeys((*puzzle.placed, tile))))
        case TakeBack(tile):
            after = replace(puzzle, placed=tuple(t for t in puzzle.placed if t != tile))
        case Clear():
            after = _spell(puzzle, puzzle.revealed)
        case Shuffle(""):
            raise Refused("Any other order would give the word away.")
        case Shuffle(tiles):
            shuffled = replace(puzzle, tiles=tiles, shuffles=puzzle.shuffles + 1)
            after = _spell(shuffled, puzzle.attempt)
        case Hint():
            after = _hint(puzzle)
        case Submit(keys, solution):
            after = _submit(puzzle, keys, letters_of(solution))
        case Skip():
            after = replace(_spell(puzzle, letters_of(puzzle.word)), result="skipped")
    return replace(game, puzzles=(*game.puzzles[: game.at], after, *game.puzzles[game.at + 1 :]))


def _spell(puzzle: Puzzle, letters: str) -> Puzzle:
    """The puzzle with just these letters placed."""
    placed: list[int] = []
    for letter in letters:
        tiles = (tile for tile, face in enumerate(puzzle.tiles) if face == letter)
        placed.append(next(tile for tile in tiles if tile not in placed))
    return replace(puzzle, placed=tuple(placed))


def _hint(puzzle: Puzzle) -> Puzzle:
    if puzzle.hints == len(puzzle.tiles) - 1:
        raise Refused("The last letter is yours to place.")
    puzzle = replace(puzzle, hints=puzzle.hints + 1)
    return _spell(puzzle, puzzle.revealed)


def _submit(puzzle: Puzzle, keys: str, solution: str) -> Puzzle:
    if left := len(puzzle.tiles) - len(puzzle.placed):
        raise Refused(f"The word uses every tile: {plural(left, 'tile')} to go. No try counted.")
    if solution:
        solved = replace(puzzle, result="solved")
        # Typed without accents, E and É may have changed places.
        return _spell(solved, solution) if sorted(solution) == sorted(puzzle.tiles) else solved
    if keys in puzzle.wrong:
        raise Refused(f"{capitals(keys)} is already tried. No try counted.")
    return _spell(replace(puzzle, wrong=(*puzzle.wrong, keys)), puzzle.revealed)


def outcome(game: Unscramble) -> Outcome:
    puzzles = game.puzzles
    solved = [puzzle for puzzle in puzzles if puzzle.is_solved]
    skipped = [puzzle for puzzle in puzzles if puzzle.result == "skipped"]
    tries = sum(puzzle.tries for puzzle in puzzles)
    hints = sum(puzzle.hints for puzzle in puzzles)
    longest = max((len(puzzle.tiles) for puzzle in solved), default=0)
    return Outcome(
        game.score,
        f"{len(solved)} of {plural(len(puzzles), 'word')} solved",
        [
            ("Tries", str(tries)),
            ("Hints", str(hints)),
            ("Skipped", str(len(skipped))),
            ("Longest solved", plural(longest, "letter") if solved else "none"),
            *([] if game.seconds_left is None else [("Time bonus", str(game.time_bonus))]),
        ],
        {
            "words": len(solved) + len(skipped),
            "solved": len(solved),
            "tries": tries,
            "hints": hints,
            "longest": longest,
            **{f"missed:{puzzle.word}": 1 for puzzle in skipped},
        },
        has_won=len(solved) == len(puzzles),
    )


def summary(game: Unscramble) -> str:
    return f"word {game.at + 1} of {len(game.puzzles)}, {plural(game.score, 'point')}"


RULES = Rules(Unscramble, Move, start, apply, outcome, summary)
