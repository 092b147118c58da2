"""The quiz's keys and messages."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.kit.codec import decode
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host

from . import view
from .answer_form import AnswerForm, scroll_bindings
from .cards import CHOICES
from .rules import (
    COST,
    FULL_POINTS,
    LEAST_POINTS,
    RULES,
    SECOND_ROUND_POINTS,
    Answer,
    Claim,
    Hint,
    Move,
    Next,
    Quiz,
    Skip,
    judge,
    next_hint,
)
from .view import review


class QuizScene(GameScene[Quiz, Move]):
    linger = 2.0
    help = f"""
Answer each question for {FULL_POINTS} points. A wrong try or a hint costs {COST}, down
to {LEAST_POINTS}. Tab gives the first letter, then more.

Enter on an empty answer skips the question and shows it. It comes round once more at the end,
for {SECOND_ROUND_POINTS} points.

# What counts
Case, punctuation and spacing do not matter. An accent may be left out, but not changed. Of a list
of meanings, one is enough. A small slip counts too, but never in a number or a short word, and
never if it spells another question's answer. With the option Strict, spelling and accents must be
exact.

An article such as der or la is part of the answer: if you leave it out, you are asked for it.
Kana may be typed as romaji.

# Multiple choice
Press a number, or use the arrows and Enter. Tab takes a wrong choice away, and S skips.

# Your own quiz
In the menu, F chooses a file of yours, and shows how it is read: typed lines, a spreadsheet, an
Anki package and more. If your answer was as good as the one shown, R says "I was right". A near
miss may be another word, so it is shown beside the answer, and counts if S says "It was a slip".

# Study
To learn a whole deck for good, a little each day, choose the Study tab in the menu.
"""

    def __init__(self, game: Game[Quiz, Move], host: Host) -> None:
        super().__init__(game, host)
        self._new_form()

    def _new_form(self, noun: str = "") -> None:
        quiz = self.state
        is_typed = quiz.turn.is_open and not quiz.card.choices
        self._form = AnswerForm(
            quiz.card, quiz.lead, is_typed=is_typed, noun=noun, slip=quiz.turn.slip
        )
        self.field = self._form.field
        self._picker = Picker(len(quiz.card.choices), self._choose)

    @property
    def selection(self) -> Sequence[Any]:
        return [self.field.text if self.field else None, self._form.noun, self._picker.index]

    @selection.setter
    def selection(self, saved: Sequence[Any]) -> None:
        text, noun, index = saved
        if text and self.field:
            self.field.insert(decode(str, text))
        self._form.noun, self._picker.index = decode(str, noun), decode(int, index)

    def bindings(self) -> Iterator[Binding]:
        quiz, form = self.state, self._form
        asking = quiz.turn.is_open
        choosing = asking and bool(quiz.card.choices)
        for index in range(CHOICES):
            choose, acts = partial(self._choose, index), asking and index < len(quiz.card.choices)
            yield Binding(str(index + 1), choose, "answer", when=acts, help="that choice")
        if choosing:
            yield from self._picker_bindings()
        else:
            yield self._enter()._replace(help="answer, next")
        yield Binding("s", Skip(), "skip", when=choosing)
        is_close = quiz.can_claim and bool(quiz.turn.slip)
        yield Binding("s", Claim(), "it was a slip", when=is_close)
        yield Binding("r", Claim(), "I was right", when=quiz.can_claim and not is_close)
        yield Binding("tab", self._hint, "hint", when=asking)
        page = form.question if asking else form.answer
        yield from scroll_bindings(None if choosing else page)

    def _enter(self) -> Binding:
        if not self.state.turn.is_open:
            return Binding("enter space", Next(), "next")
        if typed := self._form.typed:
            return Binding("enter", partial(self._give, typed), "answer")
        return Binding("enter", Skip(), "skip")

    def _picker_bindings(self) -> Iterator[Binding]:
        """The arrows choose, so a long question scrolls by pages. The footer has room for one."""
        paging = [binding for binding in self._form.question.bindings() if not binding.label]
        yield from (binding._replace(label="scroll") for binding in paging)
        for binding in self._picker.bindings("pick"):
            yield binding._replace(label="", help=binding.label) if paging else binding

    def _choose(self, index: int) -> None:
        self._give(self.state.card.choices[index])

    def _give(self, text: str) -> None:
        quiz = self.state
        self.play(judge(quiz.card, text, quiz.turn.ruled_out, strict=quiz.strict))

    def _hint(self) -> None:
        self.play(next_hint(self.state.card, self.state.turn.hints))

    def moved(self, before: Quiz, move: Move) -> None:
        turn = self.state.turns[len(before.turns) - 1]
        match move:
            case Hint():
                self._form.noun = ""
            case Answer(noun, "no article"):
                self._new_form(noun)
            case Answer() if turn.is_open:
                self._new_form()
                self.refuse(f"{view.why_wrong(move)} Try again for {turn.worth} points.")
            case _:
                self._new_form()
        if praise := view.praise(self.state, turn, move):
            self.say(*praise)
        if turn.is_open and before.card.choices:
            left = [choice not in turn.ruled_out for choice in before.card.choices]
            self._picker.go(left.index(True))

    def figures(self) -> dict[str, str]:
        return {"Score": f"{self.state.score:,}"}

    def prompt(self) -> str:
        return "" if self._form.noun else view.prompt(self.state)

    def draw(self, canvas: Canvas) -> None:
        view.draw(canvas, self.state, self._form, self._picker)


CODE = Code(RULES, QuizScene, review)
