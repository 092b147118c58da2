"""The menu's pictures for the rows under "More", each named as its screen is."""

from arcade.engine.canvas import Canvas
from arcade.widgets.charts import columns
from arcade.widgets.dice import draw_die


def tools(canvas: Canvas) -> None:
    draw_die(canvas, 3, 2, 5)
    for y, (given, found) in enumerate(
        [("4d6kh3", "15"), ("701", "prime"), ("HAL", "IBM"), ("level", "level")]
    ):
        canvas.right(24, 1 + 2 * y, given)
        canvas.line(25, 1 + 2 * y, [("→ ", "muted"), (found, "gold bold")])


def stats(canvas: Canvas) -> None:
    heights = [h for height in (1, 2, 4, 7, 11, 14, 12, 8, 5, 3, 2, 1) for h in (height, height, 0)]
    canvas.block(3, 1, columns(heights, 7), "accent")
    canvas.put(2, 8, "─" * 37, "line")


def saves(canvas: Canvas) -> None:
    disk = canvas.middle(20, 9).box(style="accent")
    disk.block(3, 0, ["▒▒▒▒▒▒  ▒▒"] * 2, "muted")
    label = disk.part(1, 3, 14, 4).filled("face")
    label.centre(1, "ARCADE", "ink bold")
    label.centre(2, "──────────", "edge")


def settings(canvas: Canvas) -> None:
    for y, (knob, role) in enumerate([(8, "accent"), (22, "gold"), (14, "good"), (26, "danger")]):
        canvas.line(5, 1 + 2 * y, [("━" * knob + "●", role), ("─" * (31 - knob), "line")])
