"""The days on which the player has studied: the streak, and a calendar of the last weeks."""

from collections.abc import Mapping
from datetime import date

from arcade.engine.canvas import Canvas
from arcade.kit.text import plural

_LABEL_CELLS = 4


def streak(answers: Mapping[int, int], today: int) -> int:
    """Days in a row with an answer. It is not broken until a whole day is missed."""
    day = last = today if today in answers else today - 1
    while day in answers:
        day -= 1
    return last - day


def draw_calendar(canvas: Canvas, answers: Mapping[int, int], today: int) -> None:
    """A column for each week, from Monday down, under the name of any month that starts in it."""
    days = streak(answers, today)
    inside = canvas.box(f"Streak: {plural(days, 'day')}" if days else "Days studied")
    weeks = (inside.width - _LABEL_CELLS + 1) // 2
    first = today - date.fromordinal(today).weekday() - 7 * (weeks - 1)
    for number in range(first, today + 1):
        day, (week, weekday) = date.fromordinal(number), divmod(number - first, 7)
        x, count = _LABEL_CELLS + 2 * week, answers.get(number, 0)
        if week == 0 and weekday % 2 == 0:
            inside.put(0, 1 + weekday, day.strftime("%a"), "muted")
        if day.day == 1:
            inside.put(min(x, inside.width - 3), 0, day.strftime("%b"), "muted")
        if count:
            inside.put(x, 1 + weekday, "■", "good")
        else:
            inside.put(x, 1 + weekday, *(("○", "gold bold") if number == today else ("·", "line")))
