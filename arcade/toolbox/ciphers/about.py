"""The poster for the ciphers."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About


def _poster(canvas: Canvas) -> None:
    for place, (plain, shifted) in enumerate(zip("HAL", "IBM", strict=True)):
        x = 11 + 7 * place
        canvas.part(x, 0, 5, 3).box(style="muted").put(0, 0, plain, "text bold")
        canvas.put(x + 2, 3, "↓", "muted")
        canvas.part(x, 4, 5, 3).filled("face").box(style="edge").put(0, 0, shifted, "ink bold")
    canvas.centre_line(8, [("Uryyb, jbeyq!", "text"), (" → ", "muted"), ("Hello, world!", "gold")])


ABOUT = About(poster=_poster)
