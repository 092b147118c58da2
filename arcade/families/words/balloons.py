"""The balloons that both word games show to children."""

from arcade.engine.canvas import Canvas
from arcade.engine.themes import read_roles

BALLOON = ("▄██▄", "▀██▀")
_OWN_ROLES = read_roles("""
role    dark    light   contrast  colorblind  phosphor  plain
pink    205 m   162 m   201 m     208 m        40 y     -
lemon   226 y    18 b   226 y     226 y       231 w     bold
""")
_COLOURS = ("danger", "accent", "gold", "good", *_OWN_ROLES.values())


def draw_balloon(canvas: Canvas, x: int, y: int, number: int) -> None:
    """Each of a bunch has another colour than the one before."""
    canvas.block(x, y, BALLOON, _COLOURS[number % len(_COLOURS)])
