"""What a player can send, and what a screen says it means.

A key is a string: one character as typed, or a name (up, down, left, right, enter, esc, tab,
backtab, backspace, delete, home, end, pgup, pgdn, f1, wheel-up, wheel-down, shift-up, ctrl-c,
alt-x ...).
"""

from collections.abc import Callable, Iterable
from enum import Enum, auto
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

DIRECTIONS = ("up", "left", "down", "right")
_ALIAS_SETS = ("wasd", "khjl")  # each in the order of DIRECTIONS
_CONTROLS = {
    "\r": "enter",
    "\n": "enter",
    "\t": "tab",
    "\b": "backspace",
    "\x7f": "backspace",
    "\x1b": "esc",
}


class Click(NamedTuple):
    """The mouse's button goes down."""

    x: int
    y: int

    def is_near(self, x: int, y: int) -> bool:
        """Whether a hand that means to keep still could stray there."""
        return abs(x - self.x) <= 1 and abs(y - self.y) <= 1


class Drag(NamedTuple):
    """The button comes up, on the cell where it went down or on another."""

    start: Click
    x: int
    y: int


class Pointer(NamedTuple):
    """The mouse moves while its button is down."""

    x: int
    y: int


class Paste(NamedTuple):
    text: str


Event: TypeAlias = str | Click | Pointer | Drag | Paste


class Move(Protocol):
    """A game's move: any dataclass."""

    __dataclass_fields__: ClassVar[dict[str, Any]]


Action: TypeAlias = Callable[[], None] | Move


class Binding(NamedTuple):
    """One meaning of a key. The handler, the footer, the help and the mouse all read it."""

    keys: str  # names with spaces between, such as "enter space"; the first is the one shown
    action: Action
    label: str = ""  # neighbours with one label share an entry; without one it is not shown
    repeats: bool = True  # if not, a key that is held down acts once
    when: bool = True  # If not, it does nothing now; but the help lists it, and it is no direction.
    help: str = ""  # its label in the help, where `label` will not do
    seat: int = 0  # whose key it is, where players share the keyboard; each is timed apart


def key_for(character: str) -> str | None:
    """The key that sends a character; None for one that cannot be shown."""
    if character in _CONTROLS:
        return _CONTROLS[character]
    if "" < character < " ":
        return f"ctrl-{chr(ord(character) + 96)}"
    if character.isspace():
        return " "
    return character if character and character.isprintable() else None


def key_name(key: str) -> str:
    """The key as bindings spell it, so that Caps Lock changes nothing."""
    return "space" if key == " " else key.lower()


def direction_for(key: str, taken: Iterable[str], extra: str) -> str | None:
    """The arrow that a letter stands for. A set with any letter in other use is dropped whole."""
    for letters in (extra, *_ALIAS_SETS):
        if len(key) == 1 and key in letters and set(letters).isdisjoint(taken):
            return DIRECTIONS[letters.index(key)]
    return None


class Button:
    def __init__(self) -> None:
        self._pressed: Click | None = None

    def press(self, click: Click) -> Click:
        self._pressed = click
        return click

    def release(self, x: int, y: int) -> Drag | None:
        start, self._pressed = self._pressed, None
        return Drag(start, x, y) if start else None


# Keys of a US keyboard, and what they give in another layout.
_LAYOUTS = {
    "French": ("1234567890", "&é\"'(-è_çà"),
    "Belgian": ("68", "§!"),
    "Russian": ("qwertyuiopasdfghjklzxcvbnm", "йцукенгшщзфывапролдячсмить"),
    "Ukrainian": ("s", "і"),
    "Greek": ("qwertyuiopasdfghjklzxcvbnm", ";ςερτυθιοπασδφγηξκλζχψωβνμ"),
}
_SAME_PLACE = {
    theirs: ours for layout in _LAYOUTS.values() for ours, theirs in zip(*layout, strict=True)
}


def us_key(name: str) -> str:
    """The key in the same place on a US keyboard; the key itself if that is not known."""
    return _SAME_PLACE.get(name, name)


# In seconds. Steady tapping is slower than the slowest repeats, 91 ms apart; a double tap is not.
_STREAM_GAP, _QUICKEST_TAP = 0.115, 0.06
_FIRST_REPEAT_FROM, _FIRST_REPEAT_TO = 0.22, 0.7  # with room for a busy machine or a slow link


class Stroke(Enum):
    PRESS = auto()
    UNSURE = auto()  # a press, unless a stream follows
    LIKELY_REPEAT = auto()  # or else the second half of a double tap that began unsure
    REPEAT = auto()


class Taps:
    """Tells one player's taps from held keys. A terminal reports those as more presses.

    A held key first repeats after 250 to 660 ms, and then 11 to 40 times a second. So a first
    repeat looks like a second tap until a stream does or does not follow it.
    """

    def __init__(self) -> None:
        self.waiting: str | None = None  # the last key, if it is kept back until `deadline`
        self._key, self._at = "", 0.0
        self._stroke, self._was_quick = Stroke.PRESS, False

    @property
    def deadline(self) -> float:
        """When it is clear that no stream follows the last key."""
        return self._at + _STREAM_GAP

    def classify(self, key: str, now: float) -> Stroke:
        """What kind of stroke a key is. Each of the player's must be passed in, as it arrives."""
        gap = now - self._at if key == self._key else float("inf")
        self._stroke = self._stroke_after(gap)
        self._key, self._at, self._was_quick = key, now, gap < _STREAM_GAP
        if self._was_quick:
            self.waiting = None
        return self._stroke

    def _stroke_after(self, gap: float) -> Stroke:
        if gap < (_STREAM_GAP if self._was_quick else _QUICKEST_TAP):
            return Stroke.REPEAT
        if gap < _STREAM_GAP:  # No key repeats so soon after it goes down.
            return Stroke.PRESS if self._stroke is Stroke.PRESS else Stroke.LIKELY_REPEAT
        if self._stroke in (Stroke.LIKELY_REPEAT, Stroke.REPEAT):  # It may have been held up.
            return Stroke.UNSURE if gap < _FIRST_REPEAT_FROM else Stroke.PRESS
        return Stroke.UNSURE if _FIRST_REPEAT_FROM <= gap <= _FIRST_REPEAT_TO else Stroke.PRESS
