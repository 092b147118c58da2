"""The picture of the field. It can be drawn from any state; `notice` only adds passing effects."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Grid, Paint, Pixels, Sprite, has_half_blocks

from .. import looks
from ..effects import Caption, Flood, Sweep, captions
from ..field import (
    DIAGONALS,
    LAND,
    NEIGHBOURS,
    OUTSIDE,
    ROCK,
    SEA,
    STRAIGHTS,
    TRAIL,
    Cell,
    Field,
    at,
    marked,
    toward,
)
from ..rules import pickups
from ..rules.enemies import KINDS
from ..rules.state import SECOND, STEP, Enemy, Phase, Xonix
from .pictures import backdrop

_FLASH = 6 * STEP  # on for so long, then off: under three a second at the top speed
_TAIL = 2  # cells
_LAND_RUN = re.compile(re.escape(bytes([LAND])) + b"+")


class FieldView:
    """The field of one level."""

    def __init__(self, game: Xonix) -> None:
        self._backdrop, paints = self._picture_of(game)
        self._pixels = Pixels(paints)
        self._field: Field = ()  # as last drawn
        self._ground: Field = ()  # the same, with the picture on its land
        self._sweep: Sweep | None = None
        self._captions: list[Caption] = []
        self._animated = True

    def notice(self, before: Xonix, game: Xonix, *, animated: bool) -> None:
        """Start the effects that a move calls for."""
        self._animated = animated
        if game.phase is not Phase.PLAYING:
            self._sweep, self._captions = None, []
            return
        if game.cuts != before.cuts and animated:
            self._sweep = Sweep.of(before, game)
        lasting = [caption for caption in self._captions if not caption.is_over(game.beat)]
        self._captions = lasting + captions(before, game)

    def draw(self, canvas: Canvas, game: Xonix, *, pointer: str, burst: float) -> None:
        """`pointer` is a word to put beside the marker; `burst` runs from 0 to 1 after a crash."""
        field = self._sweep.over(game.field, game.beat) if self._sweep else game.field
        if game.burnt is not None:
            field = marked(field, game.trail, looks.FUSE)
            field = marked(field, game.trail[: game.burnt // 2], looks.ASH)
        grid = self._draw_ground(canvas, game, field)
        self._draw_fixtures(grid, game)
        # Words go under all that moves, so that they hide no danger.
        for caption in () if pointer else self._captions:
            self._draw_caption(grid, caption, game.beat)
        if pointer:
            _draw_pointer(grid, game, pointer)
        enemies = self._visible(game)
        grid.sprites(_tails(game, enemies))
        _draw_pickups(grid, game)
        _draw_actors(grid, game, enemies, _fire(game) | _aura(game))
        if game.crash:
            reaches = range(2, 2 + round(3 * burst))
            rays = [toward(game.crash.cell, way, n) for way in DIAGONALS for n in reaches]
            grid.sprites(_within(game.field, rays, looks.SPARK))
            grid.picture(game.crash.cell, game.crash.cell, looks.CRASH)

    def draw_flood(self, canvas: Canvas, game: Xonix, field: Field, progress: float) -> None:
        """A cleared level: as `progress` runs to 1, the sea of `field` goes, and all on it."""
        flood = Flood.of(game, progress)
        grid = self._draw_ground(canvas, game, flood.over(field))
        sparks = [cell for enemy in game.enemies for cell in flood.burst(enemy.cell)]
        left = [enemy for enemy in game.enemies if not flood.has_reached(enemy.cell)]
        _draw_actors(grid, game, left, _within(field, sparks, looks.POP) | _aura(game))

    def _draw_ground(self, canvas: Canvas, game: Xonix, field: Field) -> Grid:
        return self._pixels.draw(
            canvas, self._ground_of(game, field), canvas.width // len(field[0])
        )

    def _draw_caption(self, grid: Grid, caption: Caption, beat: int) -> None:
        x, y = caption.cell
        column, row = grid.place((x, max(y - 3 - self._animated * caption.rise(beat), 0)))
        left = min(max(column - len(caption.text) // 2, 0), grid.canvas.width - len(caption.text))
        grid.canvas.put(left, row, caption.text, caption.style)

    # What a mode with more to show overrides.

    def _picture_of(self, game: Xonix) -> tuple[Field, dict[int, Paint]]:
        """What the land uncovers, and the paints for all grounds."""
        return backdrop(game.level, game.setup.width, game.setup.height), looks.paints(game.level)

    def _ground_of(self, game: Xonix, field: Field) -> Field:
        if field is not self._field:
            self._field, self._ground = field, tuple(map(uncovered, field, self._backdrop))
        return self._ground

    def _visible(self, game: Xonix) -> Sequence[Enemy]:
        return game.enemies

    def _draw_fixtures(self, grid: Grid, game: Xonix) -> None:
        """Draw what stands on the ground, under all that moves."""


@lru_cache(maxsize=512)
def uncovered(row: bytes, picture: bytes) -> bytes:
    return _LAND_RUN.sub(lambda run: picture[run.start() : run.end()], row)


def _within(field: Field, cells: Iterable[Cell], sprite: Sprite) -> dict[Cell, Sprite]:
    return {cell: sprite for cell in cells if at(field, cell) != OUTSIDE}


def _tails(game: Xonix, enemies: Iterable[Enemy]) -> dict[Cell, Sprite]:
    """Straight behind each thing that drifts at sea, as far as there is sea."""
    tails = {}
    for enemy in enemies:
        if KINDS[enemy.kind].at_sea and not enemy.mood:
            for back in range(1, _TAIL + 1):
                if at(game.field, cell := toward(enemy.cell, enemy.heading, -back)) != SEA:
                    break
                tails[cell] = looks.TAIL
    return tails


def _fire(game: Xonix) -> dict[Cell, Sprite]:
    if game.burnt is None:
        return {}
    head = min(game.burnt // 2, len(game.trail) - 1)
    flames = game.trail[max(head - 2, 0) : head + 1]
    sparks = [toward(flames[-1], way, 2) for way in (DIAGONALS, STRAIGHTS)[head // 4 % 2]]
    embers = [*sparks, *(toward(flames[-1], side) for side in NEIGHBOURS)]
    return _within(game.field, embers, looks.EMBER) | dict.fromkeys(flames, looks.FLAME)


def _aura(game: Xonix) -> dict[Cell, Sprite]:
    """The marker's arms; or its shield, which thins to four corners for its last second."""
    shield_left = dict(game.effects).get("shield", game.clock) - game.clock
    sides = NEIGHBOURS if shield_left > SECOND else DIAGONALS if shield_left else STRAIGHTS
    cells = (toward(game.marker, side) for side in sides)
    sprite = looks.SHIELD if shield_left else looks.GLOW
    return {cell: sprite for cell in cells if at(game.field, cell) not in (OUTSIDE, TRAIL)}


def _draw_pickups(grid: Grid, game: Xonix) -> None:
    for kind, (x, y), until in game.pickups:
        sprite = looks.PICKUPS[kind]
        if until - game.clock < pickups.FADING:
            sprite = sprite._replace(role="muted")
        grid.picture((x - 1, y), (x + 1, y), sprite)


def _draw_actors(
    grid: Grid, game: Xonix, enemies: Iterable[Enemy], under: dict[Cell, Sprite]
) -> None:
    """The enemies, each on just the cells where it kills, and the marker; all over `under`."""
    sprites, large = dict(under), []
    for enemy in enemies:
        flashing = enemy.mood == "aiming" and (enemy.until - game.clock) // _FLASH % 2 == 0
        sprite = looks.FLASHING_HUNTER if flashing else looks.ENEMIES[enemy.kind]
        first, *rest = KINDS[enemy.kind].body(enemy, game.field) or [enemy.cell]
        if rest:
            large.append((first, rest[-1], sprite))
        else:
            sprites[first] = sprite
    ringless = pickups.at_work(game).shields and not has_half_blocks(grid.canvas.frame)
    marker = looks.SHIELDED_MARKER if ringless else looks.MARKER
    sprites.pop(game.marker, None)
    grid.sprites(sprites | {game.marker: marker})
    for first, last, sprite in large:
        grid.picture(first, last, sprite)


def _draw_pointer(grid: Grid, game: Xonix, word: str) -> None:
    """On the marker's right, or on its left where there is no room."""
    column, row = grid.place(game.marker)
    text, x = f" ◂ {word} ", column + 2 * grid.scale
    if x + len(text) > grid.canvas.width:
        text, x = f" {word} ▸ ", column - grid.scale - len(text)
    ground = "panel" if game.trail else grid.paints[ROCK].role
    grid.canvas.put(x, row, text, f"{looks.MARKER.role} bold on {ground}")
