"""A player that sees what the screen shows, and makes the moves that a person can."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from arcade.kit.chance import Chance

from .field import (
    DRY,
    LAND,
    SEA,
    STILL,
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
from .moves import Move, Nudge, Steer, Stop
from .rules.bounce import bounce
from .rules.capture import capture
from .rules.enemies import KINDS, SHORE
from .rules.state import SECOND, STEP, Phase, Xonix
from .timing import enemy_intervals

_LONGEST_CUT = 64
_PATIENCE = 30  # steps after which it settles for half as much
_FIRST_LOOK = 2 * SECOND  # It watches for so long before it starts a life.


class Ball(NamedTuple):
    cell: Cell
    heading: Heading  # which its tail shows
    pace: float  # against the marker's


class Sight(NamedTuple):
    """No timers and no seed: where things are, how they move, and what they look like."""

    time: int
    phase: Phase
    field: Field
    marker: Cell
    heading: Heading
    balls: tuple[Ball, ...]
    ashore: tuple[Cell, ...]
    alarm: bool  # the trail burns, or a hunter flashes


def look(game: Xonix) -> Sight:
    balls = (
        Ball(enemy.cell, enemy.heading, STEP / (interval or 2 * STEP))
        for enemy, interval in zip(game.enemies, enemy_intervals(game), strict=True)
        if KINDS[enemy.kind].at_sea
    )
    return Sight(
        game.beat,
        game.phase,
        game.field,
        game.marker,
        game.heading,
        tuple(sorted(balls)),
        tuple(sorted(enemy.cell for enemy in game.enemies if not KINDS[enemy.kind].at_sea)),
        game.burnt is not None or any(enemy.mood == "aiming" for enemy in game.enemies),
    )


class Bot:
    def __init__(self) -> None:
        self._whim = Chance(0, "bot")
        self._path: deque[Cell] = deque()
        self._waited = 0
        self._thought_on = STILL  # where the marker stood when it last thought
        self._thinks_at = _FIRST_LOOK

    def move(self, sight: Sight) -> Move | None:
        """What to do after an `Advance`, if anything. It thinks once a cell, or once a step."""
        if sight.phase not in (Phase.READY, Phase.PLAYING):
            self._path.clear()
            self._thinks_at = sight.time + _FIRST_LOOK
            return None
        stepped = sight.phase is Phase.PLAYING and sight.marker != self._thought_on
        if not stepped and sight.time < self._thinks_at:
            return None
        self._thought_on, self._thinks_at = sight.marker, sight.time + STEP
        way = self._choose_way(sight)
        if way == sight.heading:
            return None
        if way == STILL:
            return Stop()
        return Nudge(way) if way == reversed_heading(sight.heading) else Steer(way)

    def _choose_way(self, sight: Sight) -> Heading:
        if self._path and distance(self._path[0], sight.marker) != 1:
            self._path.clear()
        if at(sight.field, sight.marker) in DRY:
            self._plan_ashore(sight)
        elif sight.alarm or not self._path:
            ways = [self._path, *(_run(sight.field, sight.marker, way) for way in STRAIGHTS)]
            self._path = deque(min(filter(None, ways), key=len, default=()))
        if not self._path:
            return self._evade(sight)
        x, y = self._path.popleft()
        return x - sight.marker[0], y - sight.marker[1]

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
        visits = _forecast(sight)
        safe = [cut for cut in cuts if _is_safe(cut, visits, sight.ashore)]
        best = sorted(safe, key=_promise)[-3:]
        gain, cut = max(((_gain(sight, cut), cut) for cut in best), default=(0, []))
        return cut if gain >= wanted else []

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
        if not sight.ashore and at(sight.field, sight.marker) in DRY:
            return STILL

        def merit(way: Heading) -> tuple[bool, bool, int]:
            cell = toward(sight.marker, way)
            room = min((distance(cell, other) for other in sight.ashore), default=0)
            return at(sight.field, cell) in DRY, at(sight.field, cell) == SEA, room

        return max(self._whim.shuffled(STRAIGHTS), key=merit)


def _forecast(sight: Sight) -> dict[Cell, list[float]]:
    """After how many of the marker's steps a ball will be on each cell."""
    visits: dict[Cell, list[float]] = {}
    for cell, heading, pace in sight.balls:
        if distance(cell, sight.marker) <= _LONGEST_CUT * 1.5:
            for move in range(round((_LONGEST_CUT + 8) * pace)):
                visits.setdefault(cell, []).append(move / pace)
                step, heading = bounce(sight.field, cell, heading, SHORE)
                cell = toward(cell, step)
    return visits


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
    after = capture(marked(sight.field, cut[:-1], TRAIL), [ball.cell for ball in sight.balls])
    return count(after, LAND) - count(sight.field, LAND)


def _is_safe(cut: list[Cell], visits: dict[Cell, list[float]], ashore: tuple[Cell, ...]) -> bool:
    if any(distance(cell, cut[-1]) <= 3 + len(cut) // 2 for cell in ashore):
        return False
    # A pickup may change the pace on the way, so the margin grows with time.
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
