"""Unscramble's rules: any real word that uses every tile is right."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.kit.word_letters import capitals, key_of, keys_of, letters_of

from .scramble import scramble

WORDS_A_GAME = 10
FOR_A_LETTER = 10
HINT_COST = 15
WRONG_TRY_COST = 5
LEAST_POINTS = 5

# How many letters each word has.
LADDERS = {
    "easy": (4, 4, 4, 4, 5, 5, 5, 5, 6, 6),
    "normal": (4, 5, 5, 6, 6, 7, 7, 8, 9, 10),
    "hard": (5, 6, 6, 7, 7, 8, 8, 9, 10, 12),
    "long": (10, 10, 10, 10, 11, 11, 11, 12, 12, 13),
}


class Move(NamedTuple):
    kind: Literal["type", "place", "take", "clear", "shuffle", "hint", "submit", "skip", "next"]
    letter: str = ""  # to type
    tile: int = 0  # to place or take back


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
        found = keys_of(self.attempt) if self.is_solved else keys_of(self.word)
        return next((w for w in (self.word, *self.twins) if keys_of(w) == found), found)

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

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles[self.at]

    @property
    def score(self) -> int:
        return sum(puzzle.points for puzzle in self.puzzles)

    @property
    def is_over(self) -> bool:
        return self.puzzles[-1].is_over


def apply(game: Unscramble, move: Move) -> Unscramble:
    if move.kind == "next":
        if game.is_over or not game.puzzle.is_over:
            raise Refused("There is no next word now.")
        return replace(game, at=game.at + 1)
    if game.puzzle.is_over:
        raise Refused("This word is over. Enter brings the next.")
    after = _after(game.puzzle, move, Chance(game.seed, "shuffle", game.at, game.puzzle.shuffles))
    return replace(game, puzzles=(*game.puzzles[: game.at], after, *game.puzzles[game.at + 1 :]))


def _after(puzzle: Puzzle, move: Move, chance: Chance) -> Puzzle:
    match move.kind:
        case "type":
            return replace(puzzle, placed=(*puzzle.placed, _free_tile(puzzle, move.letter)))
        case "place":
            return replace(puzzle, placed=tuple(dict.fromkeys((*puzzle.placed, move.tile))))
        case "take":
            return replace(puzzle, placed=tuple(t for t in puzzle.placed if t != move.tile))
        case "clear":
            return _spell(puzzle, puzzle.revealed)
        case "shuffle":
            return _shuffle(puzzle, chance)
        case "hint":
            return _hint(puzzle)
        case "submit":
            return _submit(puzzle)
        case _:
            return replace(_spell(puzzle, letters_of(puzzle.word)), result="skipped")


def _free_tile(puzzle: Puzzle, typed: str) -> int:
    """A tile for the letter: one with the very accent typed, if there is one."""
    if not typed.isalpha():
        raise Refused(f'"{typed}" is not a letter.')
    fitting = [tile for tile, letter in enumerate(puzzle.tiles) if key_of(letter) == key_of(typed)]
    if not fitting:
        raise Refused(f"There is no {capitals(typed)} among the tiles.")
    free = [tile for tile in fitting if tile not in puzzle.placed]
    if not free:
        raise Refused(f"There is no {capitals(typed)} left. Backspace takes a tile back.")
    return min(free, key=lambda tile: puzzle.tiles[tile] != typed.lower())


def _spell(puzzle: Puzzle, letters: str) -> Puzzle:
    """The puzzle with just these letters placed."""
    puzzle = replace(puzzle, placed=())
    for letter in letters:
        puzzle = replace(puzzle, placed=(*puzzle.placed, _free_tile(puzzle, letter)))
    return puzzle


def _shuffle(puzzle: Puzzle, chance: Chance) -> Puzzle:
    tiles = scramble(puzzle.tiles, (*puzzle.answers, keys_of(puzzle.tiles)), chance)
    if not tiles:
        raise Refused("Any other order would give the word away.")
    return _spell(replace(puzzle, tiles=tiles, shuffles=puzzle.shuffles + 1), puzzle.attempt)


def _hint(puzzle: Puzzle) -> Puzzle:
    if puzzle.hints == len(puzzle.tiles) - 1:
        raise Refused("The last letter is yours to place.")
    puzzle = replace(puzzle, hints=puzzle.hints + 1)
    return _spell(puzzle, puzzle.revealed)


def _submit(puzzle: Puzzle) -> Puzzle:
    keys = keys_of(puzzle.attempt)
    if left := len(puzzle.tiles) - len(puzzle.placed):
        raise Refused(f"The word uses every tile: {plural(left, 'tile')} to go. No try counted.")
    if keys in puzzle.answers:
        solved = replace(puzzle, result="solved")
        # Typed without accents, E and É may have changed places.
        return _spell(solved, letters_of(solved.solution))
    if keys in puzzle.wrong:
        raise Refused(f"{capitals(keys)} is already tried. No try counted.")
    return _spell(replace(puzzle, wrong=(*puzzle.wrong, keys)), puzzle.revealed)
