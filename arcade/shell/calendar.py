"""A month of daily games."""

from collections.abc import Callable, Container
from datetime import date, timedelta
from functools import partial

from arcade.engine.canvas import Canvas

WIDTH, HEIGHT = 35, 8
_DAY_WIDTH = WIDTH // 7


def month_before(day: date) -> date:
    """The last day of the month before."""
    return day.replace(day=1) - timedelta(1)


def month_after(day: date) -> date:
    """The first day of the month after."""
    return (day.replace(day=1) + timedelta(31)).replace(day=1)


def draw_calendar(
    canvas: Canvas, chosen: date, today: date, played: Container[str], go: Callable[[date], None]
) -> None:
    """The chosen day's month, with a tick for each day that has a finished game."""
    canvas.centre(0, f"{chosen:%B %Y}", "text bold")
    for x, arrow, day in ((2, "◂", month_before(chosen)), (WIDTH - 3, "▸", month_after(chosen))):
        if day <= today:
            canvas.put(x, 0, arrow, "muted")
            canvas.on_click(x - 1, 0, 3, 1, partial(go, day))
    for column, name in enumerate(("Mo", "Tu", "We", "Th", "Fr", "Sa", "Su")):
        canvas.put(column * _DAY_WIDTH + 1, 1, name, "muted")
    day = first = chosen.replace(day=1)
    while day.month == chosen.month:
        week, column = divmod(first.weekday() + day.day - 1, 7)
        cell = canvas.part(column * _DAY_WIDTH, 2 + week, _DAY_WIDTH, 1)
        if day == chosen:
            cell = cell.filled("select")
            cell.put(0, 0, "[   ]", "text bold")
        style = "line" if day > today else "text bold underline" if day == today else "text"
        cell.right(3, 0, str(day.day), style)
        if day.isoformat() in played:
            cell.put(3, 0, "✓", "good bold")
        if day <= today:
            cell.on_click(0, 0, _DAY_WIDTH, 1, partial(go, day))
        day += timedelta(1)
