"""Unscramble against the clock: a second is a move, and a pause hides the tiles."""

from arcade.engine.canvas import Canvas
from arcade.play.game_scene import Code

from . import view
from .rules import RULES, Move, Tick
from .scene import UnscrambleScene
from .view import review

_CLOCK_HELP = """
# The clock
You have three minutes for all ten words. The clock stops between words and in a pause. Each second
left at the end brings a point, times the share of the words that you solved.
"""
_BEAT_SECONDS = 0.25
_REPLAY_SECOND, _REPLAY_MOVE_SECONDS = 0.5, 0.1


class ClockScene(UnscrambleScene):
    help = UnscrambleScene.help + _CLOCK_HELP
    realtime = True
    _since_tick = 0.0  # The frame's `delay` would not do: each move starts that afresh.

    def pace(self) -> float | None:
        return super().pace() or (_BEAT_SECONDS if self.state.is_clock_running else None)

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.state.is_clock_running:
            self._since_tick += seconds
            if self._since_tick >= 1:
                self._since_tick -= 1
                self.perform(Tick())

    def seconds_before(self, move: Move) -> float:
        return _REPLAY_SECOND if isinstance(move, Tick) else _REPLAY_MOVE_SECONDS

    def draw(self, canvas: Canvas) -> None:
        if self.stage.top is self:
            super().draw(canvas)
        view.draw_clock(canvas, self.state.seconds_left or 0)


CODE = Code(RULES, ClockScene, review)
