"""Xonix, move by move, in every mode.

In an instant the marker steps, a landing is settled, enemies step, and then the hazards and the
boss of a level from a file. Each steps whenever the beat is a multiple of its own interval.
"""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter, or_

from ..field import (
    LAND,
    PASSABLE,
    SEA,
    STILL,
    TRAIL,
    Cell,
    Field,
    Heading,
    at,
    count,
    distance,
    land_bits,
    marked,
    toward,
)
from . import bosses, goals, hazards, levels, modes, pickups
from .capture import capture
from .enemies import KINDS, trail_touched
from .marker import crash, hit, is_reversal, queued, stopped, turned, walked
from .modes import mode_of
from .state import IN_PLAY, STEP, Advance, Enemy, Move, Nudge, Phase, Steer, Stop, Turn, Xonix

_FIRE_PACE = 3  # half cells to each of the marker's cells
# With everything slowed or frozen, timers must still run, and a key must find the game up to date.
_LONGEST_WAIT = 2 * STEP
_KIND_AND_MOOD = attrgetter("kind", "mood")


def apply(game: Xonix, move: Move) -> Xonix:
    """The state after a move. One that cannot act, such as a stop at sea, does nothing."""
    if game.awards:
        game = game._replace(awards=())
    match move:
        case Advance() if game.phase in IN_PLAY:
            return _advance(game)
        case Advance() if game.phase is Phase.CRASHED:
            return levels.next_life(game)
        case Advance() if game.phase is Phase.CLEARED:
            return levels.next_level(game)
        case Steer(heading) | Nudge(heading) if game.phase in IN_PLAY:
            turn = Turn(heading, one_cell=isinstance(move, Nudge))
            return game._replace(phase=Phase.PLAYING, marker=queued(game.marker, turn))
        case Stop():
            return game._replace(marker=stopped(game.marker))
    return game


# Time.


def ticks_to_next_step(game: Xonix) -> int:
    """How long the next `Advance` is."""
    return _wait(game, _marker_interval(game), _enemy_intervals(game))


def _wait(game: Xonix, marker_interval: int, enemy_intervals: Sequence[int]) -> int:
    intervals = {marker_interval, STEP if game.setup.plan else 0, *enemy_intervals}
    beat = game.beat
    return min([_LONGEST_WAIT, *[n - beat % n for n in intervals if n]])


def _marker_interval(game: Xonix) -> int:
    """Ticks from one of the marker's steps to the next; 0 while it stands."""
    if game.marker.heading == STILL and not game.marker.turns:
        return 0
    return STEP * 100 // pickups.at_work(game).marker_pace


def _enemy_intervals(game: Xonix) -> Sequence[int]:
    """The same for each enemy. Those on land stand while a life waits for its first key."""
    ball_pace, percent = mode_of(game).ball_pace(game.level), pickups.at_work(game).enemy_pace
    tempers = tuple(map(_KIND_AND_MOOD, game.enemies))
    return _intervals(tempers, ball_pace, percent, game.phase is Phase.READY)


@lru_cache(maxsize=8)
def _intervals(
    tempers: tuple[tuple[str, str], ...], ball_pace: int, percent: int, is_ready: bool
) -> Sequence[int]:
    intervals = []
    for name, mood in tempers:
        kind = KINDS[name]
        pace = 0 if is_ready and not kind.at_sea else kind.pace(mood, ball_pace) * percent
        intervals.append(pace and STEP * 100 * 100 // pace)
    return intervals


def _advance(before: Xonix) -> Xonix:
    marker_interval, intervals = _marker_interval(before), _enemy_intervals(before)
    game = _pass_time(before, _wait(before, marker_interval, intervals))
    if marker_interval and game.beat % marker_interval == 0:
        game = _move_marker(game)
    if game.phase is before.phase:
        if game.enemies is not before.enemies or game.effects is not before.effects:
            intervals = _enemy_intervals(game)
        game = _move_enemies(game, intervals)
    if game.setup.plan and game.beat % STEP == 0 and game.phase is Phase.PLAYING:
        game = _move_hazards(game)
    return game


def _pass_time(game: Xonix, ticks: int) -> Xonix:
    if game.phase is Phase.READY:
        return game.but(beat=game.beat + ticks)
    game = game.but(beat=game.beat + ticks, clock=game.clock + ticks)
    if mode_of(game).pickups:
        game = pickups.age(game, game.clock - ticks)
    return levels.reinforce(game) if game.setup.land_enemies else game


# The marker.


def _move_marker(game: Xonix) -> Xonix:
    if game.marker.turns:
        return _take_turn(game)
    marker = game.marker
    if not marker.trail:
        return _step_marker(game, marker.heading)
    for way in hazards.ways(game, marker.cell, marker.heading, game.steps):
        if game.phase is Phase.PLAYING:
            game = _step_marker(game, way)
    return game


def _take_turn(game: Xonix) -> Xonix:
    """A turn moves it whatever the current, or the next could lead back onto the trail."""
    turn, marker = game.marker.turns[0], turned(game.marker)
    game = game._replace(marker=marker)
    if marker.trail and game.setup.deadly_reverse and is_reversal(marker, turn):
        return crash(game, marker.cell, "You turned back on your trail.")
    return _step_marker(game, marker.heading, turn)


def _step_marker(game: Xonix, way: Heading, turn: Turn | None = None) -> Xonix:
    marker = game.marker
    ahead = toward(marker.cell, way)
    ground = at(game.field, ahead)
    if way == STILL or ground not in PASSABLE:
        # Against a wall at sea it keeps its heading, so that turning back is still ignored.
        return game if marker.trail else game._replace(marker=marker._replace(heading=STILL))
    if ground == TRAIL:
        game = game._replace(marker=marker._replace(cell=ahead))
        return crash(game, ahead, "You crossed your own trail.")
    if ground == SEA:
        marker = marker._replace(cell=ahead, trail=(*marker.trail, ahead))
        game = _spread_fire(game.but(marker=marker, field=marked(game.field, [ahead], TRAIL)))
    elif marker.trail:
        game = land(game._replace(marker=marker._replace(cell=ahead)))
    else:
        game = game.but(marker=walked(marker, ahead, game.field, turn))
    for enemy in game.enemies:
        if _covers(enemy, ahead, game.field):
            game = _run_into(game, enemy)
    for pickup in game.pickups:
        if distance(pickup.cell, ahead) <= 1 or at(game.field, pickup.cell) == LAND:
            game = pickups.take(game, pickup)
    return game


def _covers(enemy: Enemy, cell: Cell, field: Field) -> bool:
    near = abs(enemy.cell[0] - cell[0]) <= 1  # Few are, and this test is quick.
    return near and cell in KINDS[enemy.kind].body(enemy, field)


def _run_into(game: Xonix, enemy: Enemy) -> Xonix:
    if not pickups.at_work(game).shields:
        return crash(game, game.marker.cell, f"You ran into a {enemy.kind}.")
    return _pop(game, enemy) if KINDS[enemy.kind].at_sea else game


def _pop(game: Xonix, enemy: Enemy) -> Xonix:
    others = tuple(other for other in game.enemies if other is not enemy)
    return modes.pay_for_pop(game._replace(enemies=others), enemy.cell)


def _spread_fire(game: Xonix) -> Xonix:
    marker = game.marker
    if marker.burnt is None:
        return game
    if pickups.at_work(game).shields:
        return game._replace(marker=marker._replace(burnt=None))
    burnt = marker.burnt + _FIRE_PACE
    game = game._replace(marker=marker._replace(burnt=burnt))
    if burnt // 2 >= len(marker.trail) - 1:
        return crash(game, marker.cell, "The fire caught up with you.")
    return game


# A cut.


def land(game: Xonix) -> Xonix:
    """End a cut, and with it the level if its goals are met."""
    trail = game.marker.trail
    game = hazards.take_enclosed(_win_sea(game))
    game = goals.measure(bosses.settle_cut(game, trail))
    if goals.progress(game) < 1:
        return game
    if game.setup.plan:
        return game._replace(phase=Phase.WON)
    return modes.pay_for_level(game._replace(phase=Phase.CLEARED))


def _win_sea(before: Xonix) -> Xonix:
    afloat = [enemy for enemy in before.enemies if KINDS[enemy.kind].at_sea]
    holders = [*(enemy.cell for enemy in afloat), *bosses.holders(before)]
    field = capture(before.field, holders, mode_of(before).pocket)
    won = count(field, LAND)
    game = before._replace(
        field=field,
        won=won,
        ever_won=tuple(map(or_, before.ever_won, land_bits(field))),
        marker=before.marker._replace(trail=(), heading=STILL, burnt=None),
        cuts=before.cuts + 1,
        biggest_cut=max(before.biggest_cut, 100 * (won - before.won) // before.first_sea),
    )
    game = modes.pay_for_cut(game, _cells_ever_won(game) - _cells_ever_won(before))
    for enemy in afloat:
        if at(field, enemy.cell) == LAND:
            game = _pop(game, enemy)
    return game


def _cells_ever_won(game: Xonix) -> int:
    return sum(map(int.bit_count, game.ever_won))


# All else that moves.


def _move_enemies(game: Xonix, intervals: Sequence[int]) -> Xonix:
    enemies, beat = [], game.beat
    for enemy, interval in zip(game.enemies, intervals, strict=True):
        if interval and beat % interval == 0 and not game.marker.crash:
            game, enemy = _move_enemy(game, enemy)
        enemies.append(KINDS[enemy.kind].think(enemy, game))
    moved = tuple(enemies)
    return game if moved == game.enemies else game.but(enemies=moved)


def _move_enemy(game: Xonix, enemy: Enemy) -> tuple[Xonix, Enemy]:
    """One cell, and then what it has touched: so nothing passes through anything."""
    kind, marker = KINDS[enemy.kind], game.marker
    moved = kind.move(enemy, game)
    if bite := kind.bite(enemy, moved, game):
        game = game._replace(field=marked(game.field, bite, SEA), won=game.won - len(bite))
    touched = marker.cell if _covers(moved, marker.cell, game.field) else None
    if kind.at_sea and marker.trail and not touched:
        touched = trail_touched(game.field, enemy.cell, moved.cell)
    if touched is None:
        return game, moved
    if not pickups.at_work(game).shields:
        game = hit(game, touched, f"A {enemy.kind}", fuse=mode_of(game).fuse)
    if not kind.at_sea:
        return game, moved
    return game, enemy if game.marker.crash else kind.rebound(enemy, game)


def _move_hazards(before: Xonix) -> Xonix:
    game = hazards.turn_tide(before.but(steps=before.steps + 1))
    game = hazards.step_strikes(bosses.step(hazards.aim_turrets(game)))
    return game if game.won == before.won else goals.measure(game)
