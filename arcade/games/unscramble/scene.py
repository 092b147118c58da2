"""Unscramble: keys in, picture out."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.kit.text import pad, plural
from arcade.kit.word_letters import JOINERS, alphabet_for, capitals, letters_of
from arcade.play.game_scene import REVIEW_WIDTH, GameScene
from arcade.play.options import Options
from arcade.play.run import Outcome
from arcade.play.word_options import word_pool

from . import rules, view
from .deal import deal
from .rules import Move, Puzzle, Unscramble

_ONE_TILE_SECONDS, _MANY_TILES_SECONDS = 0.1, 0.25


class UnscrambleScene(GameScene[Unscramble, Move]):
    state_type = Unscramble
    help = f"""
Make a word that uses every tile. Type or click letters to move them down, then press Enter. Any
real word is right, even if another was meant. There are ten, from short to long.

Backspace takes a tile back, and Delete all of them. Space reshuffles, which is free and often
helps. Tab places the next letter. Enter on an empty answer skips the word, and shows it.

# Points
  Each letter of a solved word         {rules.FOR_A_LETTER:+3}
  Each letter that Tab places          {-rules.HINT_COST:+3}
  Each wrong try                       {-rules.WRONG_TRY_COST:+3}

A solved word brings at least {rules.LEAST_POINTS} points.
"""

    @classmethod
    def start(cls, options: Options, seed: int) -> Unscramble:
        # On a player's own list every word should get its turn, unless a level is asked for.
        any_length = options["words"] and options["level"] == "normal"
        ladder = None if any_length else rules.LADDERS[options["level"]]
        words, note = word_pool(options)
        return replace(deal(words, ladder, seed), note=note)

    def setup(self) -> None:
        if self.state.note and not self.run.moved:
            self.say(self.state.note)

    def apply(self, move: Move) -> Unscramble:
        return rules.apply(self.state, move)

    def bindings(self) -> Iterator[Binding]:
        puzzle = self.state.puzzle
        if puzzle.is_over:
            yield Binding("enter space", self.does(Move("next")), "next word")
            return
        for letter in alphabet_for(puzzle.word):
            yield Binding(letter, self.does(Move("type", letter)), "" if puzzle.placed else "type")
        if puzzle.placed:
            yield Binding("backspace", self.does(Move("take", tile=puzzle.placed[-1])), "undo")
            yield Binding("delete ctrl-u ctrl-w", self.does(Move("clear")))
        if puzzle.is_blank:
            yield Binding("enter", self.does(Move("skip")), "skip")
        else:
            yield Binding("enter", self.does(Move("submit")), "try")
        yield Binding("space", self.does(Move("shuffle")), "shuffle")
        yield Binding("tab", self.does(Move("hint")), f"hint (-{rules.HINT_COST})")

    def typed(self, character: str) -> None:
        if not (self.state.is_over or character in JOINERS):
            self.play(Move("type", character))

    def moved(self, before: Unscramble, move: Move) -> None:
        puzzle = self.state.puzzle
        if move.kind in ("submit", "next") and not puzzle.is_over:
            self.stage.ignore_held_key()  # One Enter too many would skip a word.
        if move.kind == "hint":
            self.say(f"It starts with {capitals(puzzle.revealed)}.")
        elif move.kind == "submit" and not puzzle.is_over:
            self.say(f"{capitals(puzzle.wrong[-1])} is not in the dictionary.", "danger")

    def animation(self, before: Unscramble, move: Move) -> float:
        if move.kind == "next":
            return 0.0
        return _ONE_TILE_SECONDS if move.kind in ("type", "place", "take") else _MANY_TILES_SECONDS

    def prompt(self) -> str:
        puzzle = self.state.puzzle
        if not puzzle.is_over:
            return _instruction(puzzle)
        if others := puzzle.other_solutions:
            return f"These tiles also make {capitals(', '.join(others))}."
        return "" if self.state.is_over else "Enter brings the next word."

    def figures(self) -> dict[str, str]:
        game = self.state
        return {"Word": f"{game.at + 1} of {len(game.puzzles)}", "Score": f"{game.score:,}"}

    def draw(self, canvas: Canvas) -> None:
        puzzle, table = self.state.puzzle, canvas.part(1, 1, 78, 9)
        if self.motion:
            view.draw_tiles(table, puzzle, self.motion.before.puzzle, self.motion.progress)
        else:
            view.draw_tiles(table, puzzle, puzzle, 1)
        if not puzzle.is_over:
            view.offer_tiles(table, puzzle, self.does)
        canvas.centre_line(11, view.verdict(puzzle))
        view.draw_tally(canvas.part(1, 13, 78, 7), self.state)

    def summary(self) -> str:
        game = self.state
        return f"word {game.at + 1} of {len(game.puzzles)}, {plural(game.score, 'point')}"

    def outcome(self) -> Outcome:
        puzzles = self.state.puzzles
        solved = [puzzle for puzzle in puzzles if puzzle.is_solved]
        skipped = [puzzle for puzzle in puzzles if puzzle.result == "skipped"]
        tries = sum(puzzle.tries for puzzle in puzzles)
        hints = sum(puzzle.hints for puzzle in puzzles)
        longest = max((len(puzzle.tiles) for puzzle in solved), default=0)
        return Outcome(
            self.state.score,
            f"{len(solved)} of {plural(len(puzzles), 'word')} solved",
            [
                ("Tries", str(tries)),
                ("Hints", str(hints)),
                ("Skipped", str(len(skipped))),
                ("Longest solved", plural(longest, "letter") if solved else "none"),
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

    def review(self) -> Sequence[Line]:
        heading = [(f"{'tries hints points':>{REVIEW_WIDTH}}", "muted")]
        return [heading, *map(_review_of, self.state.puzzles[: self.state.at + 1])]


def _instruction(puzzle: Puzzle) -> str:
    if len(puzzle.placed) == len(puzzle.tiles):
        return "Enter tries this word."
    if len(parts := puzzle.word.split()) > 1:
        lengths = ", ".join(str(len(letters_of(part))) for part in parts)
        return f"Type a phrase ({lengths}) that uses every tile, without its spaces."
    return "Type a word that uses every tile."


def _review_of(puzzle: Puzzle) -> Line:
    return [
        ("✓ ", "good bold") if puzzle.is_solved else ("✗ ", "danger bold"),
        (pad(capitals(puzzle.solution), REVIEW_WIDTH - 17), "text bold"),
        (f"{puzzle.tries:>2}{puzzle.hints:>6}", "text"),
        (f"{puzzle.points:>7}", "gold" if puzzle.is_solved else "muted"),
    ]


SCENE = UnscrambleScene
