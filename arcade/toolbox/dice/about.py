"""The dice roller's poster."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About
from arcade.widgets.dice import DIE_WIDTH, draw_die


def _poster(canvas: Canvas) -> None:
    canvas.centre(0, "4d6kh3", "accent bold")
    for place, face in enumerate((6, 1, 4, 5)):
        draw_die(canvas, 1 + place * (DIE_WIDTH + 1), 2, face, dim=face == 1)
    canvas.centre_line(8, [("6 + 4 + 5 = ", "muted"), ("15", "gold bold")])


ABOUT = About(poster=_poster)
