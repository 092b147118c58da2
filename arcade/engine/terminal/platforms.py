"""What differs from one system to another, and whether there is a terminal to play on."""

import errno
import io
import os
import sys
from typing import NamedTuple

from arcade.engine.canvas import Size
from arcade.engine.glyphs import to_ascii
from arcade.kit.errors import BadInput
from arcade.kit.text import clean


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


_STAND_IN_TERMS = ("xterm-256color", "xterm", "vt100")


def require_terminal() -> None:
    """Make the terminal ready for curses, or say in one line why it will not do."""
    if not (os.isatty(0) and os.isatty(1)):
        where = PLATFORM.where_to_play
        raise BadInput(f"input or output is not a terminal. Run it in {where}, with no pipe.")
    try:
        import curses
    except ImportError:
        raise BadInput(f"this Python has no curses module. {PLATFORM.without_curses}") from None
    for name in ("LINES", "COLUMNS"):
        os.environ.pop(name, None)  # Exported, they would hide the real size.
    term = os.environ.get("TERM", "")
    if not PLATFORM.has_terminfo and term != "dumb":
        return
    for name in (term, *_STAND_IN_TERMS) if term not in ("", "dumb") else ():
        try:
            curses.setupterm(name, 1)
        except curses.error:
            continue
        if not curses.tigetstr("cup"):
            break
        os.environ["TERM"] = name
        return
    problem = f"TERM={term} cannot draw a full screen" if term else "TERM is not set"
    raise BadInput(f"{problem}. Set it to your terminal's type, such as TERM=xterm-256color.")


def speaks_unicode() -> bool:
    encoding = io.TextIOWrapper(io.BytesIO(), "locale").encoding  # `locale` is slow to import.
    return not PLATFORM.has_terminfo or encoding.upper().replace("-", "") == "UTF8"


def printable(text: str) -> str:
    """A line of anyone's text that is safe to print, and in ASCII outside a UTF-8 locale."""
    return clean(text) if text.isascii() or speaks_unicode() else to_ascii(clean(text))


def screen_size() -> Size:
    """The size by the system's word. A serial line has none, and is taken for 80x24."""
    try:
        columns, rows = os.get_terminal_size(1)
    except OSError:
        columns = rows = 0
    return Size(columns or 80, rows or 24)
