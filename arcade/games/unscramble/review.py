"""Each word of a game, with its tries, hints and points."""

from arcade.engine.canvas import Line
from arcade.kit.letters import capitals
from arcade.kit.text import pad
from arcade.play.record import Record
from arcade.play.review import REVIEW_WIDTH, Review

from .rules import Move, Puzzle, Unscramble


def review(record: Record[Unscramble, Move]) -> Review:
    heading = [(f"{'tries hints points':>{REVIEW_WIDTH}}", "muted")]
    return Review([heading, *map(_line, record.state.puzzles[: record.state.at + 1])])


def _line(puzzle: Puzzle) -> Line:
    return [
        ("✓ ", "good bold") if puzzle.is_solved else ("✗ ", "danger bold"),
        (pad(capitals(puzzle.solution), REVIEW_WIDTH - 17), "text bold"),
        (f"{puzzle.tries:>2}{puzzle.hints:>6}", "text"),
        (f"{puzzle.points:>7}", "gold" if puzzle.is_solved else "muted"),
    ]
