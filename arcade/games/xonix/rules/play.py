"""Xonix, move by move. In an instant the marker steps, a landing is settled, and enemies step."""

from dataclasses import fields
from operator import attrgetter, or_
from typing import Any

from arcade.kit.memory import NO_MEMORY, Memory
from arcade.play.rules import Outcome, Rules

from .. import harm, scoring, timing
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
from ..moves import Advance, Move, Nudge, Steer, Stop
from ..options import XonixOptions
from . import levels, marker, pickups, progress, runs
from .capture import capture
from .enemies import KINDS
from .modes import mode_of
from .state import ROWS_OF_WORDS, Enemy, Phase, Setup, Turn, Xonix

_FIRE_PACE = 3  # half cells to each of the marker's cells
_values = attrgetter(*(field.name for field in fields(Xonix)))


def start(options: XonixOptions, seed: int, memory: Memory = NO_MEMORY) -> Xonix:
    if options.mode == "campaign":
        return runs.start(options.level or "1", seed, memory, options.reverse == "deadly")
    columns, rows = options.size
    setup = Setup(
        seed,
        options.mode,
        width=columns,
        height=2 * (rows - ROWS_OF_WORDS),
        speed=options.speed,
        land_enemies=options.land_enemies,
        deadly_reverse=options.reverse == "deadly",
    )
    return levels.new_game(setup)


def copied(game: Xonix) -> Xonix:
    return Xonix(*_values(game))  # Several times as fast as `copy`, which replays would feel.


def apply(before: Xonix, move: Move) -> Xonix:
    """The state after a move. One that cannot act, such as a stop at sea, does nothing."""
    game = copied(before)
    game.awards = ()
    match move:
        case Advance() if game.phase is Phase.CRASHED:
            levels.next_life(game)
        case Advance() if game.phase is Phase.CLEARED:
            levels.next_level(game)
        case Advance() if not game.is_over:
            _advance(game)
        case Steer(heading):
            marker.queue(game, Turn(heading))
        case Nudge(heading):
            marker.queue(game, Turn(heading, one_cell=True))
        case Stop():
            marker.stop(game)
    return game


def summary(game: Xonix) -> str:
    return runs.summary(game) if game.setup.plan else f"level {game.level}, {game.percent}%"


def outcome(game: Xonix) -> Outcome:
    if game.setup.plan:
        return runs.outcome(game)
    return Outcome(
        game.score,
        summary(game).capitalize(),
        [("Cuts", f"{game.cuts:,}"), ("Biggest cut", f"{game.biggest_cut}%")],
        {"level": game.level, "cuts": game.cuts, "biggest_cut": game.biggest_cut},
        reached=f"level {game.level}",
    )


def _advance(game: Xonix) -> None:
    phase, ticks = game.phase, timing.ticks_to_next_step(game)
    game.beat += ticks
    marker_steps = timing.is_due(game, timing.marker_interval(game))
    if phase is Phase.PLAYING:
        _pass_time(game, ticks)
    if marker_steps:
        _move_marker(game)
    if game.phase is phase:
        _move_enemies(game)
    script = mode_of(game).script
    if game.phase is Phase.PLAYING and timing.is_due(game, script.interval):
        script.step(game)


def _pass_time(game: Xonix, ticks: int) -> None:
    game.clock += ticks
    if mode_of(game).pickups:
        pickups.age(game, game.clock - ticks)
    if game.setup.land_enemies:
        levels.reinforce(game)


def _move_marker(game: Xonix) -> None:
    turn = marker.take_turn(game)
    if turn and game.trail and game.setup.deadly_reverse and marker.is_reversal(game, turn):
        harm.crash(game, game.marker, "You turned back on your trail.")
        return
    # A turn always moves it, or the next could lead back onto the trail.
    for way in [game.heading] if turn else mode_of(game).script.ways(game):
        if game.phase is Phase.PLAYING:
            _step_marker(game, way, turn)


def _step_marker(game: Xonix, way: Heading, turn: Turn | None) -> None:
    ahead = toward(game.marker, way)
    ground = at(game.field, ahead)
    if way == STILL or ground not in PASSABLE:
        # Against a wall at sea it keeps its heading, so that turning back is still ignored.
        game.heading = game.heading if game.trail else STILL
        return
    game.marker = ahead
    if ground == TRAIL:
        harm.crash(game, ahead, "You crossed your own trail.")
        return
    if ground == SEA:
        game.field = marked(game.field, [ahead], TRAIL)
        game.trail += (ahead,)
        _spread_fire(game)
    elif game.trail:
        land(game)
    else:
        marker.brake(game, turn)
    for enemy in game.enemies:
        if _covers_marker(game, enemy):
            _run_into(game, enemy)
    for pickup in game.pickups:
        if distance(pickup.cell, ahead) <= 1 or at(game.field, pickup.cell) == LAND:
            pickups.take(game, pickup)


def _covers_marker(game: Xonix, enemy: Enemy) -> bool:
    near = abs(enemy.cell[0] - game.marker[0]) <= 1  # Few are, and this test is quick.
    return near and game.marker in KINDS[enemy.kind].body(enemy, game.field)


def land(game: Xonix) -> None:
    """End a cut."""
    afloat = [enemy for enemy in game.enemies if KINDS[enemy.kind].at_sea]
    mode, trail = mode_of(game), game.trail
    holders = [*(enemy.cell for enemy in afloat), *mode.script.holders(game)]
    game.field = capture(game.field, holders, mode.pocket)
    game.trail, game.heading, game.burnt = (), STILL, None
    gained = count(game.field, LAND) - game.won
    game.won += gained
    game.cuts += 1
    game.biggest_cut = max(game.biggest_cut, 100 * gained // game.first_sea)
    scoring.cut(game, _first_won(game))
    for enemy in afloat:
        if at(game.field, enemy.cell) == LAND:
            _pop(game, enemy)
    game.phase = mode.script.land(game, trail)
    if game.phase is Phase.CLEARED:
        scoring.cleared(game)


def _first_won(game: Xonix) -> int:
    """Note the land, and say how many of its cells have never been land before."""
    before = game.ever_won
    game.ever_won = tuple(map(or_, before, land_bits(game.field)))
    return sum(map(int.bit_count, game.ever_won)) - sum(map(int.bit_count, before))


def _run_into(game: Xonix, enemy: Enemy) -> None:
    if not pickups.at_work(game).shields:
        harm.crash(game, game.marker, f"You ran into a {enemy.kind}.")
    elif KINDS[enemy.kind].at_sea:
        _pop(game, enemy)


def _pop(game: Xonix, enemy: Enemy) -> None:
    game.enemies = tuple(other for other in game.enemies if other is not enemy)
    scoring.popped(game, enemy.cell)


def _spread_fire(game: Xonix) -> None:
    if game.burnt is None:
        return
    game.burnt += _FIRE_PACE
    if pickups.at_work(game).shields:
        game.burnt = None
    elif game.burnt // 2 >= len(game.trail) - 1:
        harm.crash(game, game.marker, "The fire caught up with you.")


def _move_enemies(game: Xonix) -> None:
    enemies = []
    for enemy, interval in zip(game.enemies, timing.enemy_intervals(game), strict=True):
        if timing.is_due(game, interval) and not game.crash:
            enemy = _move_enemy(game, enemy)
        enemies.append(KINDS[enemy.kind].think(enemy, game))
    game.enemies = tuple(enemies)


def _move_enemy(game: Xonix, enemy: Enemy) -> Enemy:
    """One cell, and then what it has touched: so nothing passes through anything."""
    kind = KINDS[enemy.kind]
    moved = kind.move(enemy, game)
    touched = game.marker if _covers_marker(game, moved) else None
    if kind.at_sea and game.trail and not touched:
        touched = _trail_touched(game.field, enemy.cell, moved.cell)
    if touched is None:
        return moved
    if not pickups.at_work(game).shields:
        harm.hit(game, touched, f"A {enemy.kind}", fuse=mode_of(game).fuse)
    if not kind.at_sea:
        return moved
    return enemy if game.crash else kind.rebound(enemy, game)


def _trail_touched(field: Field, start: Cell, end: Cell) -> Cell | None:
    """The trail cell that a move lands on, or cuts diagonally across."""
    if at(field, end) == TRAIL:
        return end
    sides = {cell: at(field, cell) for cell in ((start[0], end[1]), (end[0], start[1]))}
    if SEA in sides.values():
        return None
    return next((cell for cell, ground in sides.items() if ground == TRAIL), None)


def _without_charges(data: Any) -> Any:
    """In version 1 each enemy saved up a charge for its next step."""
    for enemy in data["enemies"]:
        enemy.pop("charge", None)
    return data


RULES = Rules(
    Xonix,
    Move,
    start,
    apply,
    outcome,
    summary,
    migrations=[_without_charges],
    remember=progress.remember,
)
