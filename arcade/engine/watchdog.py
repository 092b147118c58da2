"""Lets the player quit while a write is blocked, because the terminal has stopped reading."""

import _thread  # `threading` would slow the start
import os
import select
import signal
import sys
import termios
from collections.abc import Callable
from contextlib import suppress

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
