import curses

import pytest

from arcade.engine.keyboard import Keyboard
from arcade.engine.keys import Paste, direction_for


class Window:
    def __init__(self):
        self.waiting = []

    def getch(self):
        return self.waiting.pop(0) if self.waiting else -1


def events(*bursts):
    keyboard, found = Keyboard(window := Window()), []
    for burst in bursts:
        window.waiting = list(burst)
        found += keyboard.events()
    return found


@pytest.mark.parametrize(
    ("bursts", "expected"),
    [
        ([[8, 127, curses.KEY_BACKSPACE]], ["backspace"] * 3),
        ([b"\r\n\t\x03"], ["enter", "enter", "tab", "ctrl-c"]),
        ([b"\xe6\x97", b"\xa5\xc3\xa9\xff"], ["日", "é"]),
        ([b"\x1b", b"\x1b\x1bq"], ["esc", "esc", "esc", "q"]),
        ([b"\x1b[A\x1bOB"], ["up", "down"]),
        ([b"\x1b[1;5Ca\x1b[[Ab\x1b[15~c"], ["a", "b", "c"]),
        ([b"\x1b[200~a\r", b"\x03\x1b[20", b"1~b"], [Paste("a\r\x03"), "b"]),
        ([b"hit\r" * 100], [Paste("hit" * 100)]),
    ],
    ids=["backspace", "controls", "UTF-8", "Esc", "arrows", "unknown", "paste", "bare paste"],
)
def test_what_arrives(bursts, expected):
    assert events(*bursts) == expected


@pytest.mark.parametrize(
    ("key", "taken", "extra", "direction"),
    [
        ("a", "", "", "left"),
        ("a", "s", "", None),
        ("k", "s", "", "up"),
        ("k", "h", "", None),
        ("z", "", "zqsd", "up"),
        ("a", "", ",aoe", "left"),
        ("z", "q", "zqsd", None),
    ],
)
def test_a_set_of_letters_steers_only_if_all_are_free(key, taken, extra, direction):
    assert direction_for(key, list(taken), extra) == direction
