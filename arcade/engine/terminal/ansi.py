"""Frames as the escape sequences of a 256-colour terminal, for a recording made without one."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import TypeAlias

from arcade.engine.canvas import Frame, Span
from arcade.engine.themes import resolve
from arcade.kit.text import width

Cell: TypeAlias = tuple[str, str]  # a character, empty in the second half of a wide one; a style

HIDE_CURSOR, RESET = "\x1b[?25l", "\x1b[0m\x1b[?25h"
_EFFECTS = {"bold": 1, "underline": 4, "reverse": 7}


def cells_of(spans: Sequence[Span], columns: int) -> list[Cell]:
    """What each cell of a row shows, once later spans have covered earlier ones."""
    cells = [(" ", "text")] * columns
    for x, text, style in spans:
        last = x
        for character in text:
            if wide := width(character):
                cells[x + wide - 1] = ("", style)
                cells[last := x] = (character, style)
                x += wide
            elif last < x:  # An accent joins the letter before it.
                cells[last] = (cells[last][0] + character, style)
    return cells


def changes(before: Frame | None, after: Frame, theme: str) -> str:
    """What turns one picture into the next."""
    return "".join(_changes(before, after, theme))


def _changes(before: Frame | None, after: Frame, theme: str) -> Iterator[str]:
    columns, pen = after.size.columns, None
    for y, spans in enumerate(after.rows):
        if before and before.rows[y] == spans:
            continue
        old, cursor = cells_of(before.rows[y], columns) if before else None, None
        for x, (text, style) in enumerate(cells_of(spans, columns)):
            if not text or (old and old[x] == (text, style)):
                continue
            if x != cursor:
                yield f"\x1b[{y + 1};{x + 1}H"
            if style != pen:
                yield _select(pen := style, theme)
            yield text
            cursor = x + width(text)


@cache
def _select(style: str, theme: str) -> str:
    ink, ground, effects = resolve(style, theme, 256)
    codes = "".join(f";{_EFFECTS[effect]}" for effect in sorted(effects))
    return f"\x1b[0{codes};38;5;{ink};48;5;{ground}m"
