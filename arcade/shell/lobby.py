"""A list at the left, and at the right a picture and some words about the chosen row."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line
from arcade.engine.keys import Binding
from arcade.engine.scene import Scene
from arcade.engine.widgets.picker import Picker
from arcade.kit.text import shorten, wrap
from arcade.play.about import POSTER
from arcade.shell.session import Session


class Row(NamedTuple):
    title: str
    group: str
    pitch: str
    poster: Callable[[Canvas], None]
    pick: Callable[[], None]
    verb: str = "open"
    note: str = ""
    details: Callable[[], Sequence[Line]] = tuple


def detail(label: str, value: str) -> Line:
    return [(f"{label:<9}", "muted"), (shorten(value, POSTER.columns - 9), "text")]


class Lobby(Scene):
    def __init__(self, session: Session) -> None:
        self.session = session
        self.rows: list[Row] = []
        self.picker = Picker(0, lambda index: self.rows[index].pick())

    def list_rows(self) -> Iterator[Row]:
        raise NotImplementedError

    def opened(self) -> None:
        self.rows = list(self.list_rows())
        self.picker.resize(len(self.rows))

    def uncovered(self) -> None:
        self.opened()

    def bindings(self) -> Iterator[Binding]:
        yield from self.picker.bindings(self.rows[self.picker.index].verb)

    def draw(self, canvas: Canvas) -> None:
        self.draw_list(canvas.part(1, 1, 32, canvas.height - 1))
        self.draw_panel(canvas.part(34, 1, POSTER.columns + 4, 18))

    def draw_list(self, canvas: Canvas) -> None:
        y, group = -1, None
        names = canvas.part(7, 0, canvas.width - 7, canvas.height)
        for index, row in enumerate(self.rows):
            if row.group != group:
                y, group = y + 1, row.group
                canvas.put(0, y, group.upper(), "muted")
            line, chosen = self.picker.row(names, y, index), index == self.picker.index
            line.put(0, 0, row.title, "text bold" if chosen else "text")
            line.right(line.width, 0, row.note, "text" if chosen else "gold")
            y += 1

    def draw_panel(self, canvas: Canvas) -> None:
        row = self.rows[self.picker.index]
        inside = canvas.box(row.title)
        row.poster(inside.part(0, 1, *POSTER))
        inside.block(0, POSTER.rows + 2, wrap(row.pitch, inside.width))
        for y, line in enumerate(row.details(), POSTER.rows + 5):
            inside.line(0, y, line)
