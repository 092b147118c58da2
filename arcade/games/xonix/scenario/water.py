"""What the sea does: currents carry the marker, and tides and monsters take land back."""

from collections.abc import Iterable

from ..field import (
    LAND,
    SEA,
    STRAIGHTS,
    Box,
    Cell,
    Field,
    Heading,
    at,
    count,
    reversed_heading,
    toward,
    translated,
)
from ..plan import Plan
from ..rules.enemies import KINDS
from ..rules.signs import CURRENTS, currents
from ..rules.state import Xonix

STEPS = 20  # in a second, at normal speed
TIDE_WARNING = 2 * STEPS
_TIDE_REACH = 2  # cells
_DROWNED = bytes.maketrans(bytes([LAND]), bytes([SEA]))
_SEA_AS_ONE, _LAND_AS_ONE = (bytes(ground == one for ground in range(256)) for one in (SEA, LAND))


def ways(plan: Plan, field: Field, cell: Cell, heading: Heading, step: int) -> list[Heading]:
    """In every other step a current adds a cell of its own, or holds back one who sails into it."""
    flow = CURRENTS.get(currents(plan)[cell[1]][cell[0]]) if step % 2 else None
    if flow is None or heading not in STRAIGHTS:
        return [heading]
    if flow == reversed_heading(heading):
        return []
    # The drift comes first, so that the player's next turn never leads onto the trail.
    return [flow, heading] if at(field, toward(cell, flow)) == SEA else [heading]


def drown(game: Xonix, boxes: Iterable[Box]) -> None:
    """The land in these boxes becomes sea."""
    _lose_land(game, translated(game.field, boxes, _DROWNED))


def steps_to_tide(game: Xonix) -> int | None:
    period = game.plan.tide * STEPS
    return -(game.steps + 1) % period if period else None


def turn_tide(game: Xonix) -> None:
    if steps_to_tide(game) == 0:
        _lose_land(game, shore_as(game.field, SEA))


def shore_as(field: Field, ground: int) -> Field:
    """The field with this ground in place of the land that the next tide takes.

    The field is read as one number with a byte for each cell, so a shift moves all of it.
    """
    width, cells = len(field[0]), b"".join(field)
    water = int.from_bytes(cells.translate(_SEA_AS_ONE))
    land = int.from_bytes(cells.translate(_LAND_AS_ONE))
    for _ in range(_TIDE_REACH):
        water |= land & (water << 8 | water >> 8 | water << 8 * width | water >> 8 * width)
    cells = (int.from_bytes(cells) ^ (water & land) * (LAND ^ ground)).to_bytes(len(cells))
    return tuple(cells[start : start + width] for start in range(0, len(cells), width))


def _lose_land(game: Xonix, field: Field) -> None:
    """Whoever stands on land keeps the cell underfoot."""
    if field == game.field:
        return
    rows = list(field)
    for x, y in (game.marker, *(e.cell for e in game.enemies if not KINDS[e.kind].at_sea)):
        rows[y] = rows[y][:x] + game.field[y][x : x + 1] + rows[y][x + 1 :]
    game.field = tuple(rows)
    game.won = count(game.field, LAND)
