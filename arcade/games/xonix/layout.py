"""How a window is shared out between the field, the side panel and three rows of words."""

from typing import NamedTuple

from arcade.engine.canvas import Size
from arcade.engine.scene import SMALLEST_SCREEN

from .rules.state import ROWS_OF_WORDS, Setup

_NARROWEST_PANEL, _WIDEST_PANEL = 26, 36


class Layout(NamedTuple):
    scale: int  # columns to a cell
    field: Size
    panel: int  # its width; 0 for none

    @property
    def size(self) -> Size:
        return Size(self.field.columns + self.panel, self.field.rows + ROWS_OF_WORDS)


def smallest_screen(setup: Setup) -> Size:
    """Room for the field and the status line."""
    return Size(setup.width, max(setup.height // 2 + 1, SMALLEST_SCREEN.rows))


def layout(setup: Setup, columns: int, rows: int) -> Layout:
    """The largest scale that fits, if need be with no row of advice; then a panel, if it fits."""
    scale = max(min(columns // setup.width, 2 * (rows - ROWS_OF_WORDS + 1) // setup.height), 1)
    field = Size(scale * setup.width, scale * setup.height // 2)
    spare = columns - field.columns
    return Layout(scale, field, min(spare, _WIDEST_PANEL) if spare >= _NARROWEST_PANEL else 0)
