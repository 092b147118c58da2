"""The poster for palindromes."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About
from arcade.toolbox.palindromes.tiles import draw_tiles


def _poster(canvas: Canvas) -> None:
    draw_tiles(canvas.part(0, 0, canvas.width, 7), "racecar")
    canvas.centre(8, "Never odd or even", "gold")


ABOUT = About(poster=_poster)
