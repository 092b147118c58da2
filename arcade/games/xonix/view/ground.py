"""The ground under all that moves: land shows a picture, and a shore where it touches the sea."""

import re
from collections.abc import Iterable
from functools import lru_cache

from ..field import DRY, OUTSIDE, ROCK, SEA, TRAIL, Field
from .looks import ASH, FUSE, SHORE

_WATER = SEA, TRAIL, FUSE, ASH
_DRY_RUN = re.compile(b"[%b]+" % re.escape(bytes(DRY)))


def turning(grounds: Iterable[int], into: int) -> bytes:
    """A table for `bytes.translate`."""
    return bytes.maketrans(old := bytes(grounds), bytes([into]) * len(old))


_CALM = turning(_WATER, SEA)
_SEA_MASK, _ROCK_MASK = (bytes(255 * (n == ground) for n in range(256)) for ground in (SEA, ROCK))


class Ground:
    """Turns a field into rows of paints. `picture` has the paint of each cell, were it land."""

    def __init__(self, picture: Field, *, bare_rock: bool) -> None:
        self._picture, self._bare_rock = picture, bare_rock
        self._cells = b""  # of the last field, without its trail
        self._land: Field = ()

    def of(self, field: Field) -> Field:
        return tuple(map(uncovered, field, self.land(field)))

    def land(self, field: Field) -> Field:
        """What each dry cell shows. It is worked out only when the land has changed."""
        if (cells := _joined(field).translate(_CALM)) != self._cells:
            self._cells, self._land = cells, self._with_shore(cells)
        return self._land

    def _with_shore(self, cells: bytes) -> Field:
        """The field is read as one number with a byte for each cell, so a shift moves all of it."""
        size, width = len(cells), len(self._picture[0])
        shown = int.from_bytes(_joined(self._picture))
        near = int.from_bytes(cells.translate(_SEA_MASK))
        near |= near << 8 | near >> 8
        near |= near << 8 * (width + 1) | near >> 8 * (width + 1)
        rock = int.from_bytes(cells.translate(_ROCK_MASK)) if self._bare_rock else 0
        for mask, paint in ((rock, ROCK), (near, SHORE)):
            shown ^= (shown ^ int.from_bytes(bytes([paint]) * size)) & mask
        rows = shown.to_bytes(size)
        return tuple([rows[start : start + width] for start in range(0, size, width + 1)])


def _joined(rows: Field) -> bytes:
    """With a cell between two rows, so that no shore wraps round the edge."""
    return bytes([OUTSIDE]).join(rows)


@lru_cache(maxsize=512)
def uncovered(row: bytes, land: bytes) -> bytes:
    return _DRY_RUN.sub(lambda run: land[run.start() : run.end()], row)
