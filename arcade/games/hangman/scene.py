"""Hangman's keys and messages."""

from collections.abc import Iterator, Sequence
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import LARGE_BODY
from arcade.engine.text_field import TextField
from arcade.kit.codec import decode
from arcade.kit.letters import LONGEST_WORD, key_of
from arcade.play.game_scene import Code, GameScene

from . import rules, view
from .options import HangmanOptions
from .rules import RULES, Hangman, Hint, Letter, Move, Next, Word
from .view import review


class HangmanScene(GameScene[Hangman, Move]):
    spells = True
    large_table = LARGE_BODY
    help = f"""
Find each of five words before you run out of steps. Type a letter, or click it. If it is in the
word, it shows wherever it stands. If not, you lose a step and the picture grows.

When you know the word, press Enter and type it whole. A wrong word costs a step. A letter that you
have tried costs nothing, and a plain letter finds its accented forms too.

# Points
  A word found                         {rules.FOR_THE_WORD:+}
  Each step to spare                   {rules.FOR_A_SPARE_STEP:+}
  Typed whole: each hidden letter
    but the last                       {rules.FOR_A_LETTER_SKIPPED:+}
  Each letter that Tab reveals         {-rules.HINT_COST:+}
"""

    @property
    def selection(self) -> Sequence[Any]:
        """Whether a whole word is being typed, and its text."""
        return [True, self.field.text] if self.field else [False, None]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        is_guessing_word, text = saved
        if decode(bool, is_guessing_word):
            self._open_field(decode(str, text))

    def opened(self) -> None:
        super().opened()
        if self.state.note and not self.game.run.moved:
            self.say(self.state.note)

    def bindings(self) -> Iterator[Binding]:
        guessing = not self.state.round.is_over
        for letter in self.state.alphabet:
            yield Binding(letter, Letter(letter), "guess", when=guessing)
        if guessing:
            yield Binding("enter", self._open_field, "whole word", help="word, next")
        else:
            yield Binding("enter space", Next(), "next word", help="word, next")
        yield Binding("tab", Hint(), f"hint (-{rules.HINT_COST})", when=guessing, help="hint")

    def keymap(self) -> Iterator[Binding]:
        if not self.field:
            yield from super().keymap()
            return
        yield Binding("enter", self._guess_word, "guess")
        yield Binding("esc", self._close_field, "back to letters")
        yield self.help_binding()

    def typed(self, character: str) -> None:
        if not (self.state.is_over or character.isspace()):
            self.play(Letter(key_of(character)))

    def _open_field(self, text: str = "") -> None:
        self.field = TextField(LONGEST_WORD + 4, text)

    def _close_field(self) -> None:
        self.field = None

    def _guess_word(self) -> None:
        assert self.field
        if typed := self.field.text.strip():
            self.play(rules.judge(self.state.round, typed))
        else:
            self._close_field()

    def moved(self, before: Hangman, move: Move) -> None:
        self._close_field()
        if remark := view.remark(self.state.round, move):
            self.say(*remark)

    def animation(self, before: Hangman, move: Move) -> float:
        return 0.4 if isinstance(move, Word) and move.is_right else 0.0

    def prompt(self) -> str:
        if self.field:
            return "A wrong word costs a step."
        if self.state.round.is_over:
            return "" if self.state.is_over else "Enter brings the next word."
        return f"{len(self.state.round.keys)} letters. Type one to guess it."

    def figures(self) -> dict[str, str]:
        game = self.state
        return {"Word": f"{game.at + 1} of {len(game.rounds)}", "Score": f"{game.score:,}"}

    def draw(self, canvas: Canvas) -> None:
        options = HangmanOptions(self.game.run.options)
        picture = "balloons" if options.is_for_kids else options.picture
        progress = self.motion.progress if self.motion else 1
        view.draw(canvas, self.state, picture, self.field, progress)


CODE = Code(RULES, HangmanScene, review)
