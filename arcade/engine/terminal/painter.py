"""From a frame's spans and styles to curses calls."""

import curses
import os
from contextlib import suppress

from arcade.engine.canvas import Cursor, Frame, Span
from arcade.engine.themes import resolve, rgb_of

# By name, because Windows may number them differently.
_EIGHT = {
    "k": curses.COLOR_BLACK,
    "r": curses.COLOR_RED,
    "g": curses.COLOR_GREEN,
    "y": curses.COLOR_YELLOW,
    "b": curses.COLOR_BLUE,
    "m": curses.COLOR_MAGENTA,
    "c": curses.COLOR_CYAN,
    "w": curses.COLOR_WHITE,
}
_EFFECTS = {"bold": curses.A_BOLD, "underline": curses.A_UNDERLINE, "reverse": curses.A_REVERSE}
_MOST_PAIRS = 256  # all that color_pair can reach
_DIRECT = 1 << 24  # so many colours has a terminal that reads their numbers as RGB


def _start_colours() -> int:
    if os.environ.get("NO_COLOR") or not curses.has_colors():
        return 0
    try:
        curses.start_color()
    except curses.error:
        return 0
    if curses.COLORS == (1 << 15) - 1:  # direct colour, through a curses whose numbers end here
        return 8
    return 256 if curses.COLORS >= 256 else 8 if curses.COLORS >= 8 else 0


class Painter:
    # Many terminals claim to erase in the current colour and do not. This attribute shows nothing
    # under ncurses, but makes it write coloured blanks out.
    written_out = curses.A_PROTECT

    def __init__(self, window: "curses.window") -> None:
        self._window = window
        self.colours = _start_colours()
        window.idcok(False)  # Shifting a row along would open cells of the wrong colour.
        self._theme = ""
        self._attributes: dict[str, int] = {}
        self._pairs: dict[tuple[int, int], int] = {}
        self._shown: list[list[Span]] = []
        self._out_of_pairs = False
        self._cursor: Cursor | None = None

    def use(self, theme: str) -> None:
        if theme != self._theme:
            self._theme = theme
            self.forget()

    def forget(self) -> None:
        """Assume nothing about what the screen shows."""
        self._attributes, self._pairs, self._shown = {}, {}, []
        self._out_of_pairs = False
        # Themes paint their own ground, so they read the same on a white terminal.
        self._window.bkgdset(" ", self._attribute("text") & ~curses.A_BOLD)
        self._window.clear()

    def paint(self, frame: Frame) -> None:
        """Repaint the rows that differ from the last frame. Nothing is sent yet."""
        fresh, self._cursor = not self._shown, frame.cursor
        self._paint(frame)
        if self._out_of_pairs and not fresh:
            self.forget()  # Pairs of earlier screens are free again.
            self._paint(frame)
        self._out_of_pairs = False

    def refresh(self) -> None:
        """Send the cells that differ. This waits for as long as the terminal takes."""
        self._window.leaveok(self._cursor is None)
        if self._cursor:
            with suppress(curses.error):
                self._window.move(self._cursor.y, self._cursor.x)
        with suppress(curses.error):
            self._window.refresh()

    def _paint(self, frame: Frame) -> None:
        window, shown = self._window, self._shown
        for y, spans in enumerate(frame.rows):
            if y < len(shown) and spans == shown[y]:
                continue
            try:
                window.move(y, 0)
            except curses.error:  # The window has shrunk, and we have not heard yet.
                break
            window.clrtoeol()
            self._write(y, spans)
        self._shown = frame.rows

    def _write(self, y: int, spans: list[Span]) -> None:
        write, attributes = self._window.addstr, self._attributes
        for x, text, style in spans:
            attribute = attributes.get(style)
            if attribute is None:
                attribute = attributes[style] = self._attribute(style)
            try:  # noqa: SIM105 (the hottest line of the program)
                write(y, x, text, attribute)
            except curses.error:  # The bottom right cell draws, and then raises.
                pass

    def _attribute(self, style: str) -> int:
        ink, ground, effects = resolve(style, self._theme, self.colours)
        attribute = sum(_EFFECTS[effect] for effect in effects)
        if ink is None or ground is None:
            return attribute
        return attribute | self.written_out | self._pair(_number(ink), _number(ground))

    def _pair(self, ink: int, ground: int) -> int:
        if (ink, ground) not in self._pairs:
            number = len(self._pairs) + 1
            if number >= min(curses.COLOR_PAIRS, _MOST_PAIRS):
                self._out_of_pairs = True
                return 0
            try:
                curses.init_pair(number, ink, ground)
            except (curses.error, ValueError):
                return 0
            self._pairs[ink, ground] = curses.color_pair(number)
        return self._pairs[ink, ground]


def _number(colour: int | str) -> int:
    if isinstance(colour, str):
        return _EIGHT[colour]
    if curses.COLORS < _DIRECT:
        return colour
    rgb = int.from_bytes(rgb_of(colour))
    return rgb if rgb > 0xFF else rgb | 0x100  # Small numbers still name the palette's colours.
