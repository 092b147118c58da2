"""The real terminal: taking it over, and giving it back as it was.

This is what all systems share. `posix.py` and `windows.py` have the rest.
"""

import curses
import signal
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from importlib import import_module
from types import FrameType
from typing import TYPE_CHECKING

from arcade.engine.canvas import Frame
from arcade.engine.keys import Event, Paste
from arcade.engine.scene import Preferences
from arcade.engine.terminal.link import Lag
from arcade.engine.terminal.painter import Painter
from arcade.engine.terminal.platforms import PLATFORM, screen_size, speaks_unicode

if TYPE_CHECKING:
    from arcade.engine.speaker import Speaker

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


_FLOOD = 200  # more characters than a slow link holds back from anyone's typing
_FLOOD_GAP = 0.05  # seconds; what follows a flood so soon is more of it


class Terminal(ABC):
    painter_type = Painter

    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self.unicode = speaks_unicode()
        self.size = screen_size()
        self._window = curses.initscr()
        self._painter = self.painter_type(self._window)
        self.colours = self._painter.colours
        self._mouse = False
        self._speaker: Speaker | None = None  # while effects are on
        self._has_caret: bool | None = None  # None while it is not known
        self._flooded_at = float("-inf")

    def take_over(self) -> None:
        curses.noecho()
        curses.raw()  # Ctrl-C and Ctrl-Z come as keys, and Ctrl-S cannot freeze the picture.
        self._window.keypad(True)
        self._has_caret = None
        with suppress(curses.error):
            curses.curs_set(0)

    def give_back(self) -> None:
        """Every step is tried, because the terminal may be gone by now."""
        self._use_effects(False)
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def apply(self, preferences: Preferences) -> None:
        self._painter.use(preferences.theme)
        self._use_mouse(preferences.mouse)
        self._use_effects(preferences.sound == "effects")

    def show(self, frame: Frame, *, moving: bool) -> None:
        """A `moving` picture is one of a stream, and may be left out if the terminal lags."""
        self._painter.paint(frame)
        self._painter.refresh()
        self._use_caret(frame)

    def lag(self) -> Lag:
        return Lag.NONE

    def forget_lag(self) -> None:  # noqa: B027 (a local console has none)
        """Measure the lag afresh."""

    def sound(self, cue: str) -> None:
        if self._speaker:
            self._speaker.play(cue)
        else:
            self.ring()

    def ring(self) -> None:
        with suppress(curses.error):
            curses.beep()

    def copy(self, text: str) -> None:  # noqa: B027 (not every console takes escape sequences)
        """Ask for text to be put on the clipboard."""

    def redraw(self) -> None:
        self._painter.forget()

    def suspend(self) -> None:  # noqa: B027 (not every system has job control)
        """Hand the terminal to the shell until `fg`."""

    def resume(self) -> None:
        """A shell has had the terminal meanwhile."""
        with suppress(curses.error):
            self._window.refresh()
            self.take_over()
        self.redraw()

    def wait(self, seconds: float | None) -> list[Event]:
        """The next events; none if the time ran out first."""
        deadline = None if seconds is None else time.monotonic() + seconds
        while not (events := self._poll(seconds)):
            if deadline is not None and (seconds := deadline - time.monotonic()) <= 0:
                break
        if "resize" in events:
            self.redraw()
        return self._gather_flood(events)

    def _gather_flood(self, events: list[Event]) -> list[Event]:
        text = "".join(event for event in events if isinstance(event, str) and len(event) == 1)
        now = time.monotonic()
        typed = len(text) + events.count("enter")
        if typed > self._most_typed() or (typed and now - self._flooded_at < _FLOOD_GAP):
            self._flooded_at = now
            return [Paste(text), *(event for event in events if event in ("resize", "ctrl-c"))]
        return events

    def _use_effects(self, wanted: bool) -> None:
        if wanted and not self._speaker:
            from arcade.engine.speaker import Speaker  # It would slow every silent start.

            self._speaker = Speaker()
        elif self._speaker and not wanted:
            self._speaker.close()
            self._speaker = None

    def _most_typed(self) -> float:
        """Any more characters from the last poll are a paste that came without brackets."""
        return _FLOOD

    def _use_caret(self, frame: Frame) -> None:
        if (wanted := bool(frame.cursor and frame.cursor.is_caret)) != self._has_caret:
            self._has_caret = wanted
            self._show_cursor(wanted)

    def _use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            self._report_mouse(wanted)

    @abstractmethod
    def _show_cursor(self, wanted: bool) -> None:
        """Show the cursor, or hide it."""

    @abstractmethod
    def _report_mouse(self, wanted: bool) -> None:
        """Turn the mouse's reports on or off."""

    @abstractmethod
    def _poll(self, seconds: float | None) -> list[Event]:
        """Sleep for at most so long, and return what came. Keep `size` up to date."""


@contextmanager
def open_terminal() -> Iterator[Terminal]:
    with closing(Signals()) as signals:
        terminal: Terminal = import_module(PLATFORM.terminal_module).TERMINAL(signals)
        try:
            terminal.take_over()
            yield terminal
        finally:
            terminal.give_back()
