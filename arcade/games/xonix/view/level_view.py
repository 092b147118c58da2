"""The field of a level from a file, with its currents, the dark, attacks, a boss and a painting."""

import re
from collections.abc import Sequence
from functools import lru_cache
from math import ceil, isqrt

from arcade.engine.canvas import Canvas
from arcade.widgets.pixels import Grid, Paint, Sprite

from ..field import LAND, SEA, WALL, Cell, Field, translated
from ..rules import hazards
from ..rules.bosses import ARM, is_reeling, middle
from ..rules.hazards import KEG
from ..rules.signs import BEACON, CURRENTS, GATES, currents
from ..rules.state import STEP, STEPS, Enemy, Marker, Phase, Plan, Thing, Xonix
from . import boss_art, level_looks, victory
from .field_view import FieldView
from .ground import turning, uncovered

_EXPLOSION = 0.6  # of the animation of a win against a boss


class LevelView(FieldView):
    def _paints(self, game: Xonix) -> dict[int, Paint]:
        return level_looks.paints(game.plan)

    def draw(
        self,
        canvas: Canvas,
        game: Xonix,
        *,
        pointer: str,
        progress: float,
        ghost: Marker | None = None,
    ) -> None:
        if game.phase is Phase.WON:
            self._pixels.draw(canvas, self._won(game, progress), canvas.width // game.setup.width)
        else:
            super().draw(canvas, game, pointer=pointer, progress=progress, ghost=ghost)

    def _won(self, game: Xonix, progress: float) -> Field:
        rows, centre = (
            self._rows_of(game._replace(boss=None, strikes=()), game.field),
            game.marker.cell,
        )
        if game.boss:
            centre = middle(game.boss.box)
            parts = level_looks.boss_parts(game, game.boss._replace(reels_until=0))
            if progress < _EXPLOSION:
                return victory.exploding(rows, parts, centre, progress / _EXPLOSION)
            progress = (progress - _EXPLOSION) / (1 - _EXPLOSION)
        return victory.uncovering(rows, self._picture.rows, centre, progress)

    def _rows_of(self, game: Xonix, field: Field) -> Field:
        source = field, game.marker.cell, game.steps, game.boss and game.beat // STEP
        if source != self._drawn_from:
            self._drawn_from, self._rows = source, _compose(game, field, self._ground.land(field))
        return self._rows

    def _visible(self, game: Xonix) -> Sequence[Enemy]:
        return hazards.visible(game)

    def _draw_fixtures(self, grid: Grid, game: Xonix) -> None:
        for thing in game.things:
            if sprite := _sprite_of(thing, game):
                _draw_centred(grid, thing.cell, sprite)
        if (boss := game.boss) and (word := _word_for(game)):
            above = middle(boss.box)[0], max(boss.box.top - 2, 0) & ~1
            _draw_centred(grid, above, Sprite("gold", word, effects="bold reverse"))


def _sprite_of(thing: Thing, game: Xonix) -> Sprite | None:
    if thing.sign == KEG:
        return level_looks.KEG._replace(small=f"{ceil((thing.until - game.steps) / STEPS)}s")
    sprite = level_looks.THINGS[thing.sign]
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


# The rows of paints: the field, with the dark, attacks, a boss and its picture.

_ARROW_GAP, _ARROW_STEPS = 12, 10  # characters between two arrows, and steps between their moves
_SEA_RUN = re.compile(re.escape(bytes([SEA])) + b"+")


_WATERS = [
    SEA,
    level_looks.DARK,
    level_looks.LIT,
    level_looks.CURRENT,
    *level_looks.ARROWS.values(),
]
_DARKENED = turning([*_WATERS, WALL, *GATES.encode()], level_looks.DARK)
_WARNED = {
    False: turning([*_WATERS, level_looks.STAVE], level_looks.WARNING),
    True: turning([*_WATERS, level_looks.STAVE, LAND], level_looks.WARNING),
}
_BLASTED, _ARM = (
    turning([*_WATERS, LAND, level_looks.WARNING], g) for g in (level_looks.BLAST, boss_art.BODY)
)


def _compose(game: Xonix, field: Field, land: Field) -> Field:
    if (steps := hazards.steps_to_tide(game)) is not None and steps < hazards.TIDE_WARNING:
        field = hazards.shore_as(field, level_looks.EBB)
    sea = [*_sea(game.plan, game.steps // _ARROW_STEPS % _ARROW_GAP)]
    for keg in hazards.of_kind(game, "keg"):  # As part of the sea, it covers no trail and no land.
        boss_art.stamp(sea, *level_looks.keg_part(keg, game.steps))
    field = tuple(map(_with_sea, field, sea))
    if game.plan.sight:
        field = tuple(map(_darkened, field, _lit_spans(tuple(hazards.lamps(game)), len(field))))
    for strike in game.strikes:
        field = translated(field, [strike.box], _WARNED[strike.digs])
    for strike in game.strikes:
        if box := hazards.burning(strike, game.steps):
            field = translated(field, [box], _ARM if strike.what == ARM else _BLASTED)
    rows = [*map(uncovered, field, land)]
    for cell, art in level_looks.boss_parts(game, game.boss) if game.boss else ():
        boss_art.stamp(rows, cell, art)
    return tuple(rows)


@lru_cache(maxsize=2 * _ARROW_GAP)
def _sea(plan: Plan, drift: int) -> Field:
    """The whole field as sea, with the arrows of its currents so many characters on."""

    def ground(sign: str, x: int, row: int) -> int:
        if not (flow := CURRENTS.get(sign)):
            return level_looks.LIT if plan.sight else SEA
        along = x - drift * flow[0] + 5 * (row - drift * flow[1])
        return level_looks.CURRENT if along % _ARROW_GAP else level_looks.ARROWS[flow]

    if drift and not set(CURRENTS).intersection("".join(plan.rows)):
        return _sea(plan, 0)
    rows = enumerate(currents(plan)[::2])
    upper = [bytes(ground(sign, x, y) for x, sign in enumerate(signs)) for y, signs in rows]
    return tuple(row for row in upper for _ in range(2))


@lru_cache(maxsize=1024)
def _with_sea(row: bytes, sea: bytes) -> bytes:
    return _SEA_RUN.sub(lambda run: sea[run.start() : run.end()], row)


@lru_cache(maxsize=1)
def _lit_spans(lamps: tuple[tuple[Cell, int], ...], height: int) -> list[tuple[Cell, ...]]:
    """For each row, where each light begins and ends. Both halves of a character are alike."""
    spans: list[tuple[Cell, ...]] = [()] * height
    for (x, y), reach in lamps:
        for down in range(max(y - reach, 0) & ~1, min(y + reach + 1, height), 2):
            half = isqrt(max(reach**2 - (down - y) ** 2, 0))
            spans[down] = spans[down + 1] = (*spans[down], (max(x - half, 0), x + half + 1))
    return spans


@lru_cache(maxsize=512)
def _darkened(row: bytes, lit: tuple[Cell, ...]) -> bytes:
    dark = bytearray(row.translate(_DARKENED))
    for left, right in lit:
        dark[left:right] = row[left:right]
    return bytes(dark)
