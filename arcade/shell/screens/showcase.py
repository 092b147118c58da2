"""A list at the left, and at the right a picture and some words about the chosen row."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.lists import Picker
from arcade.engine.keys import Binding
from arcade.engine.scene import USUAL_SCREEN, Scene
from arcade.kit.text import shorten, wrap
from arcade.play.about import POSTER
from arcade.shell.screens.poster import draw_poster, scale_for
from arcade.shell.session import Session

LIST_WIDTH, PREVIEW_WIDTH = 32, POSTER.columns + 4
_GROUP_WIDTH = 7


class Row(NamedTuple):
    title: str
    group: str
    pitch: str
    poster: Callable[[Canvas], None]
    pick: Callable[[], None]
    verb: str = "open"
    note: str = ""
    details: Callable[[], Sequence[Line]] = tuple
    is_list: bool = False  # whether its poster is lines of text, which do not grow


def detail(label: str, value: str) -> Line:
    return [(f"{label:<9}", "muted"), (shorten(value, POSTER.columns - 9), "text")]


def grown(usual: Size, terminal: Size) -> Size:
    """The room for a screen with a poster, once that is as large as the terminal allows."""
    columns, rows = usual.columns - POSTER.columns, usual.rows - POSTER.rows
    scale = scale_for(terminal.columns - columns, terminal.rows - rows)
    return Size(columns + scale * POSTER.columns, rows + scale * POSTER.rows)


class Showcase(Scene):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.rows: list[Row] = []
        self.picker = Picker(0, lambda index: self.rows[index].pick())
        self._scrolled = 0

    def list_rows(self) -> Iterator[Row]:
        raise NotImplementedError

    @property
    def row(self) -> Row:
        return self.rows[self.picker.index]

    @property
    def pitch(self) -> str:
        return self.row.pitch

    def opened(self) -> None:
        rows = list(self.list_rows())
        groups = [row.group for row in rows]
        self.rows = sorted(rows, key=lambda row: groups.index(row.group))
        self.picker.resize(len(rows))

    def uncovered(self) -> None:
        self.opened()

    def refresh(self) -> None:
        self.opened()

    def bindings(self) -> Iterator[Binding]:
        yield from self.picker.bindings(self.row.verb)

    def room(self, terminal: Size) -> Size:
        return grown(USUAL_SCREEN, terminal)

    def draw(self, canvas: Canvas) -> None:
        self.draw_list(canvas.part(1, 1, LIST_WIDTH, canvas.height - 1))
        preview = canvas.part(LIST_WIDTH + 2, 1, canvas.width - LIST_WIDTH - 2, canvas.height - 2)
        self.draw_preview(preview.box(self.row.title))

    def draw_list(self, canvas: Canvas) -> None:
        """Groups stand apart if there is room. What does not fit even so scrolls."""
        lines = self._lines(canvas.height)
        if len(lines) > canvas.height:
            lines = self._scroll(canvas, lines)
        groups, names = canvas.columns(_GROUP_WIDTH, None)
        group = None
        for y, index in enumerate(lines):
            if index is None:
                continue
            row, chosen = self.rows[index], index == self.picker.index
            if row.group != group:
                groups.put(0, y, (group := row.group).upper(), "muted")
            line = self.picker.row(names, y, index)
            line.put(0, 0, row.title, "text bold" if chosen else "text")
            line.right(line.width, 0, row.note, "text" if chosen else "gold")

    def _lines(self, height: int) -> list[int | None]:
        """The index of the row on each line, or None for a gap."""
        groups = groupby(range(len(self.rows)), key=lambda index: self.rows[index].group)
        spaced = [line for _, group in groups for line in (None, *group)][1:]
        return spaced if len(spaced) <= height else [*range(len(self.rows))]

    def _scroll(self, canvas: Canvas, lines: list[int | None]) -> list[int | None]:
        """The lines on view. The first and the last give way to a sign when there are more."""
        chosen, hidden = self.picker.index, len(lines) - canvas.height
        first = max(min(self._scrolled, chosen - 1), chosen + 2 - canvas.height)
        self._scrolled = first = max(min(first, hidden), 0)
        shown = lines[first : first + canvas.height]
        ends = ((0, first, "▲", "pgup"), (canvas.height - 1, hidden - first, "▼", "pgdn"))
        for y, more, sign, key in ends:
            if more:
                shown[y] = None
                canvas.put(_GROUP_WIDTH + 3, y, f"{sign} {more + 1} more", "muted")
                canvas.on_click(0, y, canvas.width, 1, key)
        return shown

    def draw_preview(self, canvas: Canvas) -> None:
        height = POSTER.rows * scale_for(canvas.width, canvas.height - 7)
        poster = canvas.part(0, 1, canvas.width, height)
        if self.row.is_list:
            self.row.poster(poster)
        else:
            draw_poster(poster, self.row.poster)
        canvas.block(0, height + 2, wrap(self.pitch, canvas.width))
        details = self.row.details()
        for y, line in enumerate(details, min(height + 5, canvas.height - len(details))):
            canvas.line(0, y, line)
