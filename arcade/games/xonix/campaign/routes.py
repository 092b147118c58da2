"""Ways over land and sea for the bots, and the keys that follow them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple, TypeAlias

from ..field import DRY, PASSABLE, SEA, STILL, TRAIL, Cell, Field, Heading, at, toward
from ..moves import Move, Steer, Stop
from ..rules.state import Xonix
from ..scenario import water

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
        self._first = start[1] * width + start[0]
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

    def route_to(self, cell: Cell) -> Route:
        """To a cell that `edges` has reached."""
        path = [cell[1] * self._width + cell[0]]
        while path[-1] != self._first:
            path.append(self._came_from[path[-1]])
        cells = [(index % self._width, index // self._width) for index in reversed(path)]
        is_walk = SEA not in self._grounds
        steps = [Leg((b[0] - a[0], b[1] - a[1]), b, is_walk) for a, b in pairwise(cells)]
        return (*(a for a, b in pairwise(steps) if a.heading != b.heading), *steps[-1:])


def way_home(game: Xonix) -> Route:
    """The shortest way from the marker at sea to land; none if it is shut in."""
    search = Search(game.field, game.marker, [SEA])
    for cell, way, _ in search.edges(DRY):
        return (*search.route_to(cell), Leg(way, toward(cell, way)))
    return ()


def trace(game: Xonix, start: Cell, route: Route) -> list[Cell]:
    """The trail that a route would leave, and the cell where it lands; nothing if it does not."""
    field, plan, cell, step = game.field, game.plan, start, 0
    trail: list[Cell] = []
    for leg in route:
        while not leg.is_over(cell) and at(field, toward(cell, leg.heading)) in PASSABLE:
            step += 1
            for way in water.ways(plan, field, cell, leg.heading, step):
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
        stands = not (self.legs or game.trail or game.turns) and game.heading == STILL
        return stands or game.cuts != self._cuts

    def move(self, game: Xonix) -> Move | None:
        if game.turns:
            return None
        while self.legs and self._must_turn(game, self.legs[0]):
            del self.legs[0]
        if self.legs and self.legs[0].is_walk and self._ahead(game, self.legs[0]) == SEA:
            self.legs.clear()
        if not self.legs and game.trail:
            self.legs = [*way_home(game)]
        if not self.legs:
            return None if game.heading == STILL else Stop()
        return None if self.legs[0].heading == game.heading else Steer(self.legs[0].heading)

    def _ahead(self, game: Xonix, leg: Leg) -> int:
        return at(game.field, toward(game.marker, leg.heading))

    def _must_turn(self, game: Xonix, leg: Leg) -> bool:
        ahead = self._ahead(game, leg)
        return leg.is_over(game.marker) or ahead == TRAIL or ahead not in PASSABLE
