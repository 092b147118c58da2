"""The menu's picture for each tab."""

from collections.abc import Mapping

from arcade.engine.canvas import Canvas
from arcade.play.about import POSTER
from arcade.widgets.pixels import Grid, Paint, Pixels

from ..field import LAND, OWNERS, TRAIL, Box, Cell, Field, filled, open_sea
from . import looks
from .ground import Ground
from .pictures import painting

_WIDTH, _HEIGHT = POSTER.columns, 2 * POSTER.rows


def classic(canvas: Canvas) -> None:
    """A painting half won."""
    field = _field(Box(2, 2, 25, 16), Box(25, 13, 34, 16))
    field = filled(field, [Box(25, 4, 31, 5), Box(30, 4, 31, 9)], TRAIL)
    grid = _draw(canvas, "island", field, (30, 9))
    grid.sprites(dict.fromkeys([(37, 4), (38, 3), (37, 12), (38, 13)], looks.TAIL))
    grid.sprites(dict.fromkeys([(36, 5), (36, 11)], looks.BALL))


def arcade(canvas: Canvas) -> None:
    """A burning trail, with enemies and a pickup."""
    field = _field(Box(22, 2, 40, 16), Box(15, 2, 22, 6))
    for left, right, ground in ((5, 12, TRAIL), (12, 18, looks.FUSE), (18, 22, looks.ASH)):
        field = filled(field, [Box(left, 10, right, 11)], ground)
    grid = _draw(canvas, "volcano", field, (5, 10))
    sparks = dict.fromkeys([(16, 9), (18, 8), (17, 11), (19, 12), (15, 12)], looks.EMBER)
    grid.sprites(sparks | dict.fromkeys([(16, 10), (17, 10)], looks.FLAME))
    grid.picture((4, 4), (6, 4), looks.PICKUPS["shield"])
    grid.picture((11, 4), (11, 5), looks.ENEMIES["hunter"])
    grid.picture((10, 14), (10, 15), looks.ENEMIES["biter"])
    grid.picture((22, 12), (23, 13), looks.ENEMIES["crawler"])


def campaign(canvas: Canvas) -> None:
    """The first boss."""
    from . import boss_art  # too heavy for the menu's other tabs

    rows = [*filled(_field(Box(2, 2, 12, 16), Box(12, 14, 20, 16)), [Box(12, 6, 16, 7)], TRAIL)]
    boss_art.stamp(rows, (20, 3), boss_art.POSES["crab"]["0"])
    _draw(canvas, "sandcastle", tuple(rows), (16, 6), boss_art.paints("crab"))


def duel(canvas: Canvas) -> None:
    """One marker about to cross the other's trail."""
    from . import sides  # too heavy for the menu's other tabs

    won = [Box(2, 2, 14, 16), Box(14, 2, 20, 6)], [Box(30, 6, 40, 16), Box(21, 13, 30, 16)]
    owners = open_sea(_WIDTH, _HEIGHT)
    for boxes, owner in zip(won, OWNERS, strict=True):
        owners = filled(owners, boxes, owner)
    picture = painting("island", _WIDTH, _HEIGHT)
    rows = sides.Territory(picture).of(owners)
    rows = filled(rows, [Box(14, 10, 21, 11)], sides.TRAILS[0])
    rows = filled(rows, [Box(25, 5, 26, 13), Box(25, 4, 32, 5)], sides.TRAILS[1])
    grid = Pixels(sides.PAINTS).draw(canvas, rows)
    for cell, look in zip([(21, 10), (32, 4)], sides.LOOKS, strict=True):
        grid.sprites(looks.halo(owners, cell, look.arms) | {cell: look.marker})
    grid.sprites({(37, 3): looks.BALL, (17, 13): looks.BALL})


def _field(*won: Box) -> Field:
    return filled(open_sea(_WIDTH, _HEIGHT), won, LAND)


def _draw(
    canvas: Canvas, name: str, field: Field, marker: Cell, more: Mapping[int, Paint] = {}
) -> Grid:
    rows, paints = painting(name, _WIDTH, _HEIGHT)
    ground = Ground(rows, bare_rock=False).of(field)
    grid = Pixels({**looks.PAINTS, **more, **paints}).draw(canvas, ground)
    grid.sprites(looks.halo(field, marker, looks.ARMS) | {marker: looks.MARKER})
    return grid
