"""What the scenes of all modes share: a clock that runs by itself, and how it is paused."""

from collections.abc import Iterator
from math import ceil
from typing import cast

from arcade.engine.canvas import Canvas
from arcade.engine.controls.dialog import Answer, Dialog
from arcade.engine.keys import Binding
from arcade.engine.scene import FRAME_SECONDS
from arcade.play.game_scene import GameScene
from arcade.play.rules import Move, State

from .rules.state import Advance

_ADVANCE = Advance()  # A record holds this one some forty times a second.
_COUNTDOWN_BEAT, _IDLE = 0.5, 30  # seconds


class RunningScene(GameScene[State, Move]):
    realtime = True
    _paused = False
    _countdown = 0.0  # seconds until play goes on after a pause

    def _is_running(self) -> bool:
        """Whether things would move at once, were it not paused."""
        raise NotImplementedError

    def _marker_place(self, screen: Canvas) -> tuple[int, int]:
        """The column and row that the pause menu leaves in view."""
        raise NotImplementedError

    def bindings(self) -> Iterator[Binding]:
        if self._pause_key:
            yield Binding(self._pause_key, self._pause_by_key, "pause")

    def before_input(self) -> None:
        """Keys skip no animation here: a late turn must not cost the sight of a crash or a win."""

    # Pausing.

    @property
    def _pause_key(self) -> str:
        return "" if "p" in self.stage.preferences.direction_keys else "p"

    def _pause_by_key(self) -> None:
        self.pause()
        self.stage.ignore_held_key()

    def pause_menu(self, answers: list[Answer]) -> Dialog:
        self._paused, self._countdown = True, 0
        resume = answers[0]._replace(action=self.stage.ignore_held_key, key=self._pause_key)
        return Dialog("Paused", [resume, *answers[1:]], keep_clear=self._marker_place)

    def uncovered(self) -> None:
        self._paused = False
        if self._is_running() and not self.game.is_watched:
            self._countdown = 3 * _COUNTDOWN_BEAT

    @property
    def _count(self) -> int:
        """3, 2 or 1 after a pause; else 0."""
        return ceil(self._countdown / _COUNTDOWN_BEAT)

    # Time.

    def pace(self) -> float | None:
        # In short ticks: when a key ends the countdown, play goes on from the last one.
        return FRAME_SECONDS if self._countdown else super().pace()

    def tick(self, seconds: float) -> None:
        is_idle = self.stage.idle_seconds() >= _IDLE
        if self._countdown:
            self._countdown = max(self._countdown - seconds, 0)
        elif is_idle and not (self.game.is_watched or self.state.is_over):
            self.pause()
        else:
            super().tick(seconds)

    def timed_move(self) -> Move:
        return cast(Move, _ADVANCE)

    def seconds_before(self, move: Move) -> float:
        return super().seconds_before(move) if isinstance(move, Advance) else 0.0

    def moved(self, before: State, move: Move) -> None:
        self._countdown = 0
