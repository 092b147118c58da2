"""Unscramble's keys and messages."""

from collections.abc import Iterator
from functools import partial

from arcade.engine.canvas import Canvas, Size
from arcade.engine.keys import Binding
from arcade.kit.errors import Refused
from arcade.kit.letters import JOINERS, alphabet_for, capitals, keys_of
from arcade.play.game_scene import Code, GameScene

from . import rules, view
from .options import UnscrambleOptions
from .rules import (
    FOR_A_LETTER,
    HINT_COST,
    LEAST_POINTS,
    RULES,
    WRONG_TRY_COST,
    Clear,
    Hint,
    Move,
    Next,
    Place,
    Skip,
    Submit,
    TakeBack,
    Tick,
    Unscramble,
)
from .view import review

_ONE_TILE_SECONDS, _MANY_TILES_SECONDS = 0.1, 0.25


class UnscrambleScene(GameScene[Unscramble, Move]):
    spells = True
    large_table = Size(120, 26)
    help = f"""
Make a word that uses every tile. Type or click letters to move them down, then press Enter. Any
real word is right, even if another was meant. There are ten, from short to long.

Backspace takes a tile back, and Delete all of them. Space reshuffles, which is free and often
helps. Tab places the next letter. Enter on an empty answer skips the word, and shows it.

# Points
  Each letter of a solved word         {FOR_A_LETTER:+3}
  Each letter that Tab places          {-HINT_COST:+3}
  Each wrong try                       {-WRONG_TRY_COST:+3}

A solved word brings at least {LEAST_POINTS} points.
"""

    def opened(self) -> None:
        super().opened()
        if self.state.note and not self.game.run.moved:
            self.say(self.state.note)

    def bindings(self) -> Iterator[Binding]:
        puzzle = self.state.puzzle
        solving = not puzzle.is_over
        begun = solving and bool(puzzle.placed)
        for letter in alphabet_for(keys_of(puzzle.word)):
            place = partial(self.typed, letter)
            yield Binding(letter, place, "" if begun else "type", when=solving, help="type")
        yield Binding("backspace", self._take_back, "undo", when=begun)
        yield Binding("delete ctrl-u ctrl-w", Clear(), when=begun, help="clear")
        yield self._enter()._replace(help="try, skip, next")
        yield Binding("space", self._shuffle, "shuffle", when=solving)
        yield Binding("tab", Hint(), f"hint (-{HINT_COST})", when=solving, help="hint")

    def _enter(self) -> Binding:
        puzzle = self.state.puzzle
        if puzzle.is_over:
            return Binding("enter space", Next(), "next word")
        if puzzle.is_blank:
            return Binding("enter", Skip(), "skip")
        return Binding("enter", rules.judge(puzzle), "try")

    def _take_back(self) -> None:
        self.play(TakeBack(self.state.puzzle.placed[-1]))

    def _shuffle(self) -> None:
        self.play(rules.shuffle(self.state))

    def typed(self, character: str) -> None:
        if self.state.is_over or character in JOINERS:
            return
        try:
            self.play(rules.place_letter(self.state.puzzle, character))
        except Refused as refusal:
            self.refuse(str(refusal))

    def play(self, move: Move) -> None:
        super().play(move)
        if isinstance(move, Submit | Next) and not self.state.puzzle.is_over:
            self.stage.ignore_held_key()  # One Enter too many would skip a word.

    def moved(self, before: Unscramble, move: Move) -> None:
        match move:
            case Hint():
                self.say(f"It starts with {capitals(self.state.puzzle.revealed)}.")
            case Submit(keys, solution=""):
                self.say(f"{capitals(keys)} is not in the dictionary.", "danger")

    def animation(self, before: Unscramble, move: Move) -> float:
        if isinstance(move, Next | Tick):
            return 0.0
        return _ONE_TILE_SECONDS if isinstance(move, Place | TakeBack) else _MANY_TILES_SECONDS

    def prompt(self) -> str:
        return view.prompt(self.state)

    def figures(self) -> dict[str, str]:
        game = self.state
        return {"Word": f"{game.at + 1} of {len(game.puzzles)}", "Score": f"{game.score:,}"}

    def draw(self, canvas: Canvas) -> None:
        if self.motion:
            view.draw(canvas, self.state, self.motion.before.puzzle, self.motion.progress)
        else:
            view.draw(canvas, self.state, self.state.puzzle, 1)
        if UnscrambleOptions(self.game.run.options).is_for_kids:
            view.draw_balloons(canvas, self.state)


CODE = Code(RULES, UnscrambleScene, review)
