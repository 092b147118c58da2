"""The real terminal: taking it over, and giving it back as it was."""

import curses
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from arcade.engine.canvas import Frame
from arcade.engine.keyboard import MOUSE_EVENTS, Keyboard
from arcade.engine.keys import Event
from arcade.engine.painter import Painter
from arcade.engine.probe import screen_size, speaks_unicode
from arcade.engine.signals import Signals
from arcade.engine.stage import Preferences

_BRACKETED_PASTE = {True: b"\x1b[?2004h", False: b"\x1b[?2004l"}


class Terminal:
    def __init__(self, signals: Signals) -> None:
        self._signals = signals
        self.unicode = speaks_unicode()
        self.size = screen_size()
        self._window = curses.initscr()
        self._keyboard = Keyboard(self._window)
        self._painter = Painter(self._window)
        self.colours = self._painter.colours
        self._mouse = False

    def take_over(self) -> None:
        curses.noecho()
        curses.raw()  # Ctrl-C and Ctrl-Z come as keys, and Ctrl-S cannot freeze the picture.
        self._window.keypad(True)
        self._window.nodelay(True)
        self._window.leaveok(True)
        with suppress(curses.error):
            curses.curs_set(0)
        with suppress(curses.error, AttributeError):
            curses.typeahead(-1)  # Else a held key would put off drawing.
        self._bracket_pastes(True)

    def give_back(self) -> None:
        """Every step is tried, because the terminal may be gone by now."""
        self._bracket_pastes(False)
        self._use_mouse(False)
        with suppress(curses.error):
            curses.curs_set(1)
        with suppress(curses.error):
            curses.endwin()

    def apply(self, preferences: Preferences) -> None:
        self._painter.use(preferences.theme)
        self._use_mouse(preferences.mouse)

    def show(self, frame: Frame) -> None:
        self._painter.show(frame)

    def ring(self) -> None:
        with suppress(curses.error):
            curses.beep()

    def redraw(self) -> None:
        self._painter.forget()

    def suspend(self) -> None:
        if sys.platform != "win32":
            self.give_back()
            self._signals.stop_job()
            self.resume()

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
        return events

    def _poll(self, seconds: float | None) -> list[Event]:
        readable = self._signals.sleep(seconds)
        events: list[Event] = [*self._signals.take()]
        keys = self._keyboard.events() if readable else []
        if readable and not keys and not os.isatty(0):
            return ["ctrl-c"]  # A closed terminal is always readable, and SIGHUP may never come.
        # Windows may send no word of a resize, and none comes while we are stopped.
        if (events or readable) and (size := screen_size()) != self.size:
            self.size = size
            with suppress(curses.error):
                # On Windows any size but zero would be forced on the console.
                curses.resize_term(*((0, 0) if sys.platform == "win32" else size[::-1]))
            events.insert(0, "resize")
        if "resize" in events:
            self.redraw()
        return events + keys

    def _use_mouse(self, wanted: bool) -> None:
        if wanted != self._mouse:
            self._mouse = wanted
            with suppress(curses.error, AttributeError):
                curses.mouseinterval(0)  # Do not wait to see whether a second click follows.
                curses.mousemask(MOUSE_EVENTS if wanted else 0)

    def _bracket_pastes(self, wanted: bool) -> None:
        if sys.platform != "win32":
            with suppress(OSError):
                os.write(1, _BRACKETED_PASTE[wanted])


@contextmanager
def open_terminal() -> Iterator[Terminal]:
    signals = Signals()
    try:
        terminal = Terminal(signals)
        try:
            terminal.take_over()
            yield terminal
        finally:
            terminal.give_back()
    finally:
        signals.restore()
