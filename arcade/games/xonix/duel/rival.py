"""The computer in a duel. It knows what the screen shows, and presses only a player's keys."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple, TypeAlias

from arcade.kit.chance import Chance

from ..bot import Route, Search, random_route
from ..field import (
    DRY,
    SEA,
    STILL,
    TRAIL,
    WALL,
    WET,
    Cell,
    Field,
    Heading,
    at,
    marked,
    reversed_heading,
    toward,
)
from ..rules.capture import area, holds_any, label
from ..rules.enemies import SHORE, bounced
from ..rules.state import Enemy, Marker, Phase, Steer, Stop
from .rules import ROUND, Duel, Press

Path: TypeAlias = list[Cell]  # each cell to step on, in turn
Edge: TypeAlias = tuple[Cell, Heading, int]  # of the shore: a cell, the way out, and the walk to it


class Skill(NamedTuple):
    reaction: float  # seconds: it looks up so often, and sees the rival as it was so long ago
    rest: float  # seconds of thought before each cut
    foresight: int  # for how many steps it can tell where the balls will go
    margin: int  # steps that it wants to spare, against a ball or the rival
    ideas: int  # cuts that it weighs each time
    reach: int  # the longest leg of one
    hunts: int  # how far it will go for the rival's trail
    steals: bool = False  # whether it looks for gaps that a short cut would close


SKILLS = {
    "easy": Skill(reaction=0.6, rest=1.8, foresight=6, margin=0, ideas=2, reach=10, hunts=0),
    "normal": Skill(reaction=0.35, rest=0.6, foresight=16, margin=1, ideas=4, reach=16, hunts=10),
    "hard": Skill(0.2, 0.25, foresight=28, margin=2, ideas=9, reach=22, hunts=16, steals=True),
}
_NEAR_SHORE, _FAR_SHORE = 90, 200  # ways out to sea: for any cut, and for closing a gap
_OVERHEAD = 10  # steps that any cut costs
# What it takes for the chance to live through a step that it cannot foresee. Behind, it gambles.
_CAUTIOUS, _BOLD = 0.96, 0.99


class Rival:
    def __init__(self, seat: int, skill: Skill, seed: int) -> None:
        self._seat, self._skill, self._chance = seat, skill, Chance(seed, "rival", seat)
        self._seen: deque[Marker] = deque()  # the other marker, step by step
        self._path: Path = []
        self._is_hunting = False
        self._looks_at = self._thinks_at = self._cuts = 0

    def presses(self, duel: Duel) -> list[Press]:
        """What to do before the next step. Call it once for each."""
        side = duel.sides[self._seat]
        marker, reaction = side.marker, duel.steps_in(self._skill.reaction)
        self._seen.append(duel.sides[1 - self._seat].marker)
        while len(self._seen) > reaction + 1:
            self._seen.popleft()
        if duel.phase is not Phase.PLAYING or duel.steps < side.back_at:
            self._path, self._is_hunting = [], False
            self._looks_at = self._thinks_at = duel.steps + reaction
            return []
        if self._path[:1] == [marker.cell]:
            del self._path[0]
            self._thinks_at = duel.steps + duel.steps_in(self._skill.rest)
        if side.cuts != self._cuts:
            self._path, self._is_hunting, self._cuts = [], False, side.cuts
        if duel.steps >= self._looks_at:
            self._looks_at = duel.steps + reaction
            self._look(duel, marker)
        if not self._path and marker.trail:
            self._path, self._is_hunting = _way_home(duel.field, marker), False
        elif not self._path and duel.steps >= self._thinks_at:
            self._path, self._thinks_at = self._best_cut(duel, marker), duel.steps + reaction
        return [Press(self._seat, move) for move in _keys(marker, self._path)]

    # Looking up.

    def _look(self, duel: Duel, marker: Marker) -> None:
        """Go for the rival's trail, or get out of danger, or else carry on."""
        if self._is_hunting and not self._seen[0].trail:
            self._path, self._is_hunting = [], False
        if not self._is_hunting and (chase := self._chase(duel.field, marker)):
            self._path, self._is_hunting = chase, True
        elif self._path and not self._is_hunting and self._is_in_danger(duel, marker):
            home = _way_home(duel.field, marker) if marker.trail else []
            self._path = min(self._path, home, key=len)

    def _chase(self, field: Field, marker: Marker) -> Path:
        """The way to the rival's trail, if it may get there before the rival lands."""
        prey = self._seen[0]
        if not prey.trail:
            return []
        steps = _steps_between(marker.cell, prey.trail)
        if steps > min(self._skill.hunts, len(prey.trail) + _nearest_land(field, prey) // 2):
            return []
        if marker.trail and len(self._path) <= steps:
            return []
        search = Search(_without_way_back(field, marker), marker.cell, [*DRY, SEA])
        for cell, way, far in search.edges([TRAIL]):
            if (target := toward(cell, way)) in prey.trail:
                return [*search.path_to(cell), target]
            if far > self._skill.hunts:
                break
        return []

    def _is_in_danger(self, duel: Duel, marker: Marker) -> bool:
        if not marker.trail and at(duel.field, self._path[min(len(self._path) - 1, 2)]) in DRY:
            return False
        future = _forecast(duel, min(self._skill.foresight, len(self._path) + self._skill.margin))
        trail = [cell for cell in self._path if at(duel.field, cell) in WET]
        walk = len(self._path) - 1 - len(trail)
        is_hit = self._is_hit([*marker.trail, *trail], walk - len(marker.trail), future)
        # A rival on land, or one that is making for elsewhere, is no hunter yet.
        before, now = self._seen[0].cell, toward(self._seen[0].cell, self._seen[0].heading)
        steps = _steps_between(now, marker.trail or trail or [marker.cell])
        is_coming = steps < _steps_between(before, marker.trail or trail or [marker.cell])
        return is_hit or (is_coming and steps < len(self._path) + self._skill.margin)

    def _is_hit(self, trail: Sequence[Cell], start: int, future: Sequence[Sequence[Cell]]) -> bool:
        """Whether a ball will touch a trail that is begun in so many steps from now."""
        margin = self._skill.margin
        laid = {cell: step - margin for step, cell in enumerate(trail, start)}
        steps = enumerate(future[: start + len(trail) + margin])
        return any(laid.get(cell, step + 2) <= step + 1 for step, balls in steps for cell in balls)

    # Thinking of a cut.

    def _best_cut(self, duel: Duel, marker: Marker) -> Path:
        """Of a few, the one that should win most for its time."""
        search, skill = Search(duel.field, marker.cell, DRY), self._skill
        shore = [*islice(search.edges([SEA]), _FAR_SHORE if skill.steals else _NEAR_SHORE)]
        future, time_left = _forecast(duel, skill.foresight), duel.steps_in(ROUND) - duel.steps
        odds = _BOLD if duel.standing.winner == 1 - self._seat else _CAUTIOUS
        best: tuple[float, Cell, Path] = (0, marker.cell, [])
        for (start, _, walk), cut in self._ideas(duel.owners, shore):
            trail, steps = cut[:-1], walk + len(cut)
            if not trail or steps > time_left or self._is_hit(trail, walk, future):
                continue
            exposed = len(cut) - _steps_between(self._seen[0].cell, trail)
            unforeseen = min(max(steps - skill.foresight, 0), len(cut)) + max(exposed, 0)
            gain = _gain(duel.owners, trail, future[min(steps, skill.foresight) - 1])
            best = max(best, (gain * odds**unforeseen / (steps + _OVERHEAD), start, cut))
        return [*search.path_to(best[1]), *best[2]]

    def _ideas(self, field: Field, shore: Sequence[Edge]) -> Iterator[tuple[Edge, Path]]:
        chance, skill = self._chance, self._skill
        for _ in range(skill.ideas * bool(shore)):
            edge = shore[min(chance.below(min(len(shore), _NEAR_SHORE)) for _ in range(2))]
            yield edge, _traced(field, edge[0], random_route(*edge[:2], chance, skill.reach))
        if skill.steals:
            gaps = [(edge, _straight_on(field, *edge[:2])) for edge in chance.sample(shore, 30)]
            yield from sorted(gaps, key=lambda gap: len(gap[1]))[:4]


def _keys(marker: Marker, path: Path) -> list[Steer | Stop]:
    if not path:
        return [] if marker.heading == STILL else [Stop()]
    way = path[0][0] - marker.cell[0], path[0][1] - marker.cell[1]
    if way == marker.heading:
        return []
    return [Stop(), Steer(way)] if way == reversed_heading(marker.heading) else [Steer(way)]


def _forecast(duel: Duel, steps: int) -> list[list[Cell]]:
    """Where the balls will be after each step, if the land stays as it is."""
    balls: Sequence[Enemy] = duel.balls
    future = []
    for _ in range(steps):
        balls = [bounced(ball, duel.field, SHORE) for ball in balls]
        future.append([ball.cell for ball in balls])
    return future


def _steps_between(cell: Cell, cells: Sequence[Cell]) -> int:
    """From a cell to the nearest of some others."""
    x, y = cell
    return min([abs(x - other_x) + abs(y - other_y) for other_x, other_y in cells])


def _straight_on(field: Field, cell: Cell, way: Heading) -> Path:
    """Over the sea, to the first cell of land."""
    path = [toward(cell, way)]
    while at(field, path[-1]) in WET:
        path.append(toward(path[-1], way))
    return path


def _nearest_land(field: Field, marker: Marker) -> int:
    return len(_straight_on(field, marker.cell, marker.heading))


def _traced(field: Field, cell: Cell, route: Route) -> Path:
    """The cells of a route from the shore, to the first of land."""
    path = []
    for leg in route:
        while not leg.is_over(cell):
            path.append(cell := toward(cell, leg.heading))
            if at(field, cell) != SEA:
                return path
    return path


def _gain(field: Field, trail: Sequence[Cell], balls: list[Cell]) -> int:
    ponds = label(marked(field, trail, TRAIL))
    return len(trail) + sum(area(pond) for pond in ponds if not holds_any(pond, balls))


def _without_way_back(field: Field, marker: Marker) -> Field:
    """At sea there is no turning back, even to the land one cell behind."""
    behind = toward(marker.cell, marker.heading, -1)
    return marked(field, [behind], WALL) if marker.trail else field


def _way_home(field: Field, marker: Marker) -> Path:
    search = Search(_without_way_back(field, marker), marker.cell, [SEA])
    for cell, way, _ in search.edges(DRY):
        return [*search.path_to(cell), toward(cell, way)]
    return []
