"""A sitting's keys."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Binding
from arcade.kit.memory import today
from arcade.play.game import Game
from arcade.play.game_scene import Code, GameScene, Host

from ..answer_form import AnswerForm, scroll_bindings
from ..rules import Hint, Next, judge, next_hint
from . import view
from .course import count_due, progress_of, report
from .overview import Overview
from .rules import RULES, Graded, Move, Reveal, Sitting, Undo, grade_for, undo_after
from .scheduler import KNOWN_DAYS, CardProgress, Grade, rested, schedule


class StudyScene(GameScene[Sitting, Move]):
    linger = 0.8
    help = f"""
A sitting asks the cards that are due, and then some new ones. Each card comes back when you are
about to forget it: soon if it was hard, and ever later while you know it. At {KNOWN_DAYS} days it
counts as known. A few minutes every day do more than an hour once a week.

Leave whenever you like. Each answer is stored at once, and the next sitting has what is left.

# New cards
A new card is shown first, and asked until you have had it right twice. K passes over one that you
know already. It is never asked twice running: with nothing to put between, it waits for tomorrow.
The day turns at 04:00.

# Answers
A slip in the spelling or one hint brings a card back sooner. A wrong answer, a second hint, or
Enter alone counts as forgotten, and the card comes again in this sitting. If your answer was as
good as the one shown, R says "I was right". In your own file a near miss counts only if S says "It
was a slip". U takes back the last grade; while you type, Ctrl-X does.

A long answer is not typed. Say it to yourself, reveal it, and grade yourself with 1 to 4.
"""

    def __init__(self, game: Game[Sitting, Move], host: Host) -> None:
        super().__init__(game, host)
        self._progress: CardProgress | None = None  # the present card's, before this turn
        self._before_grade: Sitting | None = None
        self._new_form()

    def _new_form(self, noun: str = "") -> None:
        sitting, self.field = self.state, None
        if not sitting.is_over:
            is_typed = not (sitting.shows_answer or sitting.item.is_long)
            card, slip = sitting.item.card, sitting.slip
            self._form = AnswerForm(card, sitting.lead, is_typed=is_typed, noun=noun, slip=slip)
            self.field = self._form.field

    def opened(self) -> None:
        super().opened()
        if self.state.is_over:
            self.give_up()
        elif not self.game.run.uses_memory:
            self.say("With a chosen seed, nothing of this sitting is remembered.")

    def moved(self, before: Sitting, move: Move) -> None:
        self._before_grade = undo_after(self._before_grade, before, move)
        if isinstance(move, Undo):
            self.say("That grade is taken back.")
        if isinstance(move, Hint):
            self._form.noun = ""
        else:
            self._new_form()

    def bindings(self) -> Iterator[Binding]:
        sitting = self.state
        if sitting.is_over:
            return
        grading, is_new = sitting.awaits_grade, not (sitting.graded or sitting.item.is_shown)
        for grade in Grade:
            choose = partial(self._grade_and_go_on, grade)
            yield Binding(str(grade.value), choose, "grade", repeats=False, when=grading)
        # A held Enter would run through the cards, and mark each as forgotten.
        yield self._enter()._replace(repeats=False, help="answer, next")
        yield Binding("tab", self._hint, "hint", when=bool(self.field))
        know = partial(self._grade_and_go_on, Grade.EASY)
        yield Binding("k", know, "I know it already", repeats=False, when=is_new, help="I know it")
        slip = partial(self._grade, grade_for("near", sitting.hints), "near", sitting.slip)
        yield Binding("s", slip, "it was a slip", when=bool(sitting.slip))
        claim = partial(self._grade, Grade.GOOD, "own")
        yield Binding("r", claim, "I was right", when=sitting.can_claim)
        undo, can_undo = Undo(self._before_grade or sitting), bool(self._before_grade)
        yield Binding("u", undo, "undo", when=can_undo and not self.field)
        yield Binding("ctrl-x", undo, "undo", when=can_undo and bool(self.field))
        page = self._form.answer if sitting.shows_answer else self._form.question
        yield from scroll_bindings(page)

    def _enter(self) -> Binding:
        if self.state.awaits_grade:
            return Binding("enter space", partial(self._grade_and_go_on, Grade.GOOD), "knew it")
        if self.state.shows_answer:
            return Binding("enter space", Next(), "next")
        if not self.field:
            return Binding("enter space", Reveal(), "show the answer")
        if self._form.typed:
            return Binding("enter", self._give, "answer")
        return Binding("enter", partial(self._grade, Grade.AGAIN, "skipped"), "I don't know")

    def _hint(self) -> None:
        self.play(next_hint(self.state.item.card, self.state.hints))

    def _give(self) -> None:
        answer = judge(self.state.item.card, self._form.typed, strict=self.state.strict)
        if answer.verdict == "no article":
            self._new_form(answer.text)
        else:
            self._grade(grade_for(answer.verdict, self.state.hints), answer.verdict, answer.text)

    def _graded(self, grade: Grade, verdict: Any = "own", text: str = "") -> Graded:
        if not self.state.graded:  # The card may have been answered elsewhere since it was dealt.
            item, memory = self.state.item, self.host.memory
            stored = progress_of(item.key, memory) if self.game.run.uses_memory else None
            self._progress = stored or item.progress
        progress = schedule(self._progress, grade, today())
        rests = progress.is_being_learned and len(self.state.queue) == 1
        return Graded(grade, rested(progress) if rests else progress, verdict, text, rests)

    def _grade(self, grade: Grade, verdict: str, text: str = "") -> None:
        self.play(self._graded(grade, verdict, text))

    def _grade_and_go_on(self, grade: Grade) -> None:
        graded = self._graded(grade)
        self.play(graded)
        self.play(Next())
        self.say(f"That card comes again {view.when(graded.progress.interval)}.", "muted")

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        resume, help, *_, menu, quit = answers
        end = Answer("End this sitting", self.give_up)
        return super().pause_menu([resume, help, end, menu, quit._replace(key="")])

    def side_panel(self) -> Callable[[Canvas], None]:
        return partial(view.draw_answered, sitting=self.state)

    def figures(self) -> dict[str, str]:
        return {"To go": str(len(self.state.queue))}

    @property
    def _briefing(self) -> str:
        """How the player's file was read. It stays until the first move."""
        return "" if self.game.record.moves else self.state.briefing

    def prompt(self) -> str:
        if self.state.is_over or self._form.noun:
            return ""
        return view.prompt(self.state, self._briefing)

    def draw(self, canvas: Canvas) -> None:
        if self.state.is_over:
            view.draw_done(canvas)
            return
        grades = list(Grade) if self.state.awaits_grade else []
        intervals = {grade: self._graded(grade).progress.interval for grade in grades}
        view.draw(canvas, self.state, self._form, self._briefing, intervals)


CODE = Code(
    RULES, StudyScene, ending=Overview, overview=Overview, report=report, count_due=count_due
)
