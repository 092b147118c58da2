"""The poster for the ciphers."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About
from arcade.widgets.tiles import draw_slot, draw_tile


def _poster(canvas: Canvas) -> None:
    for place, (plain, shifted) in enumerate(zip("HAL", "IBM", strict=True)):
        x = 11 + 7 * place
        draw_slot(canvas, x, 0, 5, plain, "muted")
        canvas.put(x + 2, 3, "↓", "muted")
        draw_tile(canvas, x, 4, 5, shifted)
    canvas.centre_line(8, [("Uryyb, jbeyq!", "text"), (" → ", "muted"), ("Hello, world!", "gold")])


ABOUT = About(poster=_poster)
