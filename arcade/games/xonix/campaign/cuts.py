"""Thinking of cuts, and judging what each would win."""

from functools import partial
from typing import NamedTuple

from arcade.kit.chance import Chance

from ..field import (
    DRY,
    SEA,
    TRAIL,
    Box,
    Cell,
    Heading,
    marked,
    reversed_heading,
    toward,
    turned_left,
    turned_right,
)
from ..rules import goals, hazards, play
from ..rules.bosses import BOSSES, middle
from ..rules.signs import box_at
from ..rules.state import Xonix
from .routes import Leg, Route, Search, trace

_FAR = 500  # cells: a leg that ends only on land
_PRIZE = 0.3  # of a boss: for so much, a cut of any length is worth the risk
_OVERHEAD = 40  # steps that any cut costs, in looking and waiting


class Cut(NamedTuple):
    walk: Route  # over land, to where it sets sail
    route: Route
    gain: float


def merit(game: Xonix) -> float:
    """Mostly the goals. Land and keys count too, since they bring the goals nearer."""
    taken = sum(thing.taken for thing in game.things)
    return goals.progress(game) + 0.2 * game.won / game.first_sea + taken / 9


def gain(game: Xonix, start: Cell, route: Route) -> tuple[float, int]:
    """What a cut would add to the merit if it took no time, and its length."""
    *trail, end = trace(game, start, route) or [start]
    if not trail:
        return 0, 0
    after = play.copied(game)
    after.field, after.trail, after.marker = marked(game.field, trail, TRAIL), tuple(trail), end
    play.land(after)
    if game.boss and after.boss and after.boss.wounds > game.boss.wounds:
        after.won = max(after.won, game.won)  # What a wounded boss floods is no loss.
    return merit(after) - merit(game), len(trail)


def best_cuts(game: Xonix, chance: Chance, tries: int, reach: int) -> list[Cut]:
    """Of so many cuts with legs of at most `reach`, those that gain most for their time."""
    search = Search(game.field, game.marker, DRY)
    shore, targets, found = [*search.edges([SEA])], _targets(game), []
    for index in range(tries * bool(shore)):
        starts = [chance.choice(shore) for _ in range(2)]
        if targets and index % 3:
            target = chance.choice(targets)
            starts += [chance.choice(shore) for _ in range(6)]
            start, out, steps = min(starts, key=partial(_awkwardness, target))
            route = _around(target, start, out, chance)
        else:
            start, out, steps = min(starts, key=lambda edge: edge[2])
            route = _at_random(start, out, chance, reach)
        worth, length = gain(game, start, route)
        is_prize = game.boss and worth > _PRIZE
        if worth > 0 and (length <= 2.5 * reach or is_prize):
            found.append((worth / (steps + 2 * length + _OVERHEAD), start, route, worth))
    best = sorted(found, reverse=True)[:3]
    return [Cut(search.route_to(start), route, worth) for _, start, route, worth in best]


def _targets(game: Xonix) -> list[Box]:
    things = [box_at(thing.cell) for thing in game.things if not thing.taken]
    return things + (BOSSES[game.plan.boss].weak_spots(game.boss) if game.boss else [])


def _awkwardness(target: Box, edge: tuple[Cell, Heading, int]) -> float:
    start, out, steps = edge
    dx, dy = (end - begin for begin, end in zip(start, middle(target), strict=True))
    # It should face the target, but pass beside it.
    beside = abs(dy if out[0] else dx) > hazards.length_of(target, turned_left(out)) / 2
    faces = dx * out[0] + dy * out[1] >= 0
    return abs(dx) + abs(dy) + steps / 4 + 100 * (not faces) + 30 * (not beside)


def _around(target: Box, start: Cell, out: Heading, chance: Chance) -> Route:
    """Out past a target, across behind it, and then back or straight on."""
    (x, y), margin = middle(target), chance.between(1, 4)
    side = turned_left(out)
    if (x - start[0]) * side[0] + (y - start[1]) * side[1] < 0:
        side = turned_right(out)
    dx, dy = out[0] + side[0], out[1] + side[1]
    corner = (
        target.right - 1 + margin if dx > 0 else target.left - margin,
        target.bottom - 1 + margin if dy > 0 else target.top - margin,
    )
    last = chance.choice([reversed_heading(out), side])
    return Leg(out, corner), Leg(side, corner), Leg(last, toward(corner, last, _FAR))


def _at_random(start: Cell, out: Heading, chance: Chance, reach: int) -> Route:
    """Straight, or shaped like an L, a U or a Z."""
    side = chance.choice([turned_left(out), turned_right(out)])
    u_shape = [out, side, reversed_heading(out)]
    ways = chance.choice([[out], [out, side], u_shape, u_shape, [out, side, out]])
    legs, cell = [], start
    for way in ways[:-1]:
        legs.append(Leg(way, cell := toward(cell, way, chance.between(3, reach))))
    return (*legs, Leg(ways[-1], toward(cell, ways[-1], _FAR)))
