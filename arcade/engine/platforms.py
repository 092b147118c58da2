"""All that differs from one system to another. Nothing else asks which one this is."""

import errno
import sys
from typing import NamedTuple


class Platform(NamedTuple):
    terminal_module: str  # its TERMINAL reads and draws there
    has_terminfo: bool  # whether TERM and the locale describe the terminal
    where_to_play: str
    without_curses: str  # what to do about it
    end_of_input: str
    closed_pipe: tuple[int, ...]  # the errors that a write to one gives


POSIX = Platform(
    terminal_module="arcade.engine.terminal.posix",
    has_terminfo=True,
    where_to_play="a terminal",
    without_curses="Use one that was built with it.",
    end_of_input="Ctrl-D",
    closed_pipe=(errno.EPIPE,),
)
WINDOWS = Platform(
    terminal_module="arcade.engine.terminal.windows",
    has_terminfo=False,
    where_to_play="Windows Terminal or PowerShell",
    without_curses="Use Python 3.11 to 3.14 for x64, and: py -3.14 -m pip install windows-curses",
    end_of_input="Ctrl-Z and Enter",
    closed_pipe=(errno.EPIPE, errno.EINVAL),
)
PLATFORM = WINDOWS if sys.platform == "win32" else POSIX
