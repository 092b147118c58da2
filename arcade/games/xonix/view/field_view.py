"""The picture of the field. It can be drawn from any state; `notice` only adds passing effects."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import dist, isqrt
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Grid, Paint, Pixels, Sprite, has_half_blocks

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
from ..rules import modes, pickups
from ..rules.enemies import KINDS
from ..rules.state import SECOND, STEP, Enemy, Phase, Xonix
from . import looks
from .pictures import backdrop

# What passes over the field and changes no rule: sweeps, the flood, bursts and floating points.

_SWEEP = 7 * STEP
_FLOAT = SECOND * 6 // 5
_CREST = 4  # cells from the flood's front to the land behind it
_POP = 18  # A ball's burst lasts until the flood has gone so many cells past it.
_FRESH_RUN = re.compile(re.escape(bytes([looks.FRESH])) + b"+")
_FRESH, _FLOODED = (
    bytes.maketrans(bytes([SEA, TRAIL, looks.FRESH]), bytes([ground]) * 3)
    for ground in (looks.FRESH, LAND)
)


class _Sweep(NamedTuple):
    """A cut turning into land."""

    rows: list[tuple[int, bytes]]  # with the new land marked fresh, nearest the landing first
    since: int

    @classmethod
    def of(cls, before: Xonix, game: Xonix) -> "_Sweep":
        changed = [y for y, row in enumerate(game.field) if row != before.field[y]]
        changed.sort(key=lambda y: abs(y - game.marker.cell[1]))
        return cls([(y, _marked_fresh(before.field[y], game.field[y])) for y in changed], game.beat)

    def over(self, field: Field, beat: int) -> Field:
        """The field as it is, so that a new trail shows, with what is still fresh laid over it."""
        waiting = self.rows[(beat - self.since) * len(self.rows) // _SWEEP :]
        if not waiting:
            return field
        rows = list(field)
        for y, fresh in waiting:
            row = bytearray(rows[y])
            for run in _FRESH_RUN.finditer(fresh):
                row[run.start() : run.end()] = run[0]
            rows[y] = bytes(row)
        return tuple(rows)


def _marked_fresh(before: bytes, after: bytes) -> bytes:
    return bytes(new if old == new else looks.FRESH for old, new in zip(before, after, strict=True))


class _Flood(NamedTuple):
    """A ring that spreads from the last landing, and turns all the sea into land."""

    centre: Cell
    radius: int

    @classmethod
    def of(cls, game: Xonix, progress: float) -> "_Flood":
        (x, y), setup = game.marker.cell, game.setup
        farthest = dist((0, 0), (max(x, setup.width - x), max(y, setup.height - y)))
        return cls(game.marker.cell, round(progress * (farthest + _POP)))

    def over(self, field: Field) -> Field:
        x, y = self.centre
        rows = list(field)
        for radius, change in ((self.radius, _FRESH), (self.radius - _CREST, _FLOODED)):
            for down in range(max(y - radius, 0), min(y + radius + 1, len(rows))):
                row, reach = rows[down], isqrt(radius**2 - (down - y) ** 2)
                left, right = max(x - reach, 0), x + reach + 1
                rows[down] = row[:left] + row[left:right].translate(change) + row[right:]
        return tuple(rows)

    def has_reached(self, cell: Cell) -> bool:
        return dist(cell, self.centre) <= self.radius

    def burst(self, cell: Cell) -> list[Cell]:
        """The sparks of an enemy that the flood has just passed."""
        age = (self.radius - dist(cell, self.centre)) / _POP
        if not 0 <= age < 1:
            return []
        return [
            *(toward(cell, way, 1 + int(5 * age)) for way in STRAIGHTS),
            *(toward(cell, way, 1 + int(3 * age)) for way in DIAGONALS),
        ]


class _Caption(NamedTuple):
    """Points, or a pickup's name, rising from where they were won."""

    text: str
    style: str
    cell: Cell
    since: int

    def is_over(self, beat: int) -> bool:
        return beat >= self.since + _FLOAT

    def rise(self, beat: int) -> int:
        return 6 * (beat - self.since) // _FLOAT


def _captions_for(before: Xonix, game: Xonix) -> list[_Caption]:
    """For all that one move has won."""
    found = []
    for label, points, cell in game.awards:
        combo = f" ×{game.combo}" if label == modes.CUTS and game.combo > 1 else ""
        found.append(_Caption(f" +{points:,}{combo} ", "gold bold", cell, game.beat))
    for pickup in before.pickups:
        if pickup not in game.pickups and pickup.until > game.clock:
            style = f"{looks.PICKUPS[pickup.kind].role} bold"
            found.append(_Caption(f" {pickup.kind.upper()} ", style, pickup.cell, game.beat))
    return found


# The field.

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
        self._sweep: _Sweep | None = None
        self._captions: list[_Caption] = []
        self._animated = True

    def notice(self, before: Xonix, game: Xonix, *, animated: bool) -> None:
        """Start the effects that a move calls for."""
        self._animated = animated
        if game.phase is not Phase.PLAYING:
            self._sweep, self._captions = None, []
            return
        if game.cuts != before.cuts and animated:
            self._sweep = _Sweep.of(before, game)
        lasting = [caption for caption in self._captions if not caption.is_over(game.beat)]
        self._captions = lasting + _captions_for(before, game)

    def draw(self, canvas: Canvas, game: Xonix, *, pointer: str, progress: float) -> None:
        """`pointer` is a word to put by the marker; `progress` runs from 0 to 1 after a crash."""
        field = self._sweep.over(game.field, game.beat) if self._sweep else game.field
        if game.marker.burnt is not None:
            field = marked(field, game.marker.trail, looks.FUSE)
            field = marked(field, game.marker.trail[: game.marker.burnt // 2], looks.ASH)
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
        if game.marker.crash:
            reaches = range(2, 2 + round(3 * progress))
            rays = [toward(game.marker.crash.cell, way, n) for way in DIAGONALS for n in reaches]
            grid.sprites(_within(game.field, rays, looks.SPARK))
            grid.picture(game.marker.crash.cell, game.marker.crash.cell, looks.CRASH)

    def draw_flood(self, canvas: Canvas, game: Xonix, field: Field, progress: float) -> None:
        """A cleared level: as `progress` runs to 1, the sea of `field` goes, and all on it."""
        flood = _Flood.of(game, progress)
        grid = self._draw_ground(canvas, game, flood.over(field))
        sparks = [cell for enemy in game.enemies for cell in flood.burst(enemy.cell)]
        left = [enemy for enemy in game.enemies if not flood.has_reached(enemy.cell)]
        _draw_actors(grid, game, left, _within(field, sparks, looks.POP) | _aura(game))

    def _draw_ground(self, canvas: Canvas, game: Xonix, field: Field) -> Grid:
        return self._pixels.draw(
            canvas, self._ground_of(game, field), canvas.width // len(field[0])
        )

    def _draw_caption(self, grid: Grid, caption: _Caption, beat: int) -> None:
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
    if game.marker.burnt is None:
        return {}
    head = min(game.marker.burnt // 2, len(game.marker.trail) - 1)
    flames = game.marker.trail[max(head - 2, 0) : head + 1]
    sparks = [toward(flames[-1], way, 2) for way in (DIAGONALS, STRAIGHTS)[head // 4 % 2]]
    embers = [*sparks, *(toward(flames[-1], side) for side in NEIGHBOURS)]
    return _within(game.field, embers, looks.EMBER) | dict.fromkeys(flames, looks.FLAME)


def _aura(game: Xonix) -> dict[Cell, Sprite]:
    """The marker's arms; or its shield, which thins to four corners for its last second."""
    shield_left = dict(game.effects).get("shield", game.clock) - game.clock
    sides = NEIGHBOURS if shield_left > SECOND else DIAGONALS if shield_left else STRAIGHTS
    cells = (toward(game.marker.cell, side) for side in sides)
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
    sprites.pop(game.marker.cell, None)
    grid.sprites(sprites | {game.marker.cell: marker})
    for first, last, sprite in large:
        grid.picture(first, last, sprite)


def _draw_pointer(grid: Grid, game: Xonix, word: str) -> None:
    """On the marker's right, or on its left where there is no room."""
    column, row = grid.place(game.marker.cell)
    text, x = f" ◂ {word} ", column + 2 * grid.scale
    if x + len(text) > grid.canvas.width:
        text, x = f" {word} ▸ ", column - grid.scale - len(text)
    ground = "panel" if game.marker.trail else grid.paints[ROCK].role
    grid.canvas.put(x, row, text, f"{looks.MARKER.role} bold on {ground}")
