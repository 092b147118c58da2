"""The computer as a player: it finds routes, thinks of cuts, and makes only a person's moves."""

from collections import deque
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from arcade.kit.chance import Chance

from .field import (
    DRY,
    PASSABLE,
    SEA,
    STILL,
    STRAIGHTS,
    TRAIL,
    Box,
    Cell,
    Field,
    Heading,
    at,
    marked,
    reversed_heading,
    toward,
    turned_left,
    turned_right,
)
from .rules import goals, hazards, play
from .rules.bosses import BOSSES, middle
from .rules.enemies import KINDS
from .rules.signs import box_at
from .rules.state import IN_PLAY, SECOND, STEP, Advance, Move, Steer, Stop, Xonix

# Ways over land and sea, and the keys that follow them.

_LONGEST_CUT = 70  # cells


class Leg(NamedTuple):
    heading: Heading
    end: Cell  # The leg is over level with this cell, wherever a current has taken the marker.
    is_walk: bool = False  # If so, the route is given up where the sea has taken its land.

    def is_over(self, cell: Cell) -> bool:
        (x, y), (end_x, end_y), (dx, dy) = cell, self.end, self.heading
        return (x - end_x) * dx + (y - end_y) * dy >= 0


Route: TypeAlias = tuple[Leg, ...]


class Search:
    """Breadth first, from a cell over some grounds. A cell is its index in the joined rows."""

    def __init__(self, field: Field, start: Cell, grounds: Sequence[int]) -> None:
        self._width = width = len(field[0]) + 1
        self._cells = b" ".join([*field, b" " * width])  # Blanks stop it at each edge.
        self._start, self._first = start, start[1] * width + start[0]
        self._grounds, self._came_from = grounds, {self._first: self._first}

    def edges(self, beyond: Sequence[int]) -> Iterator[tuple[Cell, Heading, int]]:
        """Each cell and way that leads onto other grounds, with its distance; nearest first."""
        cells, came_from, width, grounds = self._cells, self._came_from, self._width, self._grounds
        ways = ((1, (1, 0)), (-1, (-1, 0)), (width, (0, 1)), (-width, (0, -1)))
        ring, steps = [self._first], 0
        while ring:
            last, ring = ring, []
            for index in last:
                for offset, way in ways:
                    ground = cells[onward := index + offset]
                    if ground in beyond:
                        yield (index % width, index // width), way, steps
                    elif ground in grounds and onward not in came_from:
                        came_from[onward] = index
                        ring.append(onward)
            steps += 1

    def path_to(self, cell: Cell) -> list[Cell]:
        """Each cell after the start, up to one that `edges` has reached."""
        path, index = [], cell[1] * self._width + cell[0]
        while index != self._first:
            path.append((index % self._width, index // self._width))
            index = self._came_from[index]
        return path[::-1]

    def route_to(self, cell: Cell) -> Route:
        cells = [self._start, *self.path_to(cell)]
        is_walk = SEA not in self._grounds
        steps = [Leg((b[0] - a[0], b[1] - a[1]), b, is_walk) for a, b in pairwise(cells)]
        return (*(a for a, b in pairwise(steps) if a.heading != b.heading), *steps[-1:])


def way_home(game: Xonix) -> Route:
    """The shortest way from the marker at sea to land; none if it is shut in."""
    search = Search(game.field, game.marker.cell, [SEA])
    for cell, way, _ in search.edges(DRY):
        return (*search.route_to(cell), Leg(way, toward(cell, way)))
    return ()


def _trace(game: Xonix, start: Cell, route: Route) -> list[Cell]:
    """The trail that a route would leave, and the cell where it lands; nothing if it does not."""
    field, cell, step = game.field, start, 0
    trail: list[Cell] = []
    for leg in route:
        while not leg.is_over(cell) and at(field, toward(cell, leg.heading)) in PASSABLE:
            step += 1
            for way in hazards.ways(game, cell, leg.heading, step):
                ground = at(field, cell := toward(cell, way))
                if ground in DRY:
                    return [*trail, cell]
                if ground != SEA or cell in trail or step > _LONGEST_CUT:
                    return []
                trail.append(cell)
    return []


class Helm:
    """Follows a route until it ends on land, or a cut is made."""

    def __init__(self, game: Xonix, route: Route) -> None:
        self.legs, self._cuts = [*route], game.cuts

    def is_done(self, game: Xonix) -> bool:
        stands = (
            not (self.legs or game.marker.trail or game.marker.turns)
            and game.marker.heading == STILL
        )
        return stands or game.cuts != self._cuts

    def move(self, game: Xonix) -> Move | None:
        if game.marker.turns:
            return None
        while self.legs and self._must_turn(game, self.legs[0]):
            del self.legs[0]
        if self.legs and self.legs[0].is_walk and self._ahead(game, self.legs[0]) == SEA:
            self.legs.clear()
        if not self.legs and game.marker.trail:
            self.legs = [*way_home(game)]
        if not self.legs:
            return None if game.marker.heading == STILL else Stop()
        return None if self.legs[0].heading == game.marker.heading else Steer(self.legs[0].heading)

    def _ahead(self, game: Xonix, leg: Leg) -> int:
        return at(game.field, toward(game.marker.cell, leg.heading))

    def _must_turn(self, game: Xonix, leg: Leg) -> bool:
        ahead = self._ahead(game, leg)
        return leg.is_over(game.marker.cell) or ahead == TRAIL or ahead not in PASSABLE


# Thinking of cuts, and judging what each would win.

_FAR = 500  # cells: a leg that ends only on land
_PRIZE = 0.3  # of a boss: for so much, a cut of any length is worth the risk
_OVERHEAD = 40  # steps that any cut costs, in looking and waiting


class Cut(NamedTuple):
    walk: Route  # over land, to where it sets sail
    route: Route
    gain: float


def _merit(game: Xonix) -> float:
    """Mostly the goals. Land and keys count too, since they bring the goals nearer."""
    taken = sum(thing.taken for thing in game.things)
    return goals.progress(game) + 0.2 * game.won / game.first_sea + taken / 9


def gain(game: Xonix, start: Cell, route: Route) -> tuple[float, int]:
    """What a cut would add to the merit if it took no time, and its length."""
    *trail, end = _trace(game, start, route) or [start]
    if not trail:
        return 0, 0
    marker = game.marker._replace(cell=end, trail=tuple(trail))
    after = play.land(game._replace(field=marked(game.field, trail, TRAIL), marker=marker))
    if game.boss and after.boss and after.boss.wounds > game.boss.wounds:
        after = after._replace(won=max(after.won, game.won))  # What it floods is no loss.
    return _merit(after) - _merit(game), len(trail)


def _best_cuts(game: Xonix, chance: Chance, tries: int, reach: int) -> list[Cut]:
    """Of so many cuts with legs of at most `reach`, those that gain most for their time."""
    search = Search(game.field, game.marker.cell, DRY)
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
            route = random_route(start, out, chance, reach)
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


def random_route(start: Cell, out: Heading, chance: Chance, reach: int) -> Route:
    """Straight, or shaped like an L, a U or a Z."""
    side = chance.choice([turned_left(out), turned_right(out)])
    u_shape = [out, side, reversed_heading(out)]
    ways = chance.choice([[out], [out, side], u_shape, u_shape, [out, side, out]])
    legs, cell = [], start
    for way in ways[:-1]:
        legs.append(Leg(way, cell := toward(cell, way, chance.between(3, reach))))
    return (*legs, Leg(ways[-1], toward(cell, ways[-1], _FAR)))


# Playing.

_ADVANCE = Advance()
GLANCE = 5 * STEP  # from one look at the field to the next
_TIME_LIMIT, _LONGEST_STALL = 360 * SECOND, 45 * SECOND


class Bot:
    """It rehearses each route under the real rules, and takes only one that it survives."""

    tries, reach, patience = 18, 30, 5  # cuts thought of, their longest leg, and glances for one

    def __init__(self, seed: int = 0) -> None:
        self._chance = Chance(seed, "bot")
        self._helm: Helm | None = None
        self._cut: Cut | None = None  # the one that it has walked to
        self._glances = 0
        self._wakes_at = SECOND

    def move(self, game: Xonix) -> Move | None:
        """What to do after an `Advance`, if anything."""
        if game.phase not in IN_PLAY:
            self._helm, self._cut, self._wakes_at = None, None, game.beat + SECOND
            return None
        if self._helm and self._helm.is_done(game):
            self._helm, self._wakes_at = None, game.beat
        if game.beat >= self._wakes_at:
            self._wakes_at = game.beat + GLANCE
            if not self._helm and (route := self._choose(game)):
                self._helm = Helm(game, route)
        return self._helm.move(game) if self._helm else None

    def _choose(self, game: Xonix) -> Route:
        if cut := self._cut:
            self._glances += 1
            if self._is_worth_sailing(game, cut):
                self._cut = None
                return cut.route
            if self._glances >= self.patience:
                self._cut = None
        else:
            # After a long search in vain it settles for the small cuts that can be made.
            reach = self.reach if self._glances < self.patience else self.reach // 2
            for cut in _best_cuts(game, self._chance, self.tries, reach):
                if self._is_safe(game, cut.walk):
                    self._cut, self._glances = cut, 0
                    return cut.walk
        return () if self._is_safe(game, ()) else self._flight(game)

    def _flight(self, game: Xonix) -> Route:
        """Away from an enemy on land."""
        self._cut = None
        runs = [(Leg(way, toward(game.marker.cell, way, n)),) for n in (12, 3) for way in STRAIGHTS]
        return next((route for route in runs if self._is_safe(game, route)), ())

    def _is_safe(self, game: Xonix, walk: Route) -> bool:
        """Whether it can go this way over land, and stand there for a moment."""
        hunted = not all(KINDS[enemy.kind].at_sea for enemy in game.enemies)
        if not (hunted or (game.boss and walk)):
            return True
        arrived = rehearse(game, walk, 150 * STEP)
        return not (arrived.marker.trail or waited(arrived, hunted * 3 * GLANCE).marker.crash)

    def _is_worth_sailing(self, game: Xonix, cut: Cut) -> bool:
        after = rehearse(game, cut.route, 100 * STEP)
        if after.marker.crash or after.marker.trail or not self._is_safe(after, ()):
            return False
        wounded = after.boss and game.boss and after.boss.wounds > game.boss.wounds
        # At the last glance any land will do: it brings the shore nearer to a moving target.
        least = cut.gain / (1 + self._glances) if self._glances < self.patience else 0
        return bool(wounded) or _merit(after) - _merit(game) > least


def rehearse(game: Xonix, route: Route, ticks: int) -> Xonix:
    """The state when a route ends, or play does, or so many ticks have passed."""
    helm, end = Helm(game, route), game.beat + ticks
    while game.phase in IN_PLAY and game.beat < end and not helm.is_done(game):
        if move := helm.move(game):
            game = play.apply(game, move)
        game = play.apply(game, _ADVANCE)
    return game


def waited(game: Xonix, ticks: int) -> Xonix:
    """The state after so many ticks with no key, unless play ends sooner."""
    end = game.beat + ticks
    while game.phase in IN_PLAY and game.beat < end:
        game = play.apply(game, _ADVANCE)
    return game


def playing(bot: Bot, game: Xonix) -> Iterator[tuple[Move, Xonix]]:
    """Each move of a bot's game and the state that it leads to, until it ends or gets nowhere."""
    cuts, deadline = 0, _LONGEST_STALL
    while not game.is_over and game.beat < deadline:
        if game.cuts != cuts:
            cuts, deadline = game.cuts, min(game.beat + _LONGEST_STALL, _TIME_LIMIT)
        yield _ADVANCE, (game := play.apply(game, _ADVANCE))
        if move := bot.move(game):
            yield move, (game := play.apply(game, move))


def played(bot: Bot, game: Xonix) -> Xonix:
    """The last state of a bot's game."""
    return deque(playing(bot, game), maxlen=1)[0][1]
