"""A game of Unscramble as it stands, and what each word is worth."""

from dataclasses import dataclass
from typing import Literal

from arcade.kit.letters import keys_of, letters_of

FOR_A_LETTER = 10
HINT_COST = 15
WRONG_TRY_COST = 5
LEAST_POINTS = 5
SECONDS_A_GAME = 180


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
