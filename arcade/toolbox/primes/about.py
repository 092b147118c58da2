"""The poster for the test of primes."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About
from arcade.widgets.charts import big_text


def _poster(canvas: Canvas) -> None:
    for y, row in enumerate(big_text("701", canvas), 1):
        canvas.centre(y, row, "gold bold")
    canvas.centre(4, "✓ prime", "good bold")
    for x, number, reason in ((2, "77", "7 × 11"), (24, "771", "3 × 257")):
        canvas.line(x, 7, [("✗ ", "danger bold"), (number, "text bold"), (f" = {reason}", "muted")])


ABOUT = About(poster=_poster)
