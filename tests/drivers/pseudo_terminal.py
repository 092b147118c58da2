"""Runs the real program on a pseudo-terminal, and reads its screen through an emulator."""

import codecs
import fcntl
import os
import re
import select
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

from arcade.kit.chance import fresh_seed

ARCADE = (sys.executable, "-m", "arcade")
ROOT = Path(__file__).resolve().parents[2]
STAND_IN = (sys.executable, "-m", "tests.drivers.foreign_curses")  # then windows or macos
PATIENCE = 30

_STARTUP = Path(__file__).with_name("startup")
_KEYS = {
    "up": "\x1bOA",
    "down": "\x1bOB",
    "right": "\x1bOC",
    "left": "\x1bOD",
    "shift-up": "\x1b[1;2A",
    "shift-down": "\x1b[1;2B",
    "f1": "\x1bOP",
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "space": " ",
    "backspace": "\x7f",
    **{f"ctrl-{letter}": chr(ord(letter) - 96) for letter in "cluz"},
}
_AFTER_ESC = 0.04  # seconds; a key that came sooner would make the two into Alt and that key
_PRIVATE_MODES = re.compile(rb"\x1b\[\?([\d;]+)([hl])")
# The alternate screen, mouse reports and bracketed paste.
_BORROWED_MODES = {1049, 1000, 1002, 1003, 1004, 1006, 2004}


def environment(changes=None):
    """The tests' own, less what would change the picture. A value of None unsets a name."""
    unset = dict.fromkeys(["LINES", "COLUMNS", "NO_COLOR", "ESCDELAY"])
    usual = {"TERM": "xterm-256color", "LC_ALL": "C.UTF-8", "PYTHONPATH": str(ROOT)}
    if "PYTEST_CURRENT_TEST" in os.environ:  # A benchmark must time the program alone.
        usual |= {"PYTHONPATH": f"{ROOT}{os.pathsep}{_STARTUP}", "PROGRAM_SEED": fresh_seed()}
    merged = {**os.environ, **unset, **usual, **(changes or {})}
    return {name: str(value) for name, value in merged.items() if value is not None}


def run_command(*words, input="", env=None, prepare=None):
    encoding = "utf-8" if isinstance(input, str) else None
    return subprocess.run(
        [*ARCADE, *map(str, words)],
        input=input,
        encoding=encoding,
        env=environment(env),
        preexec_fn=prepare,
        capture_output=True,
        timeout=4 * PATIENCE,
    )


class _Screen(pyte.Screen):
    """With the three xterm controls that ncurses uses and pyte lacks."""

    previous = " "

    def draw(self, data):
        self.previous = data[-1]
        super().draw(data)

    def repeat_previous(self, times=1, **_):
        super().draw(self.previous * times)

    def pan_up(self, lines=1, **_):
        self._at_top_margin(self.delete_lines, lines)

    def pan_down(self, lines=1, **_):
        self._at_top_margin(self.insert_lines, lines)

    def _at_top_margin(self, shift, lines):
        place = self.cursor.x, self.cursor.y
        self.cursor.y = self.margins.top if self.margins else 0
        shift(lines)
        self.cursor.x, self.cursor.y = place


class _Stream(pyte.Stream):
    csi = pyte.Stream.csi | {"b": "repeat_previous", "S": "pan_up", "T": "pan_down"}
    events = frozenset({*pyte.Stream.events, *csi.values()})


class Program:
    def __init__(self, *words, size=(80, 25), env=None, command=ARCADE, cwd=None, prepare=None):
        self.screen = _Screen(*size)
        self._last_key = ""
        self.sent = b""  # all that the program has written
        self._stream = _Stream(self.screen)
        self._decoder = codecs.getincrementaldecoder("utf-8")("replace")
        self._near, self._far = os.openpty()
        os.set_blocking(self._near, False)
        termios.tcsetwinsize(self._near, size[::-1])
        self._first_settings = self.settings

        def become_foreground_job():
            fcntl.ioctl(0, termios.TIOCSCTTY)
            if prepare:
                prepare()

        self.process = subprocess.Popen(
            [*command, *map(str, words)],
            **dict.fromkeys(["stdin", "stdout", "stderr"], self._far),
            env=environment(env),
            cwd=cwd,
            start_new_session=True,
            preexec_fn=become_foreground_job,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()
        os.close(self._far)

    @property
    def text(self):
        screen = self.screen
        rows = (screen.buffer[y] for y in range(screen.lines))
        return "\n".join("".join(r[x].data for x in range(screen.columns)).rstrip() for r in rows)

    @property
    def modes(self):
        """The private modes that are on."""
        on = set()
        for numbers, change in _PRIVATE_MODES.findall(self.sent):
            named = set(map(int, numbers.split(b";")))
            on = on | named if change == b"h" else on - named
        return on

    @property
    def settings(self):
        return termios.tcgetattr(self._far)

    @property
    def is_restored(self):
        cursor = self.screen.cursor
        return (
            self.settings == self._first_settings
            and not self.modes & _BORROWED_MODES
            and not cursor.hidden
            and cursor.attrs == self.screen.default_char
        )

    def receive(self, seconds):
        """The next burst of output, not yet shown on the screen; empty if none comes in time."""
        if self._near is None:
            time.sleep(seconds)
        elif select.select([self._near], [], [], seconds)[0]:
            return os.read(self._near, 1 << 16)
        return b""

    def show(self, data):
        self.sent += data
        if self._stream:
            self._stream.feed(self._decoder.decode(data))

    def skip(self, seconds):
        """Throw the next burst away. It may end inside a sequence, so the screen stops for good."""
        self._stream = None
        self.receive(seconds)

    def read(self, seconds=0.0):
        self.show(data := self.receive(seconds))
        return bool(data)

    def until(self, condition, what="the condition"):
        deadline = time.monotonic() + PATIENCE
        while not (found := condition()):
            assert time.monotonic() < deadline, f"{self.text}\ngave up waiting for {what}"
            self.read(0.02)
        return found

    def wait_for(self, pattern):
        return self.until(lambda: re.search(pattern, self.text), pattern)

    def wait_until_gone(self, pattern):
        self.until(lambda: not re.search(pattern, self.text), f"the end of {pattern}")

    def exit_code(self):
        self.until(lambda: self.process.poll() is not None, "the program to end")
        while self._near is not None and self.read():
            pass
        return self.process.returncode

    def press(self, *keys):
        """Keys by name, or text to type."""
        text = ""
        for key in filter(None, keys):
            if self._last_key == "esc":
                self._type(text)
                self.wait_until_read()
                time.sleep(_AFTER_ESC)
                text = ""
            text, self._last_key = text + _KEYS.get(key, key), key
        self._type(text)

    def wait_until_read(self):
        """Wait until the program has taken all that was typed."""
        self.until(lambda: self.process.poll() is not None or not self.has_unread_input())

    def has_unread_input(self):
        return bool(select.select([self._far], [], [], 0)[0])

    def has_room_for_output(self):
        return bool(select.select([], [self._far], [], 0)[1])

    def answer_queries(self):
        """Report the terminal's status when asked, as real ones do once they get that far."""
        self.screen.write_process_input = self._type

    def stop_output(self):
        """Take no more bytes at all, as a serial line does after XOFF."""
        termios.tcflow(self._far, termios.TCOOFF)

    def _type(self, text):
        data = text.encode()
        while data and self.process.poll() is None:
            with suppress(BlockingIOError):
                data = data[os.write(self._near, data) :]
            if data:
                self.read(0.01)

    def paste(self, text):
        self.press(f"\x1b[200~{text}\x1b[201~" if 2004 in self.modes else text)

    def click(self, label, button=0, times=1):
        """Click the last place where this text stands; 64 and 65 are the wheel."""
        self.wait_for(re.escape(label))
        lines = self.text.split("\n")
        y = max(y for y, line in enumerate(lines) if label in line)
        report = f"\x1b[<{button};{lines[y].rindex(label) + 1};{y + 1}"
        self.press(times * (f"{report}M" if button else f"{report}M{report}m"))

    def drag(self, start, end):
        """Press the button on one cell, and let go on another."""
        (x, y), (to_x, to_y) = start, end
        self.press(f"\x1b[<0;{x + 1};{y + 1}M\x1b[<0;{to_x + 1};{to_y + 1}m")

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        termios.tcsetwinsize(self._near, (rows, columns))

    def hang_up(self):
        """Close the terminal's window."""
        if self._near is not None:
            os.close(self._near)
            self._near = None
