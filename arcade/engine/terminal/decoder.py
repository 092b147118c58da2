"""From the bytes that a terminal sends to events. It reads neither a file nor a clock."""

import re
from collections.abc import Iterator

from arcade.engine.keys import Button, Click, Event, Paste, Pointer, key_for

STATUS_QUERY, STATUS_ANSWER = b"\x1b[5n", "status"

_ESC, _PASTE_START, _PASTE_END = b"\x1b", b"\x1b[200~", b"\x1b[201~"
_PASTE_LIMIT = 1 << 16
_PASTE_SILENCE = 1.0  # after this long a paste that lost its end mark counts as over
_SLOWEST_SEQUENCE = 2.0  # seconds

# Each key, and what terminals send for it after ESC.
_SPELLINGS = {
    "up": "[A OA",
    "down": "[B OB",
    "right": "[C OC",
    "left": "[D OD",
    "shift-up": "[1;2A O2A [a",
    "shift-down": "[1;2B O2B [b",
    "shift-right": "[1;2C O2C [c",
    "shift-left": "[1;2D O2D [d",
    "ctrl-right": "[1;5C Oc",
    "ctrl-left": "[1;5D Od",
    "alt-right": "[1;3C",
    "alt-left": "[1;3D",
    "home": "[H OH [1~ [7~",
    "end": "[F OF [4~ [8~",
    "pgup": "[5~",
    "pgdn": "[6~",
    "delete": "[3~",
    "backtab": "[Z",
    "enter": "OM",
    "f1": "OP [11~ [[A",
    "=": "OX",
    **{key: f"O{chr(code)}" for code, key in enumerate("*+,-./0123456789", ord("j"))},  # keypad
    "focus-out": "[O",
    STATUS_ANSWER: "[0n",
}
_KEYS = {_ESC + way.encode(): key for key, ways in _SPELLINGS.items() for way in ways.split()}

# The oldest kind of mouse report, the Linux console's function keys, and the standard form.
_SEQUENCE = re.compile(rb"\x1b(?:\[M[ -\xff\0]{3}|\[\[[@-~]|(?!\[[M[])[\[O][0-?]*(?:[@-~]|\$))")
# What may yet become one of those.
_OPENING = re.compile(rb"\x1b(?:\[M[ -\xff\0]{0,2}|\[\[|[\[O][0-?]*)")
_LONGEST_OPENING = 40
_CHARACTER = re.compile(
    rb"[\xc0-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf7][\x80-\xbf]{3}"
)
_HALF_CHARACTER = re.compile(rb"[\xc0-\xf7][\x80-\xbf]{0,2}")
# Ctrl-C and Ctrl-Z always act. A few terminals send Alt-Up as ESC and Up; after any other second
# ESC, the first was Esc.
_NOT_WITH_ALT = re.compile(rb"[\x03\x1a]|\x1b(?![\[O](?:[A-D]|\Z))")
_MOUSE = re.compile(rb"\x1b\[<(\d{1,5});(\d{1,5});(\d{1,5})([Mm])")
_MODIFIER_BITS, _LEFT, _RELEASED, _MOVED = 0b11100, 0, 3, 32
_WHEEL = {64: "wheel-up", 65: "wheel-down"}


class Decoder:
    """Keeps an unfinished sequence from one read to the next, so that no piece is taken for a key.

    Only ESC alone is in doubt. It is Esc if nothing follows within `escape_delay` seconds.
    """

    def __init__(self, escape_delay: float) -> None:
        self._escape_delay = escape_delay
        self._unread = b""
        self._fed_at = float("-inf")
        self._just_escaped = False  # whether the last bytes were given up on, and called Esc
        self._pasted: bytes | None = None
        self._button = Button()

    @property
    def deadline(self) -> float | None:
        """When `feed` will have an event to give even if no more bytes come."""
        if self._pasted is not None:
            return self._fed_at + _PASTE_SILENCE
        return self._fed_at + self._escape_delay if self._unread in (_ESC, _ESC * 2) else None

    def feed(self, data: bytes, now: float) -> list[Event]:
        """The events that are complete, once `data`, which may be empty, has come at `now`."""
        deadline = self.deadline
        events = self._stop_waiting() if deadline is not None and now >= deadline else []
        if not data:
            return events
        is_late = now - self._fed_at > _SLOWEST_SEQUENCE
        if self._just_escaped and not is_late and _SEQUENCE.match(_ESC + data):
            data = _ESC + data  # No one types a whole tail at once: the link split a sequence.
        held = len(self._unread)
        self._unread, self._fed_at, self._just_escaped = self._unread + data, now, False
        if is_late and (sequence := _SEQUENCE.match(self._unread)) and held:
            self._unread = self._unread[sequence.end() :]  # It may be Alt-[ and then any key.
        return [*events, *self._take_events()]

    def _stop_waiting(self) -> list[Event]:
        if self._pasted is not None:
            return [self._end_paste()]
        escapes, self._unread, self._just_escaped = len(self._unread), b"", True
        return ["esc"] * escapes

    def _take_events(self) -> Iterator[Event]:
        while self._unread:
            length, event = self._next() if self._pasted is None else self._next_in_paste()
            if not length:
                return
            self._unread = self._unread[length:]
            if event:
                yield event

    def _next(self, start: int = 0) -> tuple[int, Event | None]:
        """Where the next key ends, or 0 if it has not all come; and its event, if it has one."""
        unread = self._unread
        if sequence := _SEQUENCE.match(unread, start):
            return sequence.end(), self._meaning(sequence[0])
        if opening := _OPENING.match(unread, start):
            if opening.end() < len(unread):
                return opening.end(), None  # Another key broke in.
            self._unread = unread[:_LONGEST_OPENING]
            return 0, None
        if unread.startswith(_ESC, start):
            return self._after_escape(start + 1)
        if character := _CHARACTER.match(unread, start):
            return character.end(), key_for(character[0].decode(errors="ignore"))
        if _HALF_CHARACTER.fullmatch(unread, start):
            return 0, None
        return start + 1, key_for(unread[start : start + 1].decode(errors="ignore"))

    def _after_escape(self, start: int) -> tuple[int, Event | None]:
        """ESC before a key is how terminals say Alt."""
        rest = self._unread[start : start + 4]
        if rest in (b"", _ESC):
            return 0, None
        if _NOT_WITH_ALT.match(rest):
            return start, "esc"
        end, key = self._next(start)
        if key == "tab":
            return end, "backtab"  # as the Linux console has it
        return end, f"alt-{key}" if isinstance(key, str) else None

    def _meaning(self, sequence: bytes) -> Event | None:
        if sequence == _PASTE_START:
            self._pasted = b""
        elif report := _MOUSE.fullmatch(sequence):
            button, x, y = map(int, report.groups()[:3])
            return self._mouse(button if report[4] == b"M" else button | _RELEASED, x, y)
        elif sequence.startswith(b"\x1b[M"):
            return self._mouse(*(byte - 32 for byte in sequence[3:]))
        return _KEYS.get(sequence)

    def _mouse(self, button: int, x: int, y: int) -> Event | None:
        button &= ~_MODIFIER_BITS
        if button == _LEFT:
            return self._button.press(Click(x - 1, y - 1))
        if button == _MOVED:
            return Pointer(x - 1, y - 1)
        return self._button.release(x - 1, y - 1) if button == _RELEASED else _WHEEL.get(button)

    def _next_in_paste(self) -> tuple[int, Event | None]:
        assert self._pasted is not None
        if self._unread.startswith(_PASTE_END):
            return len(_PASTE_END), self._end_paste()
        if _PASTE_END.startswith(self._unread):
            return 0, None
        length = 1 + len(self._unread[1:].partition(_ESC)[0])
        self._pasted += self._unread[: min(length, _PASTE_LIMIT - len(self._pasted))]
        return length, None

    def _end_paste(self) -> Paste:
        pasted, self._pasted = self._pasted or b"", None
        return Paste(pasted.decode(errors="ignore"))
