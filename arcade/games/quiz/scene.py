"""The quiz's keys and messages."""

from collections.abc import Iterator
from functools import partial
from typing import ClassVar

from arcade.engine.canvas import Canvas
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.text_field import TextField
from arcade.kit.text import shorten
from arcade.play.game import Game
from arcade.play.game_scene import GameScene, Host

from . import view
from .judge import judge, next_hint, with_noun
from .rules import Answer, Claim, Hint, Move, Next, Skip
from .state import COST, FULL_POINTS, LEAST_POINTS, SECOND_ROUND_POINTS, Quiz, Verdict

_ALL_KEYS = """
choose:       1 2 3 4
answer, next: enter
skip:         s
I was right:  r
hint:         tab
scroll:       up down pgup pgdn
"""


class QuizScene(GameScene[Quiz, Move]):
    all_keys = _ALL_KEYS
    reserved = "rs"
    linger = 2.0
    help = f"""
Answer each question for {FULL_POINTS} points. A wrong try or a hint costs {COST}, down
to {LEAST_POINTS}. Tab gives the first letter, then more.

Enter on an empty answer skips the question and shows it. It comes round once more at the end,
for {SECOND_ROUND_POINTS} points.

# What counts
Case, accents, punctuation and spacing do not matter. Of a list of meanings, one is enough. A
small slip counts too, but never in a number or a short word, and never if it spells another
question's answer. With the option Strict, spelling and accents must be exact.

An article such as der or la is part of the answer: if you leave it out, you are asked for it.
Kana may be typed as romaji.

# Multiple choice
Press a number, or use the arrows and Enter. Tab takes a wrong choice away, and S skips.

# Your own quiz
In the menu, F chooses a file of yours, and shows how it is read: typed lines, a spreadsheet, an
Anki package and more. If your answer was as good as the one shown, R says "I was right".

# Study
To learn a whole deck for good, a little each day, choose the Study tab in the menu.
"""
    cursors: ClassVar = {"draft": str | None, "_noun": str, "_picker.index": int}

    def __init__(self, game: Game[Quiz, Move], host: Host) -> None:
        super().__init__(game, host)
        self._reset_widgets()

    def _reset_widgets(self) -> None:
        quiz = self.state
        self._asking = quiz.turn.verdict is Verdict.OPEN
        self.field = (
            TextField(view.TYPING_CELLS) if self._asking and not quiz.card.choices else None
        )
        self._noun = ""  # one that was typed without its article
        self._picker = Picker(len(quiz.card.choices), self._choose)
        self._question = view.question_page(quiz.card, quiz.lead)
        self._answer = view.answer_page(quiz.card)

    def moved(self, before: Quiz, move: Move) -> None:
        turn = self.state.turns[len(before.turns) - 1]
        if isinstance(move, Hint):
            self._noun = ""
        else:
            self._reset_widgets()
        if turn.verdict is Verdict.OPEN and before.card.choices:
            left = [choice not in turn.ruled_out for choice in before.card.choices]
            self._picker.go(left.index(True))
        # A right answer brings the next card at once, so only the message shows what was typed.
        match move:
            case Answer(text, "right"):
                praise = f'"{shorten(text, 50)}" is right! {turn.worth} points.'
                has_history = view.choice_rows(self.state) == 1
                extras = "" if has_history else view.extras_line(before.card)
                self.say(f"Right! {extras}" if extras else praise, "good bold")
            case Answer(text, "no article"):
                self._noun = text
            case Answer(text, "near"):
                spelling = before.card.answer_line
                self.say(f'"{shorten(text, 20)}" is near enough. It is spelled "{spelling}".')
            case Answer(text, verdict) if turn.verdict is Verdict.OPEN:
                self.refuse(f"{view.why_wrong(text, verdict)} Try again for {turn.worth} points.")
            case Claim():
                self.say(f"Right! {turn.worth} points.", "good bold")

    def bindings(self) -> Iterator[Binding]:
        if not self._asking:
            yield Binding("enter space", Next(), "next")
            if self.state.can_claim:
                yield Binding("r", Claim(), "I was right")
            yield from self._answer.bindings()
        elif self.field:
            if typed := self.field.text.strip():
                yield Binding("enter", partial(self._give, typed), "answer")
            else:
                yield Binding("enter", Skip(), "skip")
            yield Binding("tab", self._hint, "hint")
            yield from self._question.bindings()
        else:
            yield from self._choice_bindings()

    def _choice_bindings(self) -> Iterator[Binding]:
        paging = [binding for binding in self._question.bindings() if not binding.label]
        for index in range(self._picker.count):
            yield Binding(str(index + 1), partial(self._choose, index), "answer")
        yield from (binding._replace(label="scroll") for binding in paging)
        for binding in self._picker.bindings("pick"):
            yield binding._replace(label="") if paging else binding  # The footer has no more room.
        yield Binding("s", Skip(), "skip")
        yield Binding("tab", self._hint, "hint")

    def _choose(self, index: int) -> None:
        self._give(self.state.card.choices[index])

    def _give(self, text: str) -> None:
        quiz, text = self.state, with_noun(text, self._noun)
        self.play(judge(quiz.card, text, quiz.turn.ruled_out, strict=quiz.strict))

    def _hint(self) -> None:
        self.play(next_hint(self.state.card, self.state.turn.hints))

    def figures(self) -> dict[str, str]:
        return {"Score": f"{self.state.score:,}"}

    def prompt(self) -> str:
        quiz = self.state
        if quiz.is_over:
            return ""
        if quiz.can_claim:
            return "Did you have it, or something as good? Then press R."
        if not self._asking:
            return (
                "One to look up later." if quiz.turn.again else "It comes round again at the end."
            )
        if self._noun:
            return ""
        if quiz.card.choices:
            crowded_out = view.choice_rows(quiz) > 1 and len(quiz.turns) == 1
            return (crowded_out and quiz.briefing) or "Which is it?"
        return "Type the answer. Enter alone skips the question and shows it."

    def draw(self, canvas: Canvas) -> None:
        reply = (self.field or self._picker) if self._asking else self._answer
        view.draw(canvas, self.state, self._question, reply, self._noun)


SCENE = QuizScene
