"""The picture of a level from a file."""

from collections.abc import Sequence
from math import ceil, dist, isqrt

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Grid, Paint, Sprite

from ..field import Cell, Field
from ..looks import FRESH
from ..rules.bosses import is_reeling, middle
from ..rules.signs import BEACON
from ..rules.state import STEP, Enemy, Thing, Xonix
from ..scenario import light
from ..scenario.things import KEG
from ..scenario.water import STEPS
from ..view import level_view
from ..view.field_view import FieldView
from . import looks
from .pictures import Picture, picture

_CREST = 3  # cells


class LevelView(FieldView):
    _composed_from: object = None

    def _picture_of(self, game: Xonix) -> tuple[Field, dict[int, Paint]]:
        dim, lit = (_picture(game, lit=lit) for lit in (False, True))
        return dim.rows, looks.paints(game.plan) | dim.paints | lit.paints

    def draw_lighting(self, canvas: Canvas, game: Xonix, progress: float) -> None:
        """A won level: as `progress` runs to 1, a ring spreads and leaves the lit picture."""
        (x, y), setup = game.marker, game.setup
        farthest = dist((0, 0), (max(x, setup.width - x), max(y, setup.height - y)))
        radius = round(progress * (farthest + 2 * _CREST))
        rows, crest = [*self._ground_of(game, game.field)], (bytes([FRESH]) * setup.width,)
        for reach, inside in (
            (radius, crest * setup.height),
            (radius - _CREST, _picture(game, lit=True).rows),
        ):
            for down in range(max(y - reach, 0), min(y + reach + 1, setup.height)):
                half = isqrt(reach**2 - (down - y) ** 2)
                left, right = max(x - half, 0), x + half + 1
                rows[down] = rows[down][:left] + inside[down][left:right] + rows[down][right:]
        self._pixels.draw(canvas, tuple(rows), canvas.width // setup.width)

    def _ground_of(self, game: Xonix, field: Field) -> Field:
        source = field, game.marker, game.steps, game.boss and game.beat // STEP
        if source != self._composed_from:
            self._composed_from, self._ground = (
                source,
                level_view.compose(game, field, self._backdrop),
            )
        return self._ground

    def _visible(self, game: Xonix) -> Sequence[Enemy]:
        return light.visible(game)

    def _draw_fixtures(self, grid: Grid, game: Xonix) -> None:
        for thing in game.things:
            if sprite := _sprite_of(thing, game):
                _draw_centred(grid, thing.cell, sprite)
        if (boss := game.boss) and (word := _word_for(game)):
            above = middle(boss.box)[0], max(boss.box.top - 2, 0) & ~1
            _draw_centred(grid, above, Sprite("gold", word, effects="bold reverse"))


def _picture(game: Xonix, *, lit: bool) -> Picture:
    return picture(game.plan.picture, game.setup.width, game.setup.height, lit=lit)


def _sprite_of(thing: Thing, game: Xonix) -> Sprite | None:
    if thing.sign == KEG:
        return looks.KEG._replace(small=f"({ceil((thing.until - game.steps) / STEPS)}s)")
    sprite = looks.THINGS[thing.sign]
    if not thing.taken:
        return sprite
    return sprite._replace(role="gold", effects="") if thing.sign == BEACON else None


def _word_for(game: Xonix) -> str:
    assert game.boss
    if game.boss.mood == "asleep":
        return f" zzz {ceil((game.boss.until - game.steps) / STEPS)}s "
    return " HIT! " if is_reeling(game.boss, game) else ""


def _draw_centred(grid: Grid, sign: Cell, sprite: Sprite) -> None:
    """Over the sign that begins at this cell, and as far beyond it as the text needs."""
    (x, y), spare = sign, len(sprite.small) // 2 - 1
    grid.picture((x - spare, y), (x + 1 + spare, y + 1), sprite)
