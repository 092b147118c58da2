"""What a large window shows round a game's table: the coach, the scores to beat, the rules."""

from collections.abc import Callable, Sequence

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.controls.help import draw_columns, in_columns
from arcade.engine.scene import BODY, USUAL_SCREEN
from arcade.kit.text import shorten
from arcade.widgets.coach_panel import Panel, draw_coach

_NARROWEST_SIDE, _WIDEST_SIDE = 32, 44
_SCORES_HEIGHT = 5  # under the coach
_LEAST_RULES_HEIGHT = 8


def room(terminal: Size, rules: str) -> Size:
    """The usual screen, a side panel if there is room for one, and then the rules below."""
    side = min(terminal.columns - USUAL_SCREEN.columns - 1, _WIDEST_SIDE)
    if side < _NARROWEST_SIDE:
        return USUAL_SCREEN
    width, spare = BODY.columns + 1 + side, terminal.rows - USUAL_SCREEN.rows
    if spare < _LEAST_RULES_HEIGHT:
        return Size(width, USUAL_SCREEN.rows)
    return Size(width, USUAL_SCREEN.rows + max(map(len, _fitted(rules, width, spare))) + 2)


def _fitted(rules: str, width: int, height: int) -> list[list[Line]]:
    """As many paragraphs as fit a box of this size, in two columns if it is a wide one."""
    count = 2 if width > BODY.columns else 1
    columns = in_columns(rules, count, width // count - 5)
    if max(map(len, columns)) <= height - 2:
        return columns
    return _fitted(rules.rpartition("\n\n")[0], width, height)


def draw(page: Canvas, rules: str, draw_side: Callable[[Canvas], None]) -> Canvas:
    """Fill what the table and the line under it leave free, and return the room for those two."""
    if page.width == BODY.columns:
        return page
    upper, lower = page.rows(BODY.rows + 1, None)
    table, side = upper.columns(BODY.columns, None, gap=1)
    draw_side(side.rows(BODY.rows, None)[0])
    draw_rules(lower, rules)
    return table


def draw_usual_side(side: Canvas, scores: Sequence[tuple[str, int]], coach: Panel | None) -> None:
    if coach:
        panel, side = side.rows(None, _SCORES_HEIGHT)
        draw_coach(panel, coach)
    draw_scores_to_beat(side.box("Scores to beat"), scores)


def draw_rules(canvas: Canvas, rules: str) -> None:
    if canvas.height > 2:
        draw_columns(canvas.box("How it works"), _fitted(rules, canvas.width, canvas.height))


def draw_scores_to_beat(canvas: Canvas, scores: Sequence[tuple[str, int]]) -> None:
    if not scores:
        canvas.centre((canvas.height - 1) // 2, "None yet. Set the first.", "muted")
    for y, (name, score) in enumerate(scores[: canvas.height]):
        canvas.right(2, y, str(y + 1), "muted")
        canvas.put(4, y, shorten(name, canvas.width - 5 - len(f"{score:,}")))
        canvas.right(canvas.width, y, f"{score:,}", "text" if y else "gold bold")
