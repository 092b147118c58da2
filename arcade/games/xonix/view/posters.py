"""The menu's picture for each tab."""

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Pixels

from ..field import LAND, TRAIL, Box, filled, open_sea
from . import looks
from .ground import Ground
from .pictures import painting


def classic(canvas: Canvas) -> None:
    field = filled(open_sea(42, 18), [Box(2, 2, 22, 16), Box(22, 12, 28, 16)], LAND)
    field = filled(field, [Box(22, 6, 31, 7), Box(30, 6, 31, 9)], TRAIL)
    rows, paints = painting("island", 42, 18)
    grid = Pixels(looks.PAINTS | paints).draw(canvas, Ground(rows, bare_rock=False).of(field))
    grid.sprites(dict.fromkeys([(36, 4), (37, 3)], looks.TAIL) | {(35, 5): looks.BALL})
    grid.sprites(looks.halo(field, (30, 9), looks.ARMS) | {(30, 9): looks.MARKER})
