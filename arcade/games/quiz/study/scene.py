"""A sitting's keys, and the grade that each kind of answer earns."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas, Size
from arcade.engine.controls.dialog import Answer
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN
from arcade.engine.text_field import TextField
from arcade.kit.memory import today
from arcade.play.game import Game
from arcade.play.game_scene import GameScene, Host

from ..judge import judge, next_hint, with_noun
from ..rules import Hint, Next
from ..view import TYPING_CELLS, answer_page, question_page
from . import view
from .course import progress_of
from .overview import Overview
from .progress import KNOWN_DAYS, Grade, Progress
from .rules import Move, Reveal
from .scheduler import schedule
from .state import Graded, Sitting

_GRADE_BY_HINTS = (Grade.GOOD, Grade.HARD)  # With more hints than these, it was not recalled.

_ALL_KEYS = """
answer, next: enter
hint:         tab
I know it:    k
I was right:  r
grade:        1 2 3 4
scroll:       up down pgup pgdn
"""


class StudyScene(GameScene[Sitting, Move]):
    all_keys = _ALL_KEYS
    reserved = "kr"
    linger = 0.8
    help = f"""
A sitting asks the cards that are due, and then some new ones. Each card comes back when you are
about to forget it: soon if it was hard, and ever later while you know it. At {KNOWN_DAYS} days it
counts as known. A few minutes every day do more than an hour once a week.

Leave whenever you like. Each answer is stored at once, and the next sitting has what is left.

# New cards
A new card is shown first, and asked until you have had it right twice. K passes over one that you
know already.

# Answers
A slip in the spelling or one hint brings a card back sooner. A wrong answer, a second hint, or
Enter alone counts as forgotten, and the card comes again in this sitting. If your answer was as
good as the one shown, R says "I was right".

A long answer is not typed. Say it to yourself, reveal it, and grade yourself with 1 to 4.
"""

    def __init__(self, game: Game[Sitting, Move], host: Host) -> None:
        super().__init__(game, host)
        self._progress: Progress | None = None  # the present card's, before this turn
        self._reset_widgets()

    def _reset_widgets(self) -> None:
        sitting, self.field = self.state, None
        self._noun = ""  # one that was typed without its article
        if not sitting.is_over:
            card = sitting.item.card
            self._question, self._answer = question_page(card, sitting.lead), answer_page(card)
            if not (sitting.shows_answer or sitting.item.is_long):
                self.field = TextField(TYPING_CELLS)

    def opened(self) -> None:
        super().opened()
        if self.state.is_over:
            self.give_up()
        elif not self.game.run.uses_memory:
            self.say("With a chosen seed, nothing of this sitting is remembered.")

    def moved(self, before: Sitting, move: Move) -> None:
        if isinstance(move, Hint):
            self._noun = ""
        else:
            self._reset_widgets()

    def bindings(self) -> Iterator[Binding]:
        sitting = self.state
        # A held Enter would run through the cards, and mark each as forgotten.
        once = partial(Binding, repeats=False)
        if sitting.graded:
            yield once("enter space", Next(), "next")
            if sitting.can_claim:
                yield Binding("r", partial(self._grade, Grade.GOOD, "own"), "I was right")
        elif not sitting.item.is_shown:
            yield once("enter space", Next(), "next")
            yield once("k", partial(self._grade_and_go_on, Grade.EASY), "I know it already")
        elif sitting.is_revealed:
            for grade in Grade:
                yield once(str(grade.value), partial(self._grade_and_go_on, grade), "grade")
            yield once("enter space", partial(self._grade_and_go_on, Grade.GOOD), "knew it")
        elif not self.field:
            yield once("enter space", Reveal(), "show the answer")
        else:
            typed = self.field.text.strip()
            yield once("enter", partial(self._give, typed), "answer" if typed else "I don't know")
            yield Binding("tab", self._hint, "hint")
        yield from (self._answer if sitting.shows_answer else self._question).bindings()

    def _hint(self) -> None:
        self.play(next_hint(self.state.item.card, self.state.hints))

    def _give(self, typed: str) -> None:
        sitting, text = self.state, with_noun(typed, self._noun)
        verdict = (
            judge(sitting.item.card, text, strict=sitting.strict).verdict if text else "skipped"
        )
        if verdict == "no article":
            self._reset_widgets()
            self._noun = text
            return
        grade = Grade.AGAIN
        if verdict in ("right", "near") and sitting.hints < len(_GRADE_BY_HINTS):
            grade = Grade.HARD if verdict == "near" else _GRADE_BY_HINTS[sitting.hints]
        self._grade(grade, verdict, text)

    def _graded(self, grade: Grade, verdict: Any = "own", text: str = "") -> Graded:
        if not self.state.graded:  # The card may have been answered elsewhere since it was dealt.
            item, memory = self.state.item, self._host.memory(self.game)
            stored = progress_of(item.key, memory) if self.game.run.uses_memory else None
            self._progress = stored or item.progress
        return Graded(grade, schedule(self._progress, grade, today()), verdict, text)

    def _grade(self, grade: Grade, verdict: str, text: str = "") -> None:
        self.play(self._graded(grade, verdict, text))

    def _grade_and_go_on(self, grade: Grade) -> None:
        graded = self._graded(grade)
        self.play(graded)
        self.play(Next())
        self.say(f"That card comes again {view.when(graded.progress.interval)}.", "muted")

    def pause_answers(self) -> list[Answer]:
        return [
            Answer("Resume"),
            Answer("Help", self.stage.show_help),
            Answer("End this sitting", self.give_up),
            Answer("Back to the menu", self.close),
            Answer("Quit", self.stage.quit),
        ]

    def room(self, terminal: Size) -> Size:
        """No side panel: a sitting has no scores to beat."""
        return USUAL_SCREEN

    def figures(self) -> dict[str, str]:
        return {"To go": str(len(self.state.queue))}

    @property
    def _is_briefing(self) -> bool:
        return bool(self.state.briefing) and not self.game.record.moves

    def prompt(self) -> str:
        sitting = self.state
        if sitting.is_over or self._noun:
            return ""
        if sitting.graded:
            again = f"It comes again {view.when(sitting.graded.progress.interval)}."
            return f"{again} If you did have it, press R." if sitting.can_claim else again
        if not sitting.item.is_shown:
            return "" if self._is_briefing else "Read it, and say it to yourself."
        if sitting.is_revealed:
            return ""
        if sitting.item.is_long:
            return "This one is too long to type."
        return "Type the answer. Enter alone shows it."

    def draw(self, canvas: Canvas) -> None:
        sitting = self.state
        if sitting.is_over:
            view.draw_done(canvas)
            return
        below = view.draw_card(canvas, sitting, self._question)
        if sitting.shows_answer:
            view.draw_answer(below, sitting, self._answer)
        else:
            view.draw_asking(below, sitting, self.field, self._noun)
        if self._is_briefing:
            view.draw_briefing(below, sitting.briefing)
        if sitting.is_revealed and not sitting.graded:
            view.draw_grades(below, {g: self._graded(g).progress.interval for g in Grade})


SCENE, ENDING = StudyScene, Overview
