"""Slow work that screens have done beside the loop, so that they go on taking keys."""

from collections.abc import Callable
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from arcade.kit.job import Job, stop_if_cancelled

T = TypeVar("T")

POLL_SECONDS = 0.05


class Work:
    """The jobs in hand. It is one of the loop's chores, which hands each result to its screen."""

    def __init__(self) -> None:
        self._owners: dict[Job[Any], object] = {}
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()  # for the loop's thread

    def start(
        self, owner: object, work: Callable[[], T], then: Callable[[Callable[[], T]], None]
    ) -> Job[T]:
        """`then` gets a function that returns the result or raises the error, unless cancelled."""

        def finish() -> None:
            if self._owners.pop(job, None):
                then(job.result)

        def run() -> T:
            try:
                return work()
            finally:
                self._errands.put(finish)

        self.cancel(owner)
        self._owners[job := Job(run)] = owner
        return job

    def job_of(self, owner: object) -> Job[Any] | None:
        return next((job for job, whose in self._owners.items() if whose is owner), None)

    def cancel(self, owner: object) -> None:
        if job := self.job_of(owner):
            job.cancel()
            del self._owners[job]

    def on_loop_thread(self, function: Callable[..., T]) -> Callable[..., T]:
        """The function, fit for a job to call although it is not safe on other threads."""

        def call(*arguments: object) -> T:
            answer: SimpleQueue[T] = SimpleQueue()
            self._errands.put(lambda: answer.put(function(*arguments)))
            while True:
                with suppress(Empty):
                    return answer.get(timeout=POLL_SECONDS)
                stop_if_cancelled()

        return call

    def wait(self, patience: float | None = POLL_SECONDS) -> None:
        """Do what the jobs hand over, until they end or have been silent for so many seconds."""
        with suppress(Empty):
            while self._owners:
                self._errands.get(timeout=patience)()

    def timeout(self) -> float | None:
        return POLL_SECONDS if self._owners else None

    def run(self) -> None:
        self.wait(0)

    def warning(self) -> str:
        return ""
