"""A game in a large window: its table grows, and the coach and the scores stand beside it."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Size
from arcade.engine.scene import BODY, USUAL_SCREEN
from arcade.kit.text import shorten
from arcade.widgets.coach_panel import Panel, draw_coach

_NARROWEST_SIDE, _WIDEST_SIDE = 32, 44
_AROUND = USUAL_SCREEN.rows - BODY.rows  # the rows of a screen that are not its table
_SCORES_UNDER_COACH = 3


def table_in(terminal: Size, large: Size) -> Size:
    """The large table if it fits, or else the usual one."""
    fits = large.columns <= terminal.columns and large.rows + _AROUND <= terminal.rows
    return large if fits else BODY


def room(terminal: Size, table: Size, *, with_side: bool) -> Size:
    """The screen round a table, and a side panel if one is wanted and fits."""
    side = min(terminal.columns - table.columns - 1, _WIDEST_SIDE)
    beside = side + 1 if with_side and side >= _NARROWEST_SIDE else 0
    return Size(table.columns + beside, table.rows + _AROUND)


def draw_usual_side(side: Canvas, scores: Sequence[tuple[str, int]], coach: Panel | None) -> None:
    if coach:
        scores = scores[: max(side.height - BODY.rows - 2, _SCORES_UNDER_COACH)]
        panel, side = side.rows(min(side.height - _height_of(scores), BODY.rows), None)
        draw_coach(panel, coach)
    if scores:
        _draw_scores(side.rows(_height_of(scores))[0].box("Scores to beat"), scores)


def _height_of(scores: Sequence[tuple[str, int]]) -> int:
    return len(scores) + 2 if scores else 0


def _draw_scores(canvas: Canvas, scores: Sequence[tuple[str, int]]) -> None:
    for y, (name, score) in enumerate(scores):
        canvas.right(2, y, str(y + 1), "muted")
        canvas.put(4, y, shorten(name, canvas.width - 5 - len(f"{score:,}")))
        canvas.right(canvas.width, y, f"{score:,}", "text" if y else "gold bold")
