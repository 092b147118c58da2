"""The rules and keys of a screen."""

from collections.abc import Iterator

from arcade.engine.canvas import Canvas, Line
from arcade.engine.footer import legend
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.pager import Pager
from arcade.kit.text import shorten, wrap

_TEXT_WIDTH = 49
_EVERYWHERE = (("Ctrl-C", "save and quit"), ("Ctrl-Z", "suspend"), ("Ctrl-L", "redraw"))


def typeset(text: str, width: int) -> list[Line]:
    """Lines from the small markup that `Scene.help` describes."""
    lines: list[Line] = []
    for paragraph in text.strip("\n").split("\n\n"):
        rows = paragraph.splitlines()
        if rows and rows[0].startswith("# "):
            lines.append([(rows.pop(0)[2:], "gold bold")])
        if rows and not rows[0].startswith("  "):
            rows = wrap(" ".join(rows), width)
        lines += [[(row, "text")] for row in [*rows, ""]]
    return lines[:-1]


class Help(Scene):
    def __init__(self, subject: Scene) -> None:
        self.title, self.subtitle = subject.title, "help"
        self._pager = Pager(typeset(subject.help, _TEXT_WIDTH))
        self._keys = [
            ("".join(text for text, _ in caption), label)
            for caption, label in legend(subject.keymap())
        ]

    def keymap(self) -> Iterator[Binding]:
        yield from self._pager.bindings()
        yield Binding("esc enter space ? f1", self.close, "back")

    def draw(self, canvas: Canvas) -> None:
        self._pager.draw(canvas.part(0, 0, _TEXT_WIDTH + 6, canvas.height).box("How it works"))
        keys = canvas.part(_TEXT_WIDTH + 6, 0, 25, canvas.height).box("Keys")
        for y, (caption, label) in enumerate([*self._keys, ("", ""), *_EVERYWHERE]):
            x = max(keys.put(0, y, caption, "accent bold") + 1, 7)
            keys.put(x, y, shorten(label, keys.width - x))
