"""Screens that wait for slow work, and go on taking keys."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, wait
from contextlib import suppress
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.kit.job import Job, stop_if_cancelled

T = TypeVar("T")

_POLL_SECONDS = 0.05  # Work that is done in this time shows no bar.
_BAR_CELLS, _RUNNER_CELLS = 40, 6


class WorkingScene(Scene):
    """A scene with at most one job, which is cancelled when the scene leaves."""

    job: Job[Any] | None = None

    def __init__(self) -> None:
        self._errands: SimpleQueue[Callable[[], None]] = SimpleQueue()  # for the loop's thread
        self._ticks = 0

    def start(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        """Replace the job. `then` gets a function that returns its result or raises its error."""

        def finish() -> None:
            if self.job is job:
                self.job = None
                then(job.result)

        def run() -> T:
            try:
                return work()
            finally:
                self._errands.put(finish)

        self.closing()
        self.job = job = Job(run)
        self.run_errands(_POLL_SECONDS)

    def on_loop_thread(self, function: Callable[..., T]) -> Callable[..., T]:
        """The function, fit for the job to call although it is not safe on other threads."""

        def call(*arguments: object) -> T:
            answer: Future[T] = Future()
            self._errands.put(lambda: answer.set_result(function(*arguments)))
            while not wait([answer], _POLL_SECONDS).done:
                stop_if_cancelled()
            return answer.result()

        return call

    def run_errands(self, patience: float | None) -> None:
        """Do what the job hands over, until it ends or has been silent for so many seconds."""
        with suppress(Empty):
            while self.job:
                self._errands.get(timeout=patience)()

    def pace(self) -> float | None:
        return _POLL_SECONDS if self.job else None

    def tick(self, seconds: float) -> None:
        self._ticks += 1
        self.run_errands(0)

    def closing(self) -> None:
        if self.job:
            self.job.cancel()
        self.job = None

    def draw_progress(self, canvas: Canvas) -> None:
        """Three rows. Where the job does not know how far it is, a runner crosses the bar."""
        step, done, total = self.job.progress if self.job else ("", 0, 0)
        cells = min(_BAR_CELLS, canvas.width)
        if done < total:
            start, length = 0, cells * done // total
        else:
            start, length = self._ticks % (cells - _RUNNER_CELLS + 1), _RUNNER_CELLS
        canvas.centre(0, step or "Opening")
        rest = cells - start - length
        canvas.centre_line(
            1, [("░" * start, "line"), ("█" * length, "accent"), ("░" * rest, "line")]
        )
        count = f"{done:,} of {total:,}" if done < total else f"{done:,}"
        canvas.centre(2, count if done else "", "muted")


class Progress(WorkingScene):
    """Shows a bar until its work is done, and then leaves."""

    def __init__(self, title: str, subtitle: str) -> None:
        super().__init__()
        self.title, self.subtitle = title, subtitle

    def run(self, work: Callable[[], T], then: Callable[[Callable[[], T]], None]) -> None:
        def leave(result: Callable[[], T]) -> None:
            self.close()
            then(result)

        self.start(work, leave)

    def keymap(self) -> Iterator[Binding]:
        yield Binding("esc", self.close, "cancel")

    def draw(self, canvas: Canvas) -> None:
        self.draw_progress(canvas.middle(_BAR_CELLS, 3))
