"""The picture of the field, with what passes over it: sweeps, sparks and floating points."""

import re
from functools import lru_cache
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.pixels import Pixels, Sprite

from . import looks, pickups, scoring
from .backdrops import backdrop
from .field import (
    DIAGONALS,
    LAND,
    OUTSIDE,
    Cell,
    Field,
    at,
    marked,
    toward,
)
from .modes import MODES
from .state import SECOND, STEP, Phase, Xonix

_SWEEP = 7 * STEP
_FLOAT = SECOND * 6 // 5
_FLASH = 6 * STEP  # on for so long, then off: under three a second at the top speed
_LAND_RUN = re.compile(re.escape(bytes([LAND])) + b"+")


class _Sweep(NamedTuple):
    rows: list[tuple[int, bytes]]  # with the new land marked fresh, nearest the landing first
    since: int


class _Float(NamedTuple):
    text: str
    cell: Cell
    since: int


@lru_cache(maxsize=512)
def _uncovered(row: bytes, picture: bytes) -> bytes:
    return _LAND_RUN.sub(lambda run: picture[run.start() : run.end()], row)


class View:
    """One level's view."""

    def __init__(self, game: Xonix) -> None:
        setup, pictures = game.setup, MODES[game.setup.mode].pictures
        self._pixels = Pixels(looks.paints(game.level, pictures))
        self._backdrop = backdrop(game.level, setup.width, setup.height) if pictures else None
        self._sweep: _Sweep | None = None
        self._floats: list[_Float] = []

    def notice(self, before: Xonix, game: Xonix, *, animated: bool) -> None:
        """Start the effects that a step calls for."""
        if game.phase is not Phase.PLAYING:
            self._sweep, self._floats = None, []
        if game.cuts != before.cuts and animated:
            changed = [y for y, row in enumerate(game.field) if row != before.field[y]]
            changed.sort(key=lambda y: abs(y - game.marker[1]))
            rows = [(y, _fresh(before.field[y], game.field[y])) for y in changed]
            self._sweep = _Sweep(rows, game.clock)
        if game.phase is not Phase.PLAYING:
            return
        for label, points, cell in game.awards:
            combo = f" ×{game.combo}" if label == scoring.CUTS and game.combo > 1 else ""
            self._floats.append(_Float(f"+{points:,}{combo}", cell, game.clock))
        for pickup in before.pickups:
            if pickup not in game.pickups and pickup.until > game.clock:
                self._floats.append(_Float(pickup.kind.upper(), pickup.cell, game.clock))

    def draw(self, canvas: Canvas, game: Xonix, progress: float, *, animated: bool) -> None:
        """`progress` runs from 0 to 1 after a crash or the last cut, when the clock stands."""
        doubled = canvas.width > game.setup.width
        sprites = _sprites(game, progress)
        self._pixels.draw(canvas, self._ground(game, progress), sprites, doubled=doubled)
        self._floats = [each for each in self._floats if game.clock < each.since + _FLOAT]
        for text, (x, y), since in self._floats:
            rise = 6 * (game.clock - since) // _FLOAT if animated else 0
            y = max(y - 2 - rise, 0)
            scale = 1 + doubled
            left = min(max(x * scale - len(text) // 2, 0), canvas.width - len(text))
            row = y * scale // 2
            covers = (
                cell
                for cell in sprites
                if cell[1] * scale // 2 == row and left - 1 <= cell[0] * scale <= left + len(text)
            )
            if not any(covers):
                canvas.put(left, row, text, "gold bold")

    def _ground(self, game: Xonix, progress: float) -> Field:
        field = game.field
        if self._sweep:
            if game.phase is Phase.PLAYING:
                progress = (game.clock - self._sweep.since) / _SWEEP
            waiting = dict(self._sweep.rows[int(progress * len(self._sweep.rows)) :])
            field = tuple(
                _still_fresh(waiting[y], row) if y in waiting else row
                for y, row in enumerate(field)
            )
            if not waiting:
                self._sweep = None
        if game.burnt is not None:
            field = marked(field, game.trail[: game.burnt // 2], looks.ASH)
        return tuple(map(_uncovered, field, self._backdrop)) if self._backdrop else field


def _fresh(before: bytes, after: bytes) -> bytes:
    return bytes(
        [new if old == new else looks.FRESH for old, new in zip(before, after, strict=True)]
    )


_FRESH_RUN = re.compile(re.escape(bytes([looks.FRESH])) + b"+")


def _still_fresh(fresh: bytes, row: bytes) -> bytes:
    """The row as it is now, so that a new trail shows, with its fresh runs laid over it."""
    shown = bytearray(row)
    for run in _FRESH_RUN.finditer(fresh):
        shown[run.start() : run.end()] = run[0]
    return bytes(shown)


def _sprites(game: Xonix, progress: float) -> dict[Cell, Sprite]:
    """Later ones cover earlier ones."""
    sprites = {}
    for pickup in game.pickups:
        fading = pickup.until - game.clock < pickups.FADING
        style = "muted" if fading else "good bold reverse"
        sprites[pickup.cell] = Sprite(looks.PICKUP_GLYPHS[pickup.kind], style)
    if game.burnt is not None:
        sprites[game.trail[min(game.burnt // 2, len(game.trail) - 1)]] = looks.FIRE
    for enemy in game.enemies:
        flashing = enemy.mood == "aiming" and (enemy.until - game.clock) // _FLASH % 2 == 0
        sprites[enemy.cell] = looks.FLASHING if flashing else looks.ENEMIES[enemy.kind]
    sprites[game.marker] = looks.SHIELDED_MARKER if pickups.at_work(game).shields else looks.MARKER
    if game.crash:
        for way in DIAGONALS:
            for reach in range(2, 2 + round(3 * progress)):
                if at(game.field, cell := toward(game.crash.cell, way, reach)) != OUTSIDE:
                    sprites.setdefault(cell, looks.SPARK)
        sprites.pop(game.crash.cell, None)
        sprites[game.crash.cell] = looks.CRASH
    return sprites
