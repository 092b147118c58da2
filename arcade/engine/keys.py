"""What a player can send, and what a screen says it means.

A key is a string: one character as typed, or a name (up, down, left, right, enter, esc, tab,
backtab, backspace, delete, home, end, pgup, pgdn, f1, wheel-up, wheel-down, ctrl-c ...).
"""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeAlias

DIRECTIONS = ("up", "left", "down", "right")
REPEAT_DELAY = 0.7  # seconds: the longest that keyboards wait before a held key repeats
REPEAT_GAP = 0.2  # the longest from one repeat to the next
_ALIAS_SETS = ("wasd", "khjl")  # each in the order of DIRECTIONS


class Click(NamedTuple):
    x: int
    y: int


class Paste(NamedTuple):
    text: str


Event: TypeAlias = str | Click | Paste


class Binding(NamedTuple):
    """One meaning of a key. The handler, the footer, the help and the mouse all read it."""

    keys: str  # names with spaces between, such as "enter space"; the first is the one shown
    action: Callable[[], None]
    label: str = ""  # neighbours with one label share an entry; without one it is not shown


def key_name(key: str) -> str:
    """The key as bindings spell it, so that Caps Lock changes nothing."""
    return "space" if key == " " else key.lower()


def direction_for(key: str, taken: Iterable[str], extra: str) -> str | None:
    """The arrow that a letter stands for. A set with any letter in other use is dropped whole."""
    for letters in (extra, *_ALIAS_SETS):
        if len(key) == 1 and key in letters and set(letters).isdisjoint(taken):
            return DIRECTIONS[letters.index(key)]
    return None
