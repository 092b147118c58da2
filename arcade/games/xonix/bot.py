"""A player that sees what the screen shows, and steers one turn a step as a person does."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from arcade.kit.chance import Chance

from .bounce import bounce
from .capture import capture
from .enemies import KINDS, SHORE
from .field import (
    DIAGONALS,
    DRY,
    LAND,
    SEA,
    STRAIGHTS,
    TRAIL,
    Cell,
    Field,
    Heading,
    at,
    count,
    distance,
    marked,
    reversed_heading,
    toward,
    turned_left,
    turned_right,
)
from .state import Xonix

_LONGEST_CUT = 64
_PATIENCE = 30  # steps after which it settles for half as much


class Sight(NamedTuple):
    """No headings, no timers and no seed: where things are, and what they look like."""

    field: Field
    marker: Cell
    balls: tuple[Cell, ...]
    ashore: tuple[Cell, ...]
    alarm: bool  # the trail burns, or a hunter flashes


def look(game: Xonix) -> Sight:
    return Sight(
        game.field,
        game.marker,
        tuple(sorted(enemy.cell for enemy in game.enemies if KINDS[enemy.kind].at_sea)),
        tuple(sorted(enemy.cell for enemy in game.enemies if not KINDS[enemy.kind].at_sea)),
        game.burnt is not None or any(enemy.mood == "aiming" for enemy in game.enemies),
    )


class Bot:
    def __init__(self) -> None:
        self._whim = Chance(0, "bot")
        self._headings: dict[Cell, Heading | None] = {}
        self._ball_pace = 1.0
        self._path: deque[Cell] = deque()
        self._waited = 0

    def turn(self, sight: Sight) -> Heading:
        self._watch(sight)
        if self._path and distance(self._path[0], sight.marker) != 1:
            self._path.clear()  # A life or a level has ended.
        if at(sight.field, sight.marker) in DRY:
            self._plan_ashore(sight)
        elif sight.alarm or not self._path:
            ways = [self._path, *(_run(sight.field, sight.marker, way) for way in STRAIGHTS)]
            self._path = deque(min(filter(None, ways), key=len, default=()))
        if not self._path:
            return self._evade(sight)
        x, y = self._path.popleft()
        return x - sight.marker[0], y - sight.marker[1]

    def _watch(self, sight: Sight) -> None:
        """Tell each ball's heading, and their pace, from where they were a step ago."""
        before = self._headings
        self._headings = {
            cell: before[cell]
            if cell in before
            else next((way for way in DIAGONALS if toward(cell, way, -1) in before), None)
            for cell in sight.balls
        }
        if moved := sum(cell not in before for cell in sight.balls):
            self._ball_pace += (moved / len(sight.balls) - self._ball_pace) / 20

    def _plan_ashore(self, sight: Sight) -> None:
        self._waited += 1
        chased = any(distance(cell, sight.marker) <= 5 for cell in sight.ashore)
        wanted = 0 if chased else 240 >> self._waited // _PATIENCE
        if cut := self._best_cut(sight, wanted):
            self._path, self._waited = deque(cut), 0
        elif chased:
            self._path.clear()
        elif not self._path or at(sight.field, self._path[0]) not in DRY:
            self._path = self._stroll(sight)

    def _best_cut(self, sight: Sight, wanted: int) -> list[Cell]:
        cuts = [cut for cut in _cuts(sight.field, sight.marker) if _promise(cut) >= wanted]
        if not cuts or sight.alarm:
            return []
        visits = self._forecast(sight)
        safe = [cut for cut in cuts if _is_safe(cut, visits, sight.ashore)]
        best = sorted(safe, key=_promise)[-3:]
        gain, cut = max(((_gain(sight, cut), cut) for cut in best), default=(0, []))
        return cut if gain >= wanted else []

    def _forecast(self, sight: Sight) -> dict[Cell, list[float]]:
        """After how many steps a ball will be on each cell."""
        visits: dict[Cell, list[float]] = {}
        for start, seen in self._headings.items():
            if distance(start, sight.marker) > _LONGEST_CUT * 1.5:
                continue
            for heading in [seen] if seen else DIAGONALS:
                cell = start
                for move in range(round((_LONGEST_CUT + 8) * self._ball_pace)):
                    visits.setdefault(cell, []).append(move / self._ball_pace)
                    step, heading = bounce(sight.field, cell, heading, SHORE)
                    cell = toward(cell, step)
        return visits

    def _stroll(self, sight: Sight) -> deque[Cell]:
        """The way over land to the shore next to some piece of sea."""
        field = sight.field
        for _ in range(20):
            cell = self._whim.below(len(field[0])), self._whim.below(len(field))
            if at(field, cell) == SEA:
                goal = min((_run(field, cell, way) for way in STRAIGHTS), key=len)[-1]
                return _route(field, sight.marker, goal)
        return deque()

    def _evade(self, sight: Sight) -> Heading:
        def merit(way: Heading) -> tuple[bool, bool, int]:
            cell = toward(sight.marker, way)
            room = min((distance(cell, other) for other in sight.ashore), default=0)
            return at(sight.field, cell) in DRY, at(sight.field, cell) == SEA, room

        return max(self._whim.shuffled(STRAIGHTS), key=merit)


def _run(field: Field, start: Cell, way: Heading) -> list[Cell]:
    """Straight on to the first land, which is included; nothing if the trail is in the way."""
    cells = [toward(start, way)]
    while at(field, cells[-1]) == SEA:
        cells.append(toward(cells[-1], way))
    return cells if at(field, cells[-1]) in DRY else []


def _cuts(field: Field, start: Cell) -> Iterator[list[Cell]]:
    """Straight, L-shaped and U-shaped ways from here across the sea to land."""
    for out in STRAIGHTS:
        if len(first := _run(field, start, out)) < 2:
            continue
        shapes = [first]
        for depth in (2, 4, 7, 11, 16, 22, 30):
            for side in (turned_left(out), turned_right(out)) if depth < len(first) else ():
                second = _run(field, first[depth - 1], side)
                shapes.append(first[:depth] + second)
                shapes += (
                    first[:depth] + second[:n] + _run(field, second[n - 1], reversed_heading(out))
                    for n in (5, 12, 22)
                    if n < len(second)
                )
        yield from (shape for shape in shapes if len(shape) <= _LONGEST_CUT)


def _promise(cut: list[Cell]) -> int:
    """A quick guess at what a cut wins; a straight one may win a whole side."""
    xs, ys = zip(*cut, strict=True)
    across, down = max(xs) - min(xs) + 1, max(ys) - min(ys) + 1
    return across * down if min(across, down) > 1 else len(cut) ** 2


def _gain(sight: Sight, cut: list[Cell]) -> int:
    after = capture(marked(sight.field, cut[:-1], TRAIL), sight.balls)
    return count(after, LAND) - count(sight.field, LAND)


def _is_safe(cut: list[Cell], visits: dict[Cell, list[float]], ashore: tuple[Cell, ...]) -> bool:
    if any(distance(cell, cut[-1]) <= 3 + len(cut) // 2 for cell in ashore):
        return False
    # The balls' pace is only judged by eye, so the margin grows with time.
    end = len(cut) * 1.15 + 2
    return not any(
        laid * 0.8 - 2 <= time <= end
        for laid, cell in enumerate(cut)
        for time in visits.get(cell, ())
    )


def _route(field: Field, start: Cell, goal: Cell) -> deque[Cell]:
    came_from, frontier = {start: start}, deque([start])
    while frontier and goal not in came_from:
        cell = frontier.popleft()
        for way in STRAIGHTS:
            if (onward := toward(cell, way)) not in came_from and at(field, onward) in DRY:
                came_from[onward] = cell
                frontier.append(onward)
    path: deque[Cell] = deque()
    while goal in came_from and goal != start:
        path.appendleft(goal)
        goal = came_from[goal]
    return path
