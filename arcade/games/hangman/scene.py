"""Hangman's keys and messages."""

from collections.abc import Iterator
from string import ascii_lowercase
from typing import ClassVar

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.text_field import TextField
from arcade.kit.letters import LONGEST_WORD, capitals, key_of
from arcade.play.game_scene import GameScene

from . import rules, view
from .options import HangmanOptions
from .rules import Hangman, Hint, Letter, Move, Next, Word

_ALL_KEYS = f"""
guess:       {" ".join(ascii_lowercase)}
word, next:  enter
hint:        tab
"""


class HangmanScene(GameScene[Hangman, Move]):
    all_keys = _ALL_KEYS
    spells = True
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
    cursors: ClassVar = {"_is_guessing_word": bool, "draft": str | None}

    def opened(self) -> None:
        super().opened()
        if self.state.note and not self.game.run.moved:
            self.say(self.state.note)

    def bindings(self) -> Iterator[Binding]:
        if self.state.round.is_over:
            yield Binding("enter space", Next(), "next word")
            return
        for letter in self.state.alphabet:
            yield Binding(letter, Letter(letter), "guess")
        yield Binding("enter", self._open_field, "whole word")
        yield Binding("tab", Hint(), f"hint (-{rules.HINT_COST})")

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

    @property
    def _is_guessing_word(self) -> bool:
        return self.field is not None

    @_is_guessing_word.setter
    def _is_guessing_word(self, wanted: bool) -> None:
        if wanted:
            self._open_field()

    def _open_field(self) -> None:
        self.field = TextField(LONGEST_WORD + 4)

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
        round = self.state.round
        if round.is_over:
            return
        match move:
            case Hint():
                self.say(f"The hint is {capitals(round.hinted[-1])}.")
            case Word(keys=keys):
                self.say(f"It is not {capitals(keys)}.", "danger")
            case Letter(key) if count := round.keys.count(key):
                times = {1: "once", 2: "twice"}.get(count, f"{count} times")
                self.say(f"{capitals(key)} is there {times}.", "good")
            case Letter(key):
                self.say(f"There is no {capitals(key)}.", "danger")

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
        picture = HangmanOptions(self.game.run.options).picture
        progress = self.motion.progress if self.motion else 1
        view.draw(canvas, self.state, picture, self.field, progress)


SCENE = HangmanScene
