"""From what curses reads to our own events."""

import codecs
import curses
import re
import sys
import time
from collections.abc import Iterator
from contextlib import suppress

from arcade.engine.keys import Click, Event, Paste

_ESC = "\x1b"
_CONTROLS = {"\r": "enter", "\n": "enter", "\t": "tab", "\b": "backspace", "\x7f": "backspace"}
_CODES = {
    curses.KEY_UP: "up",
    curses.KEY_DOWN: "down",
    curses.KEY_LEFT: "left",
    curses.KEY_RIGHT: "right",
    curses.KEY_ENTER: "enter",
    curses.KEY_BACKSPACE: "backspace",
    curses.KEY_DC: "delete",
    curses.KEY_BTAB: "backtab",
    curses.KEY_HOME: "home",
    curses.KEY_END: "end",
    curses.KEY_PPAGE: "pgup",
    curses.KEY_NPAGE: "pgdn",
    curses.KEY_F1: "f1",
}
_WINDOWS_KEYPAD = {450: "up", 452: "left", 454: "right", 456: "down", 459: "enter"}
# What terminals send although their terminfo entry says otherwise, without the leading [ or O.
_SEQUENCES = {
    "A": "up",
    "B": "down",
    "C": "right",
    "D": "left",
    "H": "home",
    "F": "end",
    "P": "f1",
    "11~": "f1",
    "M": "enter",
    "Z": "backtab",
    "3~": "delete",
    "1~": "home",
    "4~": "end",
    "5~": "pgup",
    "6~": "pgdn",
}
_WHEEL_DOWN: int = getattr(curses, "BUTTON5_PRESSED", 0)
# Presses only: given releases too, curses merges them into clicks and double clicks.
MOUSE_EVENTS = curses.BUTTON1_PRESSED | curses.BUTTON4_PRESSED | _WHEEL_DOWN
_MOUSE_QUEUE = 8
_SEQUENCE_BODY = re.compile("[ -?]")
_PASTE_START, _PASTE_END = "200~", "\x1b[201~"
_PASTE_LIMIT = 1 << 16
_PASTE_SILENCE = 1.0  # after this long a paste that lost its end mark counts as over
_BURST_LIMIT = 1 << 14  # an endless stream must still let the loop draw and tick
_FLOOD = 200  # more characters at once than anyone types: a paste that came without brackets


class Keyboard:
    def __init__(self, window: "curses.window") -> None:
        self._window = window
        self._windows = sys.platform == "win32"
        self._codes = _CODES | _WINDOWS_KEYPAD if self._windows else _CODES
        self._decoder = codecs.getincrementaldecoder("utf-8")("ignore")
        self._pasted: str | None = None
        self._pasted_at = 0.0
        self._flooded_at = float("-inf")

    def events(self) -> list[Event]:
        """All that has arrived, without waiting."""
        if time.monotonic() - self._pasted_at > _PASTE_SILENCE:
            self._pasted = None
        return self._gather_flood(list(self._parse(self._units())))

    def _gather_flood(self, events: list[Event]) -> list[Event]:
        text = "".join(event for event in events if isinstance(event, str) and len(event) == 1)
        now = time.monotonic()
        if len(text) > _FLOOD or (text and now - self._flooded_at < 0.05):
            self._flooded_at = now
            return [Paste(text), *(event for event in events if event == "ctrl-c")]
        return events

    def _units(self) -> Iterator[str | int]:
        """Characters, and the numbers that curses gives to special keys."""
        for _ in range(_BURST_LIMIT):
            try:
                # Elsewhere get_wch may be missing, or lost outside a UTF-8 locale.
                unit = self._window.get_wch() if self._windows else self._window.getch()
            except curses.error:
                return
            if unit == -1:
                return
            if isinstance(unit, int) and unit < 256:
                yield from self._decoder.decode(bytes([unit]))
            else:
                yield unit

    def _parse(self, units: Iterator[str | int]) -> Iterator[Event]:
        unit = next(units, None)
        while unit is not None:
            if self._pasted is not None:
                yield from self._paste(self._pasted, unit)
            elif unit == _ESC:
                unit = next(units, None)
                if unit not in ("[", "O"):
                    yield "esc"
                    continue
                yield from self._sequence(units)
            elif unit == curses.KEY_MOUSE:
                yield from self._mouse()
            elif event := self._plain(unit):
                yield event
            unit = next(units, None)

    def _plain(self, unit: str | int) -> Event | None:
        if isinstance(unit, int):
            return self._codes.get(unit)
        if unit in _CONTROLS:
            return _CONTROLS[unit]
        if unit < " ":
            return f"ctrl-{chr(ord(unit) + 96)}"
        return " " if unit.isspace() else unit if unit.isprintable() else None

    def _sequence(self, units: Iterator[str | int]) -> Iterator[Event]:
        """Read to the end of an escape sequence, so that no part of it is taken for a key."""
        body = ""
        for unit in map(str, units):
            body += unit
            if not (_SEQUENCE_BODY.fullmatch(unit) or body == "["):
                break
        if body == _PASTE_START:
            self._pasted, self._pasted_at = "", time.monotonic()
        elif body in _SEQUENCES:
            yield _SEQUENCES[body]

    def _paste(self, pasted: str, unit: str | int) -> Iterator[Event]:
        self._pasted_at = time.monotonic()
        if len(pasted) > _PASTE_LIMIT:
            pasted = pasted[: _PASTE_LIMIT // 2] + pasted[-len(_PASTE_END) :]
        self._pasted = pasted + unit if isinstance(unit, str) else pasted
        if self._pasted.endswith(_PASTE_END):
            yield Paste(self._pasted.removesuffix(_PASTE_END))
            self._pasted = None

    def _mouse(self) -> Iterator[Event]:
        # ncurses announces a burst of reports once, and raises when all are read. Windows has one.
        with suppress(curses.error):
            for _ in range(1 if self._windows else _MOUSE_QUEUE):
                _, x, y, _, buttons = curses.getmouse()
                if buttons & curses.BUTTON1_PRESSED:
                    yield Click(x, y)
                elif buttons & (curses.BUTTON4_PRESSED | _WHEEL_DOWN):
                    yield "wheel-down" if buttons & _WHEEL_DOWN else "wheel-up"
