"""The terminal on Linux, macOS and the BSDs.

curses only draws. Keys and the mouse are decoded here, because each ncurses has faults of its own
there: Apple's repeats a click and has no wheel down, and all of them block on half a mouse report.
"""

import _thread  # `threading` would slow the start
import curses
import os
import select
import signal
import sys
import termios
import time
from binascii import b2a_base64
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from arcade.engine.canvas import Frame
from arcade.engine.keys import Event
from arcade.engine.terminal.base import Signals, Terminal
from arcade.engine.terminal.decoder import STATUS_ANSWER, STATUS_QUERY, Decoder
from arcade.engine.terminal.link import Lag, Link
from arcade.engine.terminal.platforms import screen_size
from arcade.kit.text import is_number_within

assert sys.platform != "win32"

_PATIENCE = 0.25  # seconds


class Watchdog:
    """curses retries a blocked write through any signal, so another thread has to end it.

    That thread sleeps until a timer rings, which only a slow write gives it time to do.
    """

    def __init__(self, is_leaving: Callable[[], bool]) -> None:
        """While a write is blocked, the other thread asks `is_leaving` whether to give it up."""
        self._is_leaving = is_leaving
        self._lock = _thread.allocate_lock()
        self._is_writing = False
        self._terminal: int | None = None  # its descriptor, while standard output goes nowhere
        self._writer = _thread.get_ident()
        signal.signal(signal.SIGALRM, lambda *_: None)  # An older thread may be given it.
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGALRM])
        _thread.start_new_thread(self._watch, ())

    def run(self, write: Callable[[], object]) -> bool:
        """Run something that writes to standard output, and say whether all of it went there."""
        self._is_writing = True
        signal.setitimer(signal.ITIMER_REAL, _PATIENCE, _PATIENCE)
        try:
            write()
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            with self._lock:
                self._is_writing = False
        terminal, self._terminal = self._terminal, None
        if terminal is not None:
            move_to_output(terminal)
            with suppress(termios.error):
                termios.tcflush(1, termios.TCOFLUSH)  # It makes room to restore the screen.
        return terminal is None

    def _watch(self) -> None:
        while signal.sigwait([signal.SIGALRM]):
            with self._lock:
                if self._is_writing and self._is_leaving() and not _has_room():
                    self._terminal = os.dup(1)
                    silence_output()
                    signal.pthread_kill(self._writer, signal.SIGWINCH)  # The retry goes nowhere.


def _has_room() -> bool:
    return bool(select.select([], [1], [], 0)[1])


def silence_output() -> None:
    move_to_output(os.open(os.devnull, os.O_WRONLY))


def move_to_output(descriptor: int) -> None:
    """Make an open file the standard output, in place of its own descriptor."""
    os.dup2(descriptor, 1)
    os.close(descriptor)


def output_of(write: Callable[[], object]) -> bytes:
    """The few bytes that something writes to standard output, kept back from the terminal."""
    terminal, (reading, writing) = os.dup(1), os.pipe()
    with open(reading, "rb") as pipe:
        move_to_output(writing)
        try:
            write()
        finally:
            move_to_output(terminal)
        return pipe.read()


_PASTE_AND_FOCUS = {True: b"\x1b[?2004h\x1b[?1004h", False: b"\x1b[?1004l\x1b[?2004l"}
_MOUSE_REPORTS = {  # clicks; movement while a button is down; both in the modern form
    True: b"\x1b[?1000h\x1b[?1002h\x1b[?1006h",
    False: b"\x1b[?1006l\x1b[?1002l\x1b[?1000l",
}
_PLAIN_TEXT = b"\x1b[m"  # curses may think that it has sent this, in output that was given up
_BURST = 1 << 12  # bytes; an endless stream must still let the loop draw and tick
_LAST_ANSWER_WAIT = 0.75  # seconds


def _escape_delay() -> float:
    text = os.environ.get("ESCDELAY", "")
    return (int(text) if is_number_within(text, 0, 99_999, digits=5) else 25) / 1000


def _write(data: bytes) -> None:
    with suppress(OSError):  # The terminal may have been closed.
        while data:
            data = data[os.write(1, data) :]


class PosixTerminal(Terminal):
    def __init__(self, signals: Signals) -> None:
        self._shell_settings = termios.tcgetattr(1)
        # Until its first endwin, ncurses writes after every move of the cursor. This one must come
        # before the colours are started, or it would reset the player's palette.
        curses.initscr()
        with suppress(curses.error):
            curses.endwin()
        super().__init__(signals)
        with suppress(curses.error):
            curses.use_default_colors()  # Else every frame ends by asking for white on black.
        self._decoder, self._link = Decoder(_escape_delay()), Link()
        self._watchdog = Watchdog(self._is_leaving)
        self._events: list[Event] = []  # that the loop has yet to see
        self._owes_frame = self._giving_back = self._quitting = False
        self._alarm, trigger = os.pipe()  # A signal writes its number, and so wakes `select`.
        os.set_blocking(trigger, False)
        signal.set_wakeup_fd(trigger, warn_on_full_buffer=False)
        self._events += signals.take()  # Those that came before the pipe.

    def take_over(self) -> None:
        self._giving_back = False
        super().take_over()
        with suppress(curses.error, AttributeError):
            curses.typeahead(-1)  # Else a held key would put off drawing.
        self._send(_PASTE_AND_FOCUS[True])
        self.forget_lag()  # Nothing is queued yet, so its query times the bare round trip.

    def give_back(self) -> None:
        self._giving_back, self._mouse = True, False
        self._await_answers()
        # endwin keeps other threads from running, so it must not be the one to block.
        last_words = _MOUSE_REPORTS[False] + _PASTE_AND_FOCUS[False] + _PLAIN_TEXT
        last_words += output_of(super().give_back)
        is_heard = any(self._send(last_words) for _ in range(2))  # A failure makes room.
        with suppress(termios.error):
            termios.tcsetattr(1, termios.TCSANOW, self._shell_settings)
        if not is_heard:
            silence_output()

    def suspend(self) -> None:
        terminal = os.dup(1)  # `give_back` may give up on standard output.
        self.give_back()
        handler = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        os.killpg(0, signal.SIGTSTP)  # With whatever started us. It returns on `fg`.
        signal.signal(signal.SIGTSTP, handler)
        move_to_output(terminal)
        self.resume()

    def show(self, frame: Frame, *, moving: bool) -> None:
        self._owes_frame = moving and self.lag() >= Lag.BUSY
        if not (self._owes_frame or self._quitting):
            self._painter.paint(frame)
            self._watchdog.run(partial(self._refresh, moving and self._link.ask(time.monotonic())))
            self._use_caret(frame)

    def _refresh(self, then_ask: bool) -> None:
        self._painter.refresh()
        if then_ask:
            _write(STATUS_QUERY)

    def lag(self) -> Lag:
        return self._link.lag(time.monotonic())

    def forget_lag(self) -> None:
        self._link.start_over()
        self._link.ask(time.monotonic())
        self._send(STATUS_QUERY)

    def ring(self) -> None:
        self._send(b"\a")

    def _show_cursor(self, wanted: bool) -> None:
        # Not `curs_set`: while its write is blocked, the watchdog cannot run.
        self._send(curses.tigetstr("cnorm" if wanted else "civis") or b"")

    def copy(self, text: str) -> None:
        self._send(b"\x1b]52;c;%b\a" % b2a_base64(text.encode(errors="replace"), newline=False))

    def _report_mouse(self, wanted: bool) -> None:
        self._send(_MOUSE_REPORTS[wanted])

    def _send(self, data: bytes) -> bool:
        return self._watchdog.run(partial(_write, data))

    def _await_answers(self) -> None:
        """An answer that came after we had gone would be typed into the shell."""
        link = self._link
        while link.asked_at and os.isatty(0):
            if (seconds := link.asked_at[-1] + _LAST_ANSWER_WAIT - time.monotonic()) <= 0:
                break
            self._listen(seconds)

    def _is_leaving(self) -> bool:
        self._listen(0)
        return self._giving_back or self._quitting

    def _poll(self, seconds: float | None) -> list[Event]:
        if (deadline := self._decoder.deadline) is not None:
            until_deadline = max(deadline - time.monotonic(), 0)
            seconds = until_deadline if seconds is None else min(seconds, until_deadline)
        self._listen(0 if self._events else seconds)
        events, self._events = self._events, []
        if events and (size := screen_size()) != self.size:  # No signal comes while we are stopped.
            self.size = size
            with suppress(curses.error):
                curses.resize_term(size.rows, size.columns)
            events.insert(0, "resize")
        if self._owes_frame and self.lag() is Lag.NONE:
            events.append("caught-up")
        return events

    def _listen(self, seconds: float | None) -> None:
        """Sleep until input, a signal or the time, and keep the events."""
        ready, _, _ = select.select([0, self._alarm], [], [], seconds)
        if self._alarm in ready:
            # Python's handlers cannot run while curses is blocked, but the numbers come anyway.
            numbers = os.read(self._alarm, 1024)
            self._events += filter(None, map(self._signals.meanings.get, numbers))
        now, data = time.monotonic(), b""
        if 0 in ready:
            with suppress(OSError):
                data = os.read(0, _BURST)
            if not (data or os.isatty(0)):
                self._events.append("ctrl-c")  # It is closed, and SIGHUP may never come.
        for event in self._decoder.feed(data, now):
            if event == STATUS_ANSWER:
                self._link.answered(now)
            else:
                self._events.append(event)
        self._quitting |= "ctrl-c" in self._events


TERMINAL = PosixTerminal
