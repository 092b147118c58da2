"""What a player can send, and what a screen says it means.

A key is a string: one character as typed, or a name (up, down, left, right, enter, esc, tab,
backtab, backspace, delete, home, end, pgup, pgdn, f1, wheel-up, wheel-down, shift-up, ctrl-c,
alt-x ...).
"""

from collections.abc import Callable, Iterable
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


class Drag(NamedTuple):
    """The button comes up, on the cell where it went down or on another."""

    start: Click
    x: int
    y: int


class Paste(NamedTuple):
    text: str


Event: TypeAlias = str | Click | Drag | Paste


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
