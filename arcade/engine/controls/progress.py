"""A bar that shows how far a screen's slow work has come."""

from collections.abc import Callable, Iterator
from typing import Any

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.work import POLL_SECONDS

_BAR_CELLS, _RUNNER_CELLS = 40, 6


def draw_progress(canvas: Canvas, scene: Scene) -> None:
    """Three rows. Where the job does not know how far it is, a runner crosses the bar."""
    job = scene.stage.work.job_of(scene)
    step, done, total = job.progress if job else ("", 0, 0)
    cells = min(_BAR_CELLS, canvas.width)
    if done < total:
        start, length = 0, cells * done // total
    else:
        beat = int(scene.stage.clock() / POLL_SECONDS)
        start, length = beat % (cells - _RUNNER_CELLS + 1), _RUNNER_CELLS
    canvas.centre(0, step or "Opening")
    rest = cells - start - length
    canvas.centre_line(1, [("░" * start, "line"), ("█" * length, "accent"), ("░" * rest, "line")])
    count = f"{done:,} of {total:,}" if done < total else f"{done:,}"
    canvas.centre(2, count if done else "", "muted")


class WaitScreen(Scene):
    """Shows the bar until its work is done, and then leaves. `then` is as for `stage.run`."""

    def __init__(
        self, title: str, subtitle: str, work: Callable[[], Any], then: Callable[[Any], None]
    ) -> None:
        self.title, self.subtitle, self._work, self._then = title, subtitle, work, then

    def opened(self) -> None:
        self.stage.run(self._work, self._leave)
        self.stage.work.wait()  # Quick work shows no bar.

    def _leave(self, result: Callable[[], Any]) -> None:
        self.close()
        self._then(result)

    def keymap(self) -> Iterator[Binding]:
        yield Binding("esc", self.close, "cancel")

    def draw(self, canvas: Canvas) -> None:
        draw_progress(canvas.middle(_BAR_CELLS, 3), self)
