"""The console on Windows, where curses is PDCurses, and keys come ready decoded."""

import curses
import time
from collections.abc import Iterator
from contextlib import suppress

from arcade.engine.canvas import Size, Span
from arcade.engine.keys import Button, Click, Event, key_for
from arcade.engine.terminal.ansi import cells_of
from arcade.engine.terminal.base import Signals, Terminal
from arcade.engine.terminal.painter import Painter
from arcade.kit.text import width

# PDCurses' numbers for each key: on the main keyboard, and then on the keypad.
_CODES = {
    "up": (259, 450),
    "down": (258, 456),
    "left": (260, 452),
    "right": (261, 454),
    "shift-up": (547,),
    "shift-down": (548,),
    "shift-left": (391,),
    "shift-right": (400,),
    "ctrl-left": (443,),
    "ctrl-right": (444,),
    "home": (262, 449),
    "end": (358, 455),
    "pgup": (339, 451),
    "pgdn": (338, 457),
    "delete": (330, 462),
    "enter": (343, 459),
    "backspace": (263,),
    "alt-backspace": (504,),
    "alt-left": (493,),
    "alt-right": (492,),
    **{f"alt-{chr(ord('a') + n)}": (417 + n,) for n in range(26)},
    "backtab": (351,),
    "f1": (265,),
    "/": (458,),
    "*": (463,),
    "-": (464,),
    "+": (465,),
}
_KEYS = {code: key for key, codes in _CODES.items() for code in codes}
# The mouse's mask, of which Python names only some. A quick second press is a double click.
_RELEASED, _PRESSED, _DOUBLE_CLICKED = 0x1, 0x2, 0x8
_WHEEL_UP, _WHEEL_DOWN, _WHEEL = 0x10000, 0x200000, 0x2000000
_MOUSE_EVENTS = _RELEASED | _PRESSED | _DOUBLE_CLICKED | _WHEEL_UP | _WHEEL_DOWN | _WHEEL
_POLL_SECONDS = 0.01
_KEYS_AT_ONCE, _KEYS_A_SECOND = 2, 32  # the most that fingers roll over, and that a held key gives
_BURST = 1 << 14  # keys; an endless stream must still let the loop draw and tick


class WindowsPainter(Painter):
    """PDCurses gives a wide character one cell, and the console gives it two.

    So two blanks are sent in its place, and then the character, in a write of its own.
    """

    written_out = 0  # The attribute would draw a box, and blanks are written out anyway.

    def __init__(self, window: "curses.window") -> None:
        super().__init__(window)
        self._wide: dict[int, list[Span]] = {}  # by row; not yet sent

    def refresh(self) -> None:
        super().refresh()
        wide, self._wide = self._wide, {}
        for y, spans in wide.items():
            for span in spans:
                super()._write(y, [span])
                super().refresh()

    def _write(self, y: int, spans: list[Span]) -> None:
        narrow = [(x, _with_wide_blanked(text), style) for x, text, style in spans]
        super()._write(y, narrow)
        if narrow != spans:
            cells = enumerate(cells_of(spans, max(x + width(text) for x, text, _ in spans)))
            self._wide[y] = [(x, text[0], style) for x, (text, style) in cells if width(text) == 2]

    def _attribute(self, style: str) -> int:
        # Bold sets bit 8 of the colour's number: brighter among 16, but another hue among 256.
        attribute = super()._attribute(style)
        return attribute & ~curses.A_BOLD if self.colours == 256 else attribute


def _with_wide_blanked(text: str) -> str:
    if text.isascii():
        return text
    return "".join("  " if width(character) == 2 else character for character in text)


class WindowsTerminal(Terminal):
    painter_type = WindowsPainter

    def __init__(self, signals: Signals) -> None:
        super().__init__(signals)
        self._button = Button()
        self._polled_at, self._poll_gap = time.monotonic(), 0.0
        self._window.nodelay(True)
        self._measure()

    def give_back(self) -> None:
        self._use_mouse(False)
        super().give_back()

    def _most_typed(self) -> float:
        # The console brackets no paste. But no link bunches its keys, so their pace tells.
        return _KEYS_AT_ONCE + _KEYS_A_SECOND * self._poll_gap

    def _show_cursor(self, wanted: bool) -> None:
        with suppress(curses.error):
            curses.curs_set(int(wanted))

    def _report_mouse(self, wanted: bool) -> None:
        with suppress(curses.error):
            curses.mouseinterval(0)  # Do not wait to see whether a release follows.
            curses.mousemask(_MOUSE_EVENTS if wanted else 0)

    def _poll(self, seconds: float | None) -> list[Event]:
        # A console cannot be selected on, and curses' own time-out moves in 50 ms steps.
        time.sleep(_POLL_SECONDS if seconds is None else min(seconds, _POLL_SECONDS))
        now = time.monotonic()
        self._polled_at, self._poll_gap = now, now - self._polled_at
        events = (event for key in self._input() for event in self._meaning(key) if event)
        return [*self._signals.take(), *events]

    def _input(self) -> Iterator[str | int]:
        with suppress(curses.error):  # It raises when nothing is waiting.
            for _ in range(_BURST):
                yield self._window.get_wch()

    def _meaning(self, key: str | int) -> Iterator[Event | None]:
        if isinstance(key, str):
            yield key_for(key)
        elif key == curses.KEY_MOUSE:
            yield from self._mouse_events()
        elif key == curses.KEY_RESIZE:
            with suppress(curses.error):
                curses.resize_term(0, 0)  # Any other size would be forced on the console.
            self._measure()
            yield "resize"
        else:
            yield _KEYS.get(key)

    def _measure(self) -> None:
        """The system's word on the size is about a screen buffer that PDCurses does not use."""
        rows, columns = self._window.getmaxyx()
        self.size = Size(columns, rows)

    def _mouse_events(self) -> Iterator[Event | None]:
        with suppress(curses.error):
            _, x, y, _, buttons = curses.getmouse()
            if buttons & (_PRESSED | _DOUBLE_CLICKED):
                yield self._button.press(Click(x, y))
            if buttons & (_RELEASED | _DOUBLE_CLICKED):  # No release follows a double click.
                yield self._button.release(x, y)
            if buttons & (_WHEEL_UP | _WHEEL_DOWN):
                yield "wheel-up" if buttons & _WHEEL_UP else "wheel-down"


TERMINAL = WindowsTerminal
