"""The gallery: the pictures that a player has won, one at a time."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.keys import Binding
from arcade.engine.scene import BODY, USUAL_SCREEN, Scene
from arcade.widgets.pixels import Pixels

from ..view.pictures import painting

_MARGIN = USUAL_SCREEN.rows - BODY.rows  # rows above and below the picture


class Exhibit(NamedTuple):
    title: str
    picture: str
    is_won: bool


class Gallery(Scene):
    title = "Gallery"
    help = (
        "Each level of the campaign uncovers a picture. Win the level, and its picture hangs here."
        "\n\nThe row of numbers shows the levels that you have won, and a dot for each of the rest."
    )

    def __init__(self, pictures: Sequence[tuple[str, str, bool]], first: int = 0) -> None:
        self._exhibits = [Exhibit(*exhibit) for exhibit in pictures]
        self._show(first)

    def _show(self, index: int) -> None:
        self._index = index % len(self._exhibits)
        exhibit = self._exhibits[self._index]
        self.subtitle = exhibit.title
        self._picture = painting(exhibit.picture)
        self._pixels = Pixels(self._picture.paints)

    def bindings(self) -> Iterator[Binding]:
        yield Binding("left", partial(self._show, self._index - 1), "browse")
        yield Binding("right space enter", partial(self._show, self._index + 1), "browse")
        yield Binding("home", partial(self._show, 0))
        yield Binding("end", partial(self._show, -1))

    def status(self) -> Line:
        won = sum(exhibit.is_won for exhibit in self._exhibits)
        return [(f"{won} of {len(self._exhibits)} won", "gold")]

    def room(self, terminal: Size) -> Size:
        scale = _scale(terminal.columns, terminal.rows - _MARGIN)
        return Size(scale * BODY.columns, scale * BODY.rows + _MARGIN)

    def draw_page(self, page: Canvas) -> None:
        wall, strip = page.rows(None, 1)
        if self._exhibits[self._index].is_won:
            self._pixels.draw(wall, self._picture.rows, _scale(wall.width, wall.height))
        else:
            inside = wall.box()
            words = f"Win level {self._index + 1} to hang its picture here."
            inside.centre(inside.height // 2, words, "muted")
        self._draw_strip(strip.middle(3 * len(self._exhibits), 1))

    def _draw_strip(self, strip: Canvas) -> None:
        strip.focus(3 * self._index, 0)
        for index, exhibit in enumerate(self._exhibits):
            label, style = (index + 1, "gold") if exhibit.is_won else ("·", "muted")
            chosen = index == self._index
            strip.put(3 * index, 0, f"{label:>2} ", "text bold on select" if chosen else style)
            strip.on_click(3 * index, 0, 3, 1, partial(self._show, index))


def _scale(columns: int, rows: int) -> int:
    return max(min(columns // BODY.columns, rows // BODY.rows), 1)
