"""Runs the arcade on a curses that has the known faults of another system's.

    python foreign_curses.py windows|macos ARGUMENTS...

It draws through the real curses, so the pseudo-terminal driver can watch it.
"""

import _curses
import curses
import os
import select
import shutil  # noqa: F401 (before the platform changes under it)
import signal
import sys
import types

system = sys.argv.pop(1)
KEYPAD = {curses.KEY_UP: 450, curses.KEY_LEFT: 452, curses.KEY_RIGHT: 454, curses.KEY_DOWN: 456}
stand_in = sys.modules["curses"] = types.ModuleType("curses")
vars(stand_in).update({name: value for name, value in vars(curses).items() if name[0] != "_"})


def fail(*_):
    raise curses.error("not supported")


class Window:
    def __init__(self, real):
        self.real, self.size = real, os.get_terminal_size()

    def __getattr__(self, name):
        if name == "get_wch":
            raise AttributeError(name)
        return getattr(self.real, name)

    def getch(self):
        if self.size != (size := os.get_terminal_size()):
            self.size = size
            fail()
        return self.real.getch()


class WindowsWindow(Window):
    def get_wch(self):
        key = self.real.get_wch()
        return 459 if key in ("\r", "\n") else KEYPAD.get(key, key)

    def timeout(self, milliseconds):
        self.real.timeout(milliseconds if milliseconds <= 0 else -(-milliseconds // 50) * 50)


def initscr():
    if system == "windows":
        os.environ["TERM"] = "xterm-256color"  # The console needs none; its stand-in does.
    return (WindowsWindow if system == "windows" else Window)(_curses.initscr())


def start_color():
    curses.start_color()
    stand_in.COLORS = 768 if system == "windows" else _curses.COLORS
    stand_in.COLOR_PAIRS = _curses.COLOR_PAIRS


def resize_console(rows, columns):
    assert (rows, columns) == (0, 0), "this would force a size on the console"
    curses.resize_term(*os.get_terminal_size()[::-1])


stand_in.initscr, stand_in.start_color = initscr, start_color
stand_in.use_default_colors = stand_in.curs_set = stand_in.getmouse = fail
vars(stand_in).pop("BUTTON5_PRESSED", None)
if system == "windows":
    signal.signal(signal.SIGWINCH, signal.SIG_IGN)
    for name in ("SIGHUP", "SIGQUIT", "SIGTSTP", "SIGCONT", "SIGWINCH"):
        delattr(signal, name)
    del stand_in.set_escdelay, stand_in.typeahead, stand_in.resizeterm, os.killpg, select.select
    stand_in.resize_term, stand_in.setupterm = resize_console, fail

from arcade.cli.main import main  # noqa: E402

sys.platform = {"windows": "win32", "macos": "darwin"}[system]
sys.exit(main())
