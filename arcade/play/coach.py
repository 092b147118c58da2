"""Advice worked out beside the loop, so that keys keep working meanwhile."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

Question = TypeVar("Question")
Advice = TypeVar("Advice")


class _Job(threading.Thread, Generic[Advice]):
    def __init__(self, work: Callable[[], Advice]) -> None:
        super().__init__(daemon=True)
        self._work = work
        self.advice: Advice | None = None
        self.error: Exception | None = None

    def run(self) -> None:
        try:
            self.advice = self._work()
        except Exception as error:  # Raised again on the loop, where a crash is handled.
            self.error = error


class Coach(Generic[Question, Advice]):
    """`think` is given only the question, so it cannot see a hidden card.

    An eager coach thinks even while hidden: for a computer player, or to have every answer
    cached by the time of the review.
    """

    def __init__(self, think: Callable[[Question], Advice], *, eager: bool = False) -> None:
        self.shown = False
        self.advice: Advice | None = None  # always about the present question
        self._think = think
        self._eager = eager
        self._question: Question | None = None
        self._job: _Job[Advice] | None = None

    @property
    def thinking(self) -> bool:
        return self._job is not None

    def ask(self, question: Question | None) -> None:
        """Start on a new question; the answer to any other is dropped."""
        if not (self.shown or self._eager):
            question = None
        if question != self._question:
            self._question, self.advice, self._job = question, None, None
            if question is not None:
                self._job = _Job(lambda: self._think(question))
                self._job.start()

    def collect(self, patience: float | None = 0) -> None:
        """Take the answer, if it is ready within so many seconds."""
        if job := self._job:
            job.join(patience)
            if job.error:
                raise job.error
            if not job.is_alive():
                self.advice, self._job = job.advice, None
