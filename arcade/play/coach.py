"""Advice on the present position, and the verdict on the last move, worked out beside the loop."""

from collections.abc import Callable
from functools import partial
from typing import Any, Generic, TypeVar

from arcade.kit.job import Job
from arcade.play.review import Decision, price
from arcade.widgets.coach_panel import Note, Panel

State = TypeVar("State")
Question = TypeVar("Question")
Advice = TypeVar("Advice")


class Coach(Generic[State, Question, Advice]):
    """`question` picks out of a state what the player can see, or None if there is no choice.

    `think` is given only that, so it cannot see a hidden card. It is cancelled when the question
    changes. An eager coach thinks even while hidden, so that the review finds its answers cached.

    `judge` gives the verdict on a move from the state before it, or None if that was no choice.
    Only a move that it `judges` replaces the last verdict, and only if it `can_correct` does
    `--coach after` ask for one. `unit` is what the verdict's cost is counted in, if it is shown.
    """

    def __init__(
        self,
        question: Callable[[State], Question | None],
        think: Callable[[Question], Advice],
        *,
        eager: bool = False,
        judge: Callable[[State, Any], Decision | None] = lambda state, move: None,
        judges: Callable[[Any], bool] = lambda move: True,
        unit: str = "",
    ) -> None:
        self.shown = False
        self.advice: Advice | None = None  # always about the present question
        self.question: Question | None = None
        self.verdict: Decision | None = None  # on the move last given to `judge`
        self.unit, self.judges, self._judge, self.can_correct = unit, judges, judge, True
        self._question_of, self._think, self._eager = question, think, eager
        self._job: Job[Advice] | None = None
        self._judging: Job[Decision | None] | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None or self._judging is not None

    def look_at(self, state: State | None) -> None:
        """Start on this state's question, and cancel the work on any other."""
        wanted = self.shown or self._eager
        question = self._question_of(state) if wanted and state is not None else None
        if question != self.question:
            if self._job:
                self._job.cancel()
            self.question, self.advice = question, None
            self._job = None if question is None else Job(partial(self._think, question))

    def judge(self, before: State, move: object) -> None:
        """Start on the verdict on this move, in place of the last one."""
        self._drop_verdict()
        self._judging = Job(partial(self._judge, before, move))

    def stop(self) -> None:
        """Cancel all work."""
        self.look_at(None)
        self._drop_verdict()

    def _drop_verdict(self) -> None:
        if self._judging:
            self._judging.cancel()
        self.verdict = self._judging = None

    def collect(self, *, wait: bool = False) -> None:
        """Take each answer that is ready."""
        if self._judging and (wait or not self._judging.is_alive()):
            self.verdict, self._judging = self._judging.result(), None
        if self._job and (wait or not self._job.is_alive()):
            self.advice, self._job = self._job.result(), None


def verdict_panel(decision: Decision, unit: str) -> Panel:
    """The move that was made, and the reason. A mistake also has the better move and the cost."""
    notes = [Note(decision.position, "muted")]
    if decision.cost:
        notes.append(Note(f"✗ Played: {decision.played}", "text bold"))
        notes.append(Note(f"Better: {decision.best}", "good bold"))
        notes += [Note(f"Costs {price(decision.cost)} {unit}", "danger")] if unit else []
    else:
        notes.append(Note(f"✓ Good: {decision.played}", "good bold"))
    return Panel(notes=[*notes, Note(""), Note(decision.reason)] if decision.reason else notes)
