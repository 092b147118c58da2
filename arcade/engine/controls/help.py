"""What tells a screen's keys, from its bindings: the footer, and the help with the rules."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import groupby
from typing import TypeAlias

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.lists import Pager
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, USUAL_SCREEN, Scene
from arcade.kit.text import shorten, width, wrap

Caption: TypeAlias = tuple[tuple[str, str], ...]  # pieces of text, each with the key it clicks

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_SPELLINGS = {**_ARROWS, "pgup": "PgUp", "pgdn": "PgDn", "backspace": "Bksp", "delete": "Del"}


def legend(bindings: Iterable[Binding]) -> list[tuple[Caption, str]]:
    """Each label, after the keys that do it: ↑↓ choose, 1-5 keep, WASD steer, Enter play."""
    shown = (binding for binding in bindings if binding.label)
    return [
        (_caption(tuple([binding.keys for binding in group])), label)
        for label, group in groupby(shown, key=lambda binding: binding.label)
    ]


@lru_cache(maxsize=256)
def _caption(key_lists: tuple[str, ...]) -> Caption:
    keys = [names.split()[0] for names in key_lists]
    pieces = [(_SPELLINGS.get(key) or key.title(), key) for key in keys]
    if all(key in _ARROWS for key in keys):
        return tuple(pieces)
    if len(keys) > 2 and all(len(key) == 1 for key in keys):
        letters = "".join(keys).upper()
        return ((f"{letters[0]}-{letters[-1]}" if keys == sorted(keys) else letters, ""),)
    return tuple(piece for spelled in pieces for piece in (("/", ""), spelled))[1:]


def draw_footer(bar: Canvas, bindings: Iterable[Binding]) -> None:
    entries = legend(bindings)
    needed = sum(width(label) + 1 + sum(width(t) for t, _ in keys) for keys, label in entries)
    gap = 3 if needed + 3 * (len(entries) - 1) <= bar.width else 2
    x = 0
    for caption, label in entries:
        for text, key in caption:
            start, x = x, bar.put(x, 0, text, "accent bold")
            if key:
                bar.on_click(start, 0, x - start, 1, key)
        start, x = x, bar.put(x + 1, 0, label, "muted")
        if len(caption) == 1 and caption[0][1]:
            bar.on_click(start, 0, x - start, 1, caption[0][1])
        x += gap


_TEXT_WIDTH, _KEYS_WIDTH = 49, 25
_COLUMN_WIDTH = _TEXT_WIDTH + 4
_EVERYWHERE = (("Ctrl-C", "save and quit"), ("Ctrl-Z", "suspend"), ("Ctrl-L", "redraw"))


@cache
def in_columns(text: str, count: int, width: int = _TEXT_WIDTH) -> list[list[Line]]:
    """A help text as one column of lines, or as two of about the same height."""
    paragraphs = [_typeset(paragraph, width) for paragraph in text.strip("\n").split("\n\n")]
    if count == 1:
        return [_joined(paragraphs)]
    breaks = range(1, len(paragraphs) + 1)
    ways = ([_joined(paragraphs[:at]), _joined(paragraphs[at:])] for at in breaks)
    return min(ways, key=lambda columns: max(map(len, columns)))


def draw_columns(canvas: Canvas, columns: Sequence[Sequence[Line]]) -> None:
    for part, lines in zip(canvas.columns(*[None] * len(columns)), columns, strict=True):
        for y, line in enumerate(lines):
            part.line(1, y, line)


def _typeset(paragraph: str, width: int) -> list[Line]:
    """Lines from the small markup that `Scene.help` describes."""
    rows = paragraph.splitlines()
    heading = [[(rows.pop(0)[2:], "gold bold")]] if paragraph.startswith("# ") else []
    if rows and not rows[0].startswith("  "):
        rows = wrap(" ".join(rows), width)
    return [*heading, *([(row, "text")] for row in rows)]


def _joined(paragraphs: Sequence[Sequence[Line]]) -> list[Line]:
    return [line for paragraph in paragraphs for line in (*paragraph, ())][:-1]


def listed_keys(scene: Scene) -> list[Binding]:
    """All of the scene's own keys, also those that do nothing now; then any other with a label."""
    own = (b._replace(label=b.help or b.label) for b in scene.bindings())
    declared = [b._replace(keys=b.keys.split()[0]) for b in own if b.label]
    known = {binding.keys for binding in declared}
    return declared + [b for b in scene.keymap() if b.label and b.keys.split()[0] not in known]


class Help(Scene):
    """The rules scroll in one column, unless the window can show them whole."""

    def __init__(self, subject: Scene) -> None:
        self.title, self.subtitle, self._text = subject.title, "help", subject.help
        self._pager = Pager(in_columns(self._text, 1)[0])
        self._keys = [
            ("".join(text for text, _ in caption), label)
            for caption, label in legend(listed_keys(subject))
        ]

    def keymap(self) -> Iterator[Binding]:
        yield from self._pager.bindings()
        yield Binding("esc enter space ? f1", self.close, "back")

    def room(self, terminal: Size) -> Size:
        tall, wide = self._room_for(1), self._room_for(2)
        fits_wide = wide.columns <= terminal.columns and wide.rows <= terminal.rows
        return wide if fits_wide and tall.rows > USUAL_SCREEN.rows else tall

    def _room_for(self, columns: int) -> Size:
        lines = max(map(len, in_columns(self._text, columns)))
        spare_rows = max(lines + 2 - BODY.rows, 0)
        return Size(BODY.columns + _COLUMN_WIDTH * (columns - 1), USUAL_SCREEN.rows + spare_rows)

    def draw(self, canvas: Canvas) -> None:
        rules, keys = canvas.columns(None, _KEYS_WIDTH)
        if canvas.width > BODY.columns:
            self._pager = Pager(())  # Nothing is left to scroll.
            draw_columns(rules.box("How it works"), in_columns(self._text, 2))
        else:
            self._pager.lines = in_columns(self._text, 1)[0]
            self._pager.draw(rules.box("How it works"))
        keys = keys.box("Keys")
        for y, (caption, label) in enumerate([*self._keys, ("", ""), *_EVERYWHERE]):
            x = max(keys.put(0, y, caption, "accent bold") + 1, 7)
            keys.put(x, y, shorten(label, keys.width - x))
