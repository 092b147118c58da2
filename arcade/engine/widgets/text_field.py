"""One line of typing."""

from arcade.engine.canvas import Canvas
from arcade.kit.text import clean, head, tail, width


class TextField:
    """Text of at most `limit` cells. A suggestion is replaced by the first thing typed."""

    def __init__(self, limit: int, text: str = "", *, suggested: bool = False) -> None:
        self.limit = limit
        self.text = head(clean(text), limit)
        self._suggested = suggested

    def insert(self, text: str) -> None:
        kept = "" if self._suggested else self.text
        # Marks have no width, so the count of characters needs a bound of its own.
        self.text = head((kept + clean(text.strip("\r\n")))[: 4 * self.limit], self.limit)
        self._suggested = False

    def edit(self, key: str) -> bool:
        """Apply a key, and say whether it was one for the field."""
        if len(key) == 1:
            self.insert(key)
            return True
        edits = {
            "backspace": self.text[:-1],
            "ctrl-w": self.text[: self.text.rstrip().rfind(" ") + 1],
            "ctrl-u": "",
        }
        if key in edits:
            self.text, self._suggested = edits[key], False
        return key in edits

    def draw(self, canvas: Canvas, x: int, y: int, cells: int) -> None:
        """The end of the text, then the cursor, on a line `cells` long."""
        shown = tail(self.text, cells - 1)
        x = canvas.put(x, y, shown, "text bold underline on panel")
        x = canvas.put(x, y, " ", "accent reverse")
        canvas.put(x, y, " " * (cells - 1 - width(shown)), "line underline on panel")
