"""Signals as events."""

import signal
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


class Signals:
    """A handler only takes a note, so no signal ever lands in the middle of a move or a save."""

    def __init__(self) -> None:
        self._noted: list[str] = []
        self.meanings: dict[int, str] = {
            getattr(signal, name): key for name, key in _MEANINGS.items() if hasattr(signal, name)
        }
        self._previous = {number: signal.signal(number, self._note) for number in self.meanings}

    def _note(self, number: int, _frame: FrameType | None) -> None:
        self._noted.append(self.meanings[number])

    def take(self) -> list[str]:
        noted, self._noted = self._noted, []
        return noted

    def close(self) -> None:
        for number, handler in self._previous.items():
            signal.signal(number, handler or signal.SIG_DFL)
