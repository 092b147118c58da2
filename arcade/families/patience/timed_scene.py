"""A game with a stopwatch. Its time is no move, so two copies of a game never part over it."""

from arcade.play.game_scene import GameScene
from arcade.play.rules import Move, State

_LEFT_AFTER = 300  # seconds without a key or a click


class TimedScene(GameScene[State, Move]):
    """The watch starts with the first move, and runs while somebody is at the table."""

    _read_at: float | None = None  # by the stage's clock; None while the watch stands still

    @property
    def seconds(self) -> float | None:
        """None for a replay, and for a game that was begun without a watch."""
        return None if self.game.is_replay else self.driver.seconds

    def opened(self) -> None:
        if not self.game.record.moves:
            self.driver.seconds = 0.0
        self._run_on()
        super().opened()

    def uncovered(self) -> None:
        self._run_on()

    def moved(self, before: State, move: Move) -> None:
        self._run_on()

    def before_input(self) -> None:
        super().before_input()
        self._add_time()

    def pace(self) -> float | None:
        return super().pace() or (None if self._read_at is None else 1)

    def tick(self, seconds: float) -> None:
        self._add_time()
        if self.stage.idle_seconds() >= _LEFT_AFTER:
            self._read_at = None
        super().tick(seconds)

    def _add_time(self) -> None:
        if self._read_at is not None and self.driver.seconds is not None:
            self.driver.seconds += self.stage.clock() - self._read_at
        self._run_on()

    def _run_on(self) -> None:
        """Count from now. The time under a pause or the help is thus left out."""
        is_running = self.seconds is not None and self.game.record.moves and not self.state.is_over
        self._read_at = self.stage.clock() if is_running else None
