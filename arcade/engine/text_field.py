"""One line of typing, with a cursor."""

import re
from collections.abc import Callable

from arcade.engine.canvas import Canvas
from arcade.kit.text import characters, clean, head, tail, width

# How much of the text before the cursor, or after it, a key reaches over.
_Reach = Callable[[str], int]


def _last_character(text: str) -> int:
    return len(characters(text)[-1]) if text else 0


def _first_character(text: str) -> int:
    return len(characters(text)[0]) if text else 0


def _last_word(text: str) -> int:
    return _first_word(text[::-1])


def _first_word(text: str) -> int:
    return len(text) - len(re.sub("^ *[^ ]*", "", text))


_BACK, _ON = -1, 1
# Keys, their direction and reach, and whether they erase what they pass.
_TABLE: list[tuple[str, int, _Reach, bool]] = [
    ("left ctrl-b", _BACK, _last_character, False),
    ("right ctrl-f", _ON, _first_character, False),
    ("ctrl-left alt-left alt-b", _BACK, _last_word, False),
    ("ctrl-right alt-right alt-f", _ON, _first_word, False),
    ("home ctrl-a", _BACK, len, False),
    ("end ctrl-e", _ON, len, False),
    ("backspace", _BACK, _last_character, True),
    ("delete ctrl-d", _ON, _first_character, True),
    ("ctrl-w alt-backspace", _BACK, _last_word, True),
    ("alt-d", _ON, _first_word, True),
    ("ctrl-k", _ON, len, True),
]
_EDITS = {key: (way, reach, erases) for keys, way, reach, erases in _TABLE for key in keys.split()}


class TextField:
    """Text of at most `limit` cells. A suggestion is replaced by the first thing typed."""

    def __init__(self, limit: int, text: str = "", *, suggested: bool = False) -> None:
        self.limit = limit
        self.text = head(clean(text), limit)
        self._cursor = len(self.text)
        self._suggested = suggested
        self._hidden = 0  # how much of the text has scrolled off to the left

    def insert(self, text: str) -> None:
        """Type at the cursor. What does not fit is left out."""
        if self._suggested:
            self._clear()
        before, after = self._halves()
        # Marks have no width, so the count of code points needs a bound of its own.
        before = (before + clean(text.strip("\r\n")))[: 4 * self.limit - len(after)]
        before = max(head(before, self.limit - width(after)), before[: self._cursor], key=len)
        self.text, self._cursor = before + after, len(before)

    def takes(self, key: str) -> bool:
        return len(key) == 1 or key == "ctrl-u" or key in _EDITS

    def edit(self, key: str) -> bool:
        """Apply a key that it takes, and say whether that changed the text."""
        old = self.text
        if len(key) == 1:
            self.insert(key)
        elif key == "ctrl-u" or (key == "delete" and self._suggested):
            self._clear()
        else:
            self._pass_over(*_EDITS[key])
        return self.text != old

    def _clear(self) -> None:
        self.text, self._cursor, self._suggested = "", 0, False

    def _halves(self) -> tuple[str, str]:
        return self.text[: self._cursor], self.text[self._cursor :]

    def _pass_over(self, way: int, reach: _Reach, erases: bool) -> None:
        before, after = self._halves()
        goal = self._cursor + way * reach(before if way == _BACK else after)
        if erases:
            goal, end = sorted((goal, self._cursor))
            self.text = self.text[:goal] + self.text[end:]
        self._cursor, self._suggested = goal, False

    def draw(self, canvas: Canvas, x: int, y: int, cells: int) -> None:
        """The text round the cursor, on a line `cells` long."""
        before, after = self._halves()
        under = after[: _first_character(after)]
        cursor = under if width(under) else f" {under}"
        least_hidden = len(before) - len(tail(before, cells - width(cursor)))
        most_hidden = min(len(before), len(self.text) - len(tail(self.text, cells - 1)))
        self._hidden = max(min(self._hidden, most_hidden), least_hidden)
        end, style = x + cells, "text bold underline on panel"
        x = canvas.put(x, y, before[self._hidden :], style)
        canvas.focus(x, y, is_caret=True)
        # Not in reverse, which a terminal's block cursor would undo.
        x = canvas.put(x, y, cursor, "accent bold underline on panel")
        x = canvas.put(x, y, head(after[len(under) :], end - x), style)
        canvas.put(x, y, " " * (end - x), "line underline on panel")
