"""The line of keys at the bottom of every screen, made from its bindings."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from typing import TypeAlias

from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.text import width

Caption: TypeAlias = tuple[tuple[str, str], ...]  # pieces of text, each with the key it clicks

_ARROWS = {"up": "↑", "down": "↓", "left": "←", "right": "→"}
_SPELLINGS = {**_ARROWS, "pgup": "PgUp", "pgdn": "PgDn", "backspace": "Bksp", "delete": "Del"}


def legend(bindings: Iterable[Binding]) -> list[tuple[Caption, str]]:
    """Each label, after the keys that do it: ↑↓ choose, 1-5 keep, Enter play."""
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
        return ((f"{pieces[0][0]}-{pieces[-1][0]}", ""),)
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
