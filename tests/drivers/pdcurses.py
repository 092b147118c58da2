"""A model of windows-curses, after PDCurses 3.9's source, with an xterm for its console.

- Bold sets bit 8 of the colour's number.
- Every character has one cell. Runs of changed cells are written out as plain strings, so a wide
  character pushes the rest of its run along, under whatever is written next.
- The keypad and Alt have codes of their own.
- The mouse's mask must ask for the wheel, and a quick second click is a double click.
- A paste comes as keys, with no brackets.
- A resize is a key, and the size changes only with `resize_term(0, 0)`.
"""

import os
import re
import time
import tty
from itertools import groupby
from os import get_terminal_size
from select import select
from termios import TCSANOW, tcgetattr, tcsetattr

COLORS, COLOR_PAIRS = 768, 256
COLOR_BLACK, COLOR_BLUE, COLOR_GREEN, COLOR_CYAN = range(4)
COLOR_RED, COLOR_MAGENTA, COLOR_YELLOW, COLOR_WHITE = range(4, 8)
A_UNDERLINE, A_REVERSE, A_BOLD, A_PROTECT = 1 << 20, 1 << 21, 1 << 23, 0x160000
KEY_DOWN, KEY_UP, KEY_LEFT, KEY_RIGHT, KEY_HOME, KEY_BACKSPACE = range(258, 264)
KEY_F1, KEY_DC, KEY_SF, KEY_SR, KEY_NPAGE, KEY_PPAGE = 265, 330, 336, 337, 338, 339
KEY_ENTER, KEY_BTAB, KEY_END, KEY_SLEFT, KEY_SRIGHT = 343, 351, 358, 391, 400
KEY_MOUSE, KEY_RESIZE = 539, 546
BUTTON1_RELEASED, BUTTON1_PRESSED, BUTTON1_DOUBLE_CLICKED, BUTTON4_PRESSED = 1, 2, 8, 1 << 16
_WHEEL_SCROLL, _WHEEL = 1 << 25, {"64": BUTTON4_PRESSED, "65": 1 << 21}

# What the driver sends for a key, and the code for it; arrows and Enter are the keypad's.
_CODES = {"\r": 459, "\x1b\x7f": 504, "\x1b[1;2A": 547, "\x1b[1;2B": 548, "\x1b[3~": KEY_DC}
_CODES |= {
    f"\x1bO{letter}": code
    for letter, code in zip("ADCBojmk", (450, 452, 454, 456, 458, 463, 464, 465), strict=True)
}
_CODES |= {"\x1b[1;3C": 492, "\x1b[1;3D": 493, "\x1bb": 418, "\x1bd": 420, "\x1bf": 422}
_INPUT = re.compile(r"(?s)\x1b\[<(\d+);(\d+);(\d+)([Mm])|\x1b\[[\d;]*.|\x1bO.|\x1b[bdf\x7f]|.")

_pairs = {0: (7, 0)}


class error(Exception):  # noqa: N801
    pass


def _send(text):
    with open(1, "w", encoding="utf-8", closefd=False) as console:
        console.write(text)


class _Window:
    def __init__(self):
        self.settings, self.ground, self.row = tcgetattr(0), (" ", 0), 0
        self.input, self.mask, self.mouse, self.pressed = [], 0, None, (None, 0)
        self.column = 0
        self.resize()

    def resize(self):
        self.columns, self.rows = get_terminal_size()
        self.resized = False
        self.clear()

    def getmaxyx(self):
        return self.rows, self.columns

    def bkgdset(self, character, attribute):
        self.ground = (character, attribute)

    def clear(self):
        self.cells = [[self.ground] * self.columns for _ in range(self.rows)]
        self.shown = [[None] * self.columns for _ in range(self.rows)]

    def move(self, y, x):
        if y >= self.rows or x >= self.columns:
            raise error("wmove() returned ERR")
        self.row, self.column = y, x

    def clrtoeol(self):
        self.cells[self.row] = [self.ground] * self.columns

    def addstr(self, y, x, text, attribute):
        self.move(y, x)
        text = text[: self.columns - x]
        self.cells[y][x : x + len(text)] = [(character, attribute) for character in text]

    def refresh(self):
        for y, (new, old) in enumerate(zip(self.cells, self.shown, strict=True)):
            if new == old:
                continue
            changed = "".join(".#"[now != was] for now, was in zip(new, old, strict=True))
            for run in re.finditer(r"#(\.?#)*", changed):  # One unchanged cell is no break.
                for attribute, packet in groupby(range(*run.span()), lambda x, row=new: row[x][1]):
                    places = list(packet)
                    text = "".join(new[x][0] for x in places)
                    _send(f"\x1b[{y + 1};{places[0] + 1}H{_select_graphics(attribute)}{text}")
            old[:] = new
        _send(f"\x1b[{self.row + 1};{self.column + 1}H")

    def get_wch(self):
        if not self.resized and get_terminal_size() != (self.columns, self.rows):
            self.resized = True
            return KEY_RESIZE
        if select([0], [], [], 0)[0]:
            self.input += _INPUT.finditer(os.read(0, 1 << 16).decode())
        while self.input:
            sent = self.input.pop(0)
            if not sent[1]:
                return _CODES.get(sent[0], sent[0] if len(sent[0]) == 1 else 0)
            if self._takes_mouse(*sent.groups()):
                return KEY_MOUSE
        raise error("no input")

    def _takes_mouse(self, button, x, y, end):
        place, now = (int(x) - 1, int(y) - 1), time.monotonic()
        if button in _WHEEL:
            self.mouse = (0, -1, -1, 0, _WHEEL[button] & self.mask)
            return self.mask & _WHEEL_SCROLL
        event = BUTTON1_RELEASED if self.pressed[0] else 0  # None follows a double click.
        if end == "M":
            is_second = place == self.pressed[0] and now - self.pressed[1] < 0.5
            event = BUTTON1_DOUBLE_CLICKED if is_second else BUTTON1_PRESSED
            self.pressed = (None if is_second else place, now)
        self.mouse = (0, *place, 0, event)
        return self.mask & event

    def _ignore(self, *_):
        pass

    keypad = nodelay = leaveok = idcok = _ignore


def _select_graphics(attribute):
    ink, ground = _pairs[attribute >> 24]
    effects = ";4" * bool(attribute & A_UNDERLINE) + ";7" * bool(attribute & A_REVERSE)
    return f"\x1b[0{effects};38;5;{ink | 8 if attribute & A_BOLD else ink};48;5;{ground}m"


def initscr():
    global _window
    _window = _Window()
    _send("\x1b[?7l")
    return _window


def endwin():
    _send("\x1b[0m\x1b[?7h")
    tcsetattr(0, TCSANOW, _window.settings)


def raw():
    tty.setraw(0, TCSANOW)


def resize_term(rows, columns):
    assert (rows, columns) == (0, 0), "this would force a size on the console"
    _window.resize()


def mousemask(mask):
    _window.mask = mask


def getmouse():
    return _window.mouse


def has_colors():
    return True


def init_pair(number, ink, ground):
    _pairs[number] = (ink, ground)


def color_pair(number):
    return number << 24


def curs_set(visibility):
    _send("\x1b[?25h" if visibility else "\x1b[?25l")


def _ignore(*_):
    pass


noecho = start_color = mouseinterval = beep = _ignore
