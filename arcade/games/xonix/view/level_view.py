"""The rows of paints for a level: its field, with the dark, attacks, a boss and its picture."""

import re
from collections.abc import Iterable
from functools import lru_cache
from math import isqrt

from ..campaign import looks
from ..field import LAND, SEA, WALL, Cell, Field, translated
from ..plan import Plan
from ..rules import hazards
from ..rules.bosses import ARM
from ..rules.signs import CURRENTS, GATES, currents
from ..rules.state import Xonix
from ..scenario import light, water
from . import level_looks
from .field_view import uncovered

_ARROW_GAP, _ARROW_STEPS = 12, 10  # characters between two arrows, and steps between their moves
_SEA_RUN = re.compile(re.escape(bytes([SEA])) + b"+")


def _turning(grounds: Iterable[int], into: int) -> bytes:
    return bytes(into if ground in grounds else ground for ground in range(256))


_WATERS = [SEA, looks.DARK, looks.LIT, looks.CURRENT, *looks.ARROWS.values()]
_DARKENED = _turning([*_WATERS, WALL, *GATES.encode()], looks.DARK)
_WARNED = {False: _turning(_WATERS, looks.WARNING), True: _turning([*_WATERS, LAND], looks.WARNING)}
_BLASTED, _ARM = (_turning([*_WATERS, LAND, looks.WARNING], g) for g in (looks.BLAST, looks.BODY))


def compose(game: Xonix, field: Field, picture: Field) -> Field:
    if (steps := water.steps_to_tide(game)) is not None and steps < water.TIDE_WARNING:
        field = water.shore_as(field, looks.EBB)
    field = tuple(map(_with_sea, field, _sea(game.plan, game.steps // _ARROW_STEPS % _ARROW_GAP)))
    if game.plan.sight:
        field = tuple(map(_darkened, field, _lit_spans(tuple(light.lamps(game)), len(field))))
    for strike in game.strikes:
        field = translated(field, [strike.box], _WARNED[strike.digs])
    for strike in game.strikes:
        if box := hazards.burning(strike, game.steps):
            field = translated(field, [box], _ARM if strike.what == ARM else _BLASTED)
    rows = [*map(uncovered, field, picture)]
    for cell, art in level_looks.parts(game, game.boss) if game.boss else ():
        stamp(rows, cell, art)
    return tuple(rows)


@lru_cache(maxsize=2 * _ARROW_GAP)
def _sea(plan: Plan, drift: int) -> Field:
    """The whole field as sea, with the arrows of its currents so many characters on."""

    def ground(sign: str, x: int, row: int) -> int:
        if not (flow := CURRENTS.get(sign)):
            return looks.LIT if plan.sight else SEA
        along = x - drift * flow[0] + 5 * (row - drift * flow[1])
        return looks.CURRENT if along % _ARROW_GAP else looks.ARROWS[flow]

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


def stamp(rows: list[bytes], cell: Cell, art: level_looks.Art) -> None:
    """Lay a picture over the rows, which must hold all of it."""
    left, top = cell
    for y, line in enumerate(art, top):
        rows[y] = _stamped(rows[y], left, line)


@lru_cache(maxsize=512)
def _stamped(row: bytes, left: int, line: bytes) -> bytes:
    under = zip(line, row[left:], strict=False)
    over = bytes([ground if code == level_looks.CLEAR else code for code, ground in under])
    return row[:left] + over + row[left + len(over) :]
