"""Unscramble's rules: any real word that uses every tile is right.

A move holds what was decided when it was made: the tile, the new order, the verdict. So `apply`
never asks which letters count as the same, and a record plays alike if that changes.
"""

from dataclasses import dataclass, replace
from typing import TypeAlias

from arcade.families.words.options import pool_for
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.letters import capitals, key_of, keys_of, letters_of
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .deal import deal
from .options import LADDERS, UnscrambleOptions
from .scramble import scramble
from .state import SECONDS_A_GAME, Puzzle, Unscramble

_OVER = "This word is over. Enter brings the next."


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
    dealt = deal(pool.words, ladder, seed).puzzles
    puzzles = tuple(replace(each, topic=pool.topics.get(each.word, "")) for each in dealt)
    return Unscramble(seed, puzzles, 0, pool.note, SECONDS_A_GAME if options.clock else None)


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
    )


def summary(game: Unscramble) -> str:
    return f"word {game.at + 1} of {len(game.puzzles)}, {plural(game.score, 'point')}"


RULES = Rules(Unscramble, Move, start, apply, outcome, summary)
