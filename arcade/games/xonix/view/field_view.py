"""The picture of the field. It can be drawn from any state; `notice` only adds passing effects."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Grid, Paint, Pixels, has_half_blocks

from ..field import Field, marked
from ..rules.state import SECOND, Enemy, Marker, Phase, Xonix
from . import actors, looks
from .effects import Caption, Celebration, Flood, captions_for, draw_captions
from .ground import Ground
from .looks import Sprites
from .pictures import Picture


class FieldView:
    """The field of one level."""

    def __init__(self, game: Xonix, picture: Picture) -> None:
        self._picture = picture
        self._ground = Ground(picture.rows, bare_rock=bool(game.setup.plan))
        self._pixels = Pixels(self._paints(game) | picture.paints)
        self._drawn_from: object = None
        self._rows: Field = ()  # of paints, as last drawn
        self._celebration: Celebration | None = None
        self._captions: list[Caption] = []
        self._animated = True

    def notice(self, before: Xonix, game: Xonix, *, animated: bool) -> None:
        """Start the effects that a move calls for."""
        self._animated = animated
        if game.phase is not Phase.PLAYING:
            self._celebration, self._captions = None, []
            return
        if self._celebration and self._celebration.is_over(game.beat):
            self._celebration = None
        percent = max(100 * (game.won - before.won) // game.first_sea, 0)
        if game.cuts != before.cuts and animated:
            self._celebration = Celebration.of(before.field, game.field, percent, game.beat)
        if self._captions:
            self._captions = [each for each in self._captions if not each.is_over(game.beat)]
        if percent or game.awards or game.pickups != before.pickups:
            self._captions += captions_for(before, game, percent)

    def draw(
        self,
        canvas: Canvas,
        game: Xonix,
        *,
        pointer: str,
        progress: float,
        ghost: Marker | None = None,
    ) -> None:
        """`pointer` is a word to put by the marker; `progress` runs from 0 to 1 after a crash."""
        marker, field, beat = game.marker, game.field, game.beat
        if marker.burnt is not None:
            field = marked(field, marker.trail, looks.FUSE)
            field = marked(field, marker.trail[: marker.burnt // 2], looks.ASH)
        grid = self._draw_ground(canvas, game, field)
        if ghost:
            actors.draw_ghost(grid, field, ghost)
        # What is only for show goes under all else, so that it hides no danger.
        if self._celebration:
            grid.sprites(self._celebration.fireworks(self._rows, beat))
        if self._captions and not pointer:
            rising = [(each, self._animated * each.rise(beat)) for each in self._captions]
            draw_captions(grid, rising, [marker.cell])
        self._draw_fixtures(grid, game)
        if pointer:
            actors.draw_pointer(grid, marker.cell, pointer, looks.MARKER.role)
        enemies = self._visible(game)
        grid.sprites(actors.wakes(game.field, enemies))
        actors.draw_pickups(grid, game.pickups, game.clock)
        _draw_actors(grid, game, enemies, actors.fire(game.field, marker))
        if marker.crash:
            actors.draw_crash(grid, game.field, marker.crash.cell, progress)

    def draw_flood(self, canvas: Canvas, game: Xonix, field: Field, progress: float) -> None:
        """A cleared level: as `progress` runs to 1, the sea of `field` goes, and all on it."""
        flood = Flood.of(game, progress)
        grid = self._draw_ground(canvas, game, flood.over(field))
        sparks = [cell for enemy in game.enemies for cell in flood.burst(enemy.cell)]
        left = [enemy for enemy in game.enemies if not flood.has_reached(enemy.cell)]
        _draw_actors(grid, game, left, actors.within(field, sparks, looks.POP))

    def _draw_ground(self, canvas: Canvas, game: Xonix, field: Field) -> Grid:
        return self._pixels.draw(canvas, self._rows_of(game, field), canvas.width // len(field[0]))

    # What a mode with more to show overrides.

    def _paints(self, game: Xonix) -> dict[int, Paint]:
        """For every ground but the picture's."""
        return looks.PAINTS

    def _rows_of(self, game: Xonix, field: Field) -> Field:
        if field is not self._drawn_from:
            self._drawn_from, self._rows = field, self._ground.of(field)
        return self._rows

    def _visible(self, game: Xonix) -> Sequence[Enemy]:
        return game.enemies

    def _draw_fixtures(self, grid: Grid, game: Xonix) -> None:
        """Draw what stands on the ground, under all that moves."""


def _draw_actors(grid: Grid, game: Xonix, enemies: Sequence[Enemy], under: Sprites) -> None:
    """The marker has its arms; or its shield, which thins to four corners for its last second."""
    shield_left = dict(game.effects).get("shield", game.clock) - game.clock
    shape = looks.RING if shield_left > SECOND else looks.CORNERS if shield_left else looks.ARMS
    ringless = shield_left and not has_half_blocks(grid.canvas.frame)
    marker = {game.marker.cell: looks.SHIELDED_MARKER if ringless else looks.MARKER}
    under = under | looks.halo(game.field, game.marker.cell, shape)
    actors.draw_actors(grid, game.field, game.clock, enemies, marker, under)
    grid.canvas.focus(*grid.place(game.marker.cell))
