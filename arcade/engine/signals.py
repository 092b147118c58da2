"""Signals as events, and a sleep that any of them, or a key, cuts short."""

import os
import select
import signal
import sys
import time
from types import FrameType

# We take SIGWINCH and SIGTSTP from curses: its handlers would not wake `select`, nor save a game
# and turn bracketed paste off before stopping. Windows has only the first two of these.
_MEANINGS = {
    "SIGINT": "ctrl-c",
    "SIGTERM": "ctrl-c",
    "SIGHUP": "ctrl-c",
    "SIGQUIT": "ctrl-c",
    "SIGTSTP": "ctrl-z",
    "SIGCONT": "continued",
    "SIGWINCH": "resize",
}
_POLL_SECONDS = 0.01


class Signals:
    """A handler only takes a note, so no signal ever lands in the middle of a move or a save."""

    def __init__(self) -> None:
        self._noted: list[str] = []
        self._meanings = {
            getattr(signal, name): key for name, key in _MEANINGS.items() if hasattr(signal, name)
        }
        self._previous = {number: signal.signal(number, self._note) for number in self._meanings}
        if sys.platform != "win32":
            self._alarm, self._trigger = os.pipe()
            os.set_blocking(self._trigger, False)
            signal.set_wakeup_fd(self._trigger, warn_on_full_buffer=False)

    def _note(self, number: int, _frame: FrameType | None) -> None:
        self._noted.append(self._meanings[number])

    def take(self) -> list[str]:
        noted, self._noted = self._noted, []
        return noted

    def sleep(self, seconds: float | None) -> bool:
        """Wait for input, a signal or the time; say whether there may be input."""
        if sys.platform == "win32":
            # A console cannot be selected on, and curses' own time-out moves in 50 ms steps.
            time.sleep(_POLL_SECONDS if seconds is None else min(seconds, _POLL_SECONDS))
            return True
        ready, _, _ = select.select([0, self._alarm], [], [], seconds)
        if self._alarm in ready:
            os.read(self._alarm, 1024)
        return 0 in ready

    def stop_job(self) -> None:
        """Stop as Ctrl-Z would, with whatever started us, and return on `fg`."""
        if sys.platform != "win32":
            signal.signal(signal.SIGTSTP, signal.SIG_DFL)
            os.killpg(0, signal.SIGTSTP)
            signal.signal(signal.SIGTSTP, self._note)

    def restore(self) -> None:
        for number, handler in self._previous.items():
            signal.signal(number, handler or signal.SIG_DFL)
        if sys.platform != "win32":
            signal.set_wakeup_fd(-1)
            os.close(self._alarm)
            os.close(self._trigger)
