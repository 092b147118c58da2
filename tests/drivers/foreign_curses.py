"""Runs the arcade on a curses that has the known faults of another system's.

    python foreign_curses.py windows|macos ARGUMENTS...

Either one reads and writes as an xterm expects, so the pseudo-terminal driver can play it.
"""

import _curses
import curses
import errno
import io
import os
import select
import shutil  # noqa: F401 (before the platform changes under it)
import signal
import sys
import types

from tests.drivers import pdcurses

system = sys.argv.pop(1)
stand_in = sys.modules["curses"] = types.ModuleType("curses")


def fail(*_):
    raise curses.error("not supported")


class AppleWindow:
    """It has no `get_wch`, and a resize makes a read fail."""

    def __init__(self):
        self.real, self.size = _curses.initscr(), os.get_terminal_size()

    def __getattr__(self, name):
        if name == "get_wch":
            raise AttributeError(name)
        return getattr(self.real, name)

    def getch(self):
        if self.size != (size := os.get_terminal_size()):
            self.size = size
            fail()
        return self.real.getch()


def apple_getmouse(last=[0, 0, 0, 0, 0]):  # noqa: B006 (the library's own static variable)
    """ncurses 5.7 has no button 5, and with nothing new it repeats itself under an invalid id."""
    try:
        last[:] = curses.getmouse()
    except curses.error:
        last[0] = -1
    return (*last[:4], last[4] & ~curses.BUTTON5_PRESSED)


def apple_start_color():
    curses.start_color()
    stand_in.COLORS, stand_in.COLOR_PAIRS = _curses.COLORS, _curses.COLOR_PAIRS


class WindowsPipe(io.FileIO):
    def write(self, data):
        try:
            return super().write(data)
        except BrokenPipeError:
            raise OSError(errno.EINVAL, "Invalid argument") from None


if system == "macos":
    vars(stand_in).update({name: value for name, value in vars(curses).items() if name[0] != "_"})
    stand_in.initscr, stand_in.start_color = AppleWindow, apple_start_color
    stand_in.getmouse = apple_getmouse
    stand_in.use_default_colors = stand_in.curs_set = fail
    del stand_in.BUTTON5_PRESSED
else:
    sys.modules["curses"] = pdcurses
    sys.stdout = io.TextIOWrapper(io.BufferedWriter(WindowsPipe(1, "w", closefd=False)))
    for name in ("SIGHUP", "SIGQUIT", "SIGTSTP", "SIGCONT", "SIGWINCH", "pthread_kill"):
        delattr(signal, name)
    del os.killpg, select.select
    sys.modules["termios"] = None
    if os.isatty(1):  # It is the size of the first screen buffer, which PDCurses has left.
        stale = os.get_terminal_size()
        os.get_terminal_size = lambda fd=1: stale

sys.platform = {"windows": "win32", "macos": "darwin"}[system]

from arcade.cli.main import main  # noqa: E402

sys.exit(main())
