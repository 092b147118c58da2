"""All that moves over the ground: markers, enemies and pickups.

Nothing here knows a whole game. Each function takes a field, and the records of what to draw.
"""

from collections.abc import Iterable, Mapping
from itertools import product

from arcade.widgets.pixels import Grid, Sprite

from ..field import DIAGONALS, DRY, NEIGHBOURS, OUTSIDE, SEA, STRAIGHTS, Cell, Field, at, toward
from ..rules import pickups
from ..rules.enemies import KINDS
from ..rules.state import STEP, Enemy, Marker, Pickup
from . import looks
from .looks import Sprites

_FLASH = 6 * STEP  # on for so long, then off: under three a second at the top speed
_TAIL = 2  # cells


def within(field: Field, cells: Iterable[Cell], sprite: Sprite) -> Sprites:
    return {cell: sprite for cell in cells if at(field, cell) != OUTSIDE}


def wakes(field: Field, enemies: Iterable[Enemy]) -> Sprites:
    """What sets each enemy off: dark flanks on land, and a tail behind one that drifts at sea."""
    found: Sprites = {}
    for enemy in enemies:
        if not (kind := KINDS[enemy.kind]).at_sea:
            body = kind.body(enemy, field)
            (left, top), (right, bottom) = body[0], body[-1]
            for cell in product((left - 1, right + 1), (top, bottom)):
                if at(field, cell) in DRY:
                    found[cell] = looks.OUTLINE
        elif not enemy.mood:
            (x, y), (dx, dy) = enemy.cell, enemy.heading
            for _ in range(_TAIL):
                if at(field, cell := (x := x - dx, y := y - dy)) != SEA:
                    break
                found[cell] = looks.TAIL
    return found


def fire(field: Field, marker: Marker) -> Sprites:
    """Where a trail is burning."""
    if marker.burnt is None:
        return {}
    head = min(marker.burnt // 2, len(marker.trail) - 1)
    flames = marker.trail[max(head - 2, 0) : head + 1]
    sparks = [toward(flames[-1], way, 2) for way in (DIAGONALS, STRAIGHTS)[head // 4 % 2]]
    embers = [*sparks, *(toward(flames[-1], side) for side in NEIGHBOURS)]
    return within(field, embers, looks.EMBER) | dict.fromkeys(flames, looks.FLAME)


def draw_ghost(grid: Grid, field: Field, ghost: Marker) -> None:
    """Another run's marker and trail. They cover nothing that matters in this one."""
    # A player who is ahead has a shore just where that trail runs.
    sprites = {cell: looks.GHOST_TRAIL for cell in ghost.trail if at(field, cell) == SEA}
    arms = (toward(ghost.cell, way) for way in STRAIGHTS)
    sprites |= within(field, arms, looks.GHOST._replace(small="", large=()))
    sprites.pop(ghost.cell, None)
    sprites[ghost.cell] = looks.GHOST
    ranks = {(x, y): grid.paints[grid.rows[y][x]].rank for x, y in sprites}
    grid.sprites({cell: sprites[cell] for cell, rank in ranks.items() if rank < looks.VITAL})


def draw_pickups(grid: Grid, afloat: Iterable[Pickup], clock: int) -> None:
    for kind, (x, y), until in afloat:
        sprite = looks.PICKUPS[kind]
        if until - clock < pickups.FADING:
            sprite = sprite._replace(role="muted")
        grid.picture((x - 1, y), (x + 1, y), sprite)


def draw_actors(
    grid: Grid,
    field: Field,
    clock: int,
    enemies: Iterable[Enemy],
    markers: Mapping[Cell, Sprite],
    under: Sprites,
) -> None:
    """The enemies, each on just the cells where it kills, and the markers; all over `under`."""
    sprites, large = dict(under), []
    for enemy in enemies:
        flashing = enemy.mood == "aiming" and (enemy.until - clock) // _FLASH % 2 == 0
        sprite = looks.FLASHING_HUNTER if flashing else looks.ENEMIES[enemy.kind]
        first, *rest = KINDS[enemy.kind].body(enemy, field) or [enemy.cell]
        if rest:
            large.append((first, rest[-1], sprite))
        else:
            sprites.pop(first, None)  # In a character that is shared, the later one wins.
            sprites[first] = sprite
    for cell, sprite in markers.items():
        sprites.pop(cell, None)
        sprites[cell] = sprite
    grid.sprites(sprites)
    for first, last, sprite in large:
        grid.picture(first, last, sprite)


def draw_crash(grid: Grid, field: Field, cell: Cell, progress: float) -> None:
    """Its rays grow as `progress` runs from 0 to 1."""
    reaches = range(2, 2 + round(3 * progress))
    rays = [toward(cell, way, n) for way in DIAGONALS for n in reaches]
    grid.sprites(within(field, rays, looks.SPARK))
    grid.picture(cell, cell, looks.CRASH)


def draw_pointer(grid: Grid, cell: Cell, word: str, role: str) -> None:
    """On a marker's right, or on its left where there is no room."""
    column, row = grid.place(cell)
    text, x = f" ◂ {word} ", column + 2 * grid.scale
    if x + len(text) > grid.canvas.width:
        text, x = f" {word} ▸ ", column - grid.scale - len(text)
    grid.canvas.put(x, row, text, f"{role} bold on panel")
