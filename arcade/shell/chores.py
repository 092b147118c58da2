"""What a session does between keys."""

import time

from arcade.engine.stage import Stage
from arcade.shell.daily import end_of, today
from arcade.store.file.database import Database

_FIRST_RETRY, _SLOWEST_RETRY = 0.1, 2.0  # seconds


class RetrySaving:
    """Tries queued changes again, ever less often, and keeps a warning up until they are in."""

    def __init__(self, stage: Stage, database: Database) -> None:
        self._stage, self._database = stage, database
        self._pause = _FIRST_RETRY
        self._due: float | None = None

    def timeout(self) -> float | None:
        if not self._database.unsaved:
            return None
        return 0 if self._due is None else max(self._due - self._stage.clock(), 0)

    def run(self) -> None:
        now = self._stage.clock()
        if self._database.unsaved and self._due is not None and now >= self._due:
            self._database.retry()
            self._due, self._pause = None, min(2 * self._pause, _SLOWEST_RETRY)
        if not self._database.unsaved:
            self._due, self._pause = None, _FIRST_RETRY
        elif self._due is None:
            self._due = now + self._pause

    def warning(self) -> str:
        return "Not saved yet" if self._database.unsaved else ""


class TurnOfTheDay:
    """Moves the screen on to the new day at midnight."""

    def __init__(self, stage: Stage) -> None:
        self._stage, self._day = stage, today()

    def timeout(self) -> float | None:
        return max(end_of(self._day) - time.time(), 0)

    def run(self) -> None:
        if self._day != (day := today()):  # also when the clock is set back
            self._day = day
            for scene in self._stage.scenes:
                scene.refresh()

    def warning(self) -> str:
        return ""
