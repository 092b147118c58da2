"""Slow work on a thread of its own, so that keys keep working meanwhile."""

import threading
from collections.abc import Callable, Iterable, Iterator
from typing import Generic, TypeVar

Result = TypeVar("Result")
Item = TypeVar("Item")


class Cancelled(Exception):
    """Ends a job whose result is not wanted any more."""


class Job(threading.Thread, Generic[Result]):
    """Starts at once. Long work should call `stop_if_cancelled` now and then."""

    def __init__(self, work: Callable[[], Result]) -> None:
        super().__init__(daemon=True)
        self.cancelled = False
        self.progress = ("", 0, 0)  # the step it is at, its items done, and all of them if known
        self._work = work
        self._error: Exception | None = None
        self.start()

    def run(self) -> None:
        try:
            self._result = self._work()
        except Exception as error:  # Raised again by `result`, where a crash is handled.
            self._error = error

    def cancel(self) -> None:
        self.cancelled = True

    def result(self) -> Result:
        """Wait for the work, and return what it returned or raise what it raised."""
        self.join()
        if self._error:
            raise self._error
        return self._result


def stop_if_cancelled() -> None:
    """Raise Cancelled in a job that has been cancelled. Anywhere else it does nothing."""
    if isinstance(job := threading.current_thread(), Job) and job.cancelled:
        raise Cancelled


def tracked(items: Iterable[Item], step: str, total: int = 0) -> Iterator[Item]:
    """The items one by one. A job that goes through them tells its progress, and can be stopped."""
    job = threading.current_thread()
    for done, item in enumerate(items):
        if not done % 256 and isinstance(job, Job):
            job.progress = (step, done, total)
            stop_if_cancelled()
        yield item
