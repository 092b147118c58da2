"""One step of Xonix: the marker moves, a landing is settled, then each enemy moves."""

from dataclasses import fields
from operator import attrgetter, or_

from . import levels, pickups, scoring
from .capture import capture
from .enemies import KINDS
from .field import (
    LAND,
    OUTSIDE,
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
    reversed_heading,
    toward,
)
from .modes import MODES
from .state import STEP, TARGET_PERCENT, Crash, Enemy, Phase, Xonix

_FIRE_PACE = 3  # half cells to each of the marker's cells
_values = attrgetter(*(field.name for field in fields(Xonix)))


def step(before: Xonix, turn: Heading | None) -> Xonix:
    """The next state. A crash or a cleared level takes one step to put behind."""
    game = Xonix(*_values(before))
    game.awards = ()
    if game.phase is Phase.CRASHED:
        levels.next_life(game)
    elif game.phase is Phase.CLEARED:
        levels.next_level(game)
    elif game.phase is Phase.PLAYING or (game.phase is Phase.READY and turn):
        game.phase = Phase.PLAYING
        _steer(game, turn)
        for part in (_pass_time, _move_marker, _spread_fire, _move_enemies):
            if game.phase is Phase.PLAYING:
                part(game)
    return game


def step_length(game: Xonix) -> int:
    """On the clock. A faster marker takes shorter steps, so it still turns at every cell."""
    return STEP * 100 // pickups.at_work(game).marker_pace


def _steer(game: Xonix, turn: Heading | None) -> None:
    if turn and not (game.trail and turn == reversed_heading(game.heading)):
        game.heading = turn
    elif turn and game.setup.deadly_reverse:
        _crash(game, game.marker, "You turned back on your trail.")


def _pass_time(game: Xonix) -> None:
    since, game.clock = game.clock, game.clock + step_length(game)
    if MODES[game.setup.mode].pickups:
        pickups.age(game, since)
    if game.setup.land_enemies:
        levels.reinforce(game)


def _move_marker(game: Xonix) -> None:
    if game.heading == STILL:
        return
    ahead = toward(game.marker, game.heading)
    ground = at(game.field, ahead)
    if ground == OUTSIDE:
        game.heading = STILL
        return
    game.marker = ahead
    if ground == TRAIL:
        _crash(game, ahead, "You crossed your own trail.")
        return
    if ground == SEA:
        game.field = marked(game.field, [ahead], TRAIL)
        game.trail += (ahead,)
    elif game.trail:
        _land(game)
    for enemy in game.enemies:
        if enemy.cell == ahead:
            _run_into(game, enemy)
    for pickup in game.pickups:
        if distance(pickup.cell, ahead) <= 1 or at(game.field, pickup.cell) == LAND:
            pickups.take(game, pickup)


def _land(game: Xonix) -> None:
    afloat = [enemy for enemy in game.enemies if KINDS[enemy.kind].at_sea]
    pocket = MODES[game.setup.mode].pocket
    game.field = capture(game.field, (enemy.cell for enemy in afloat), pocket)
    game.trail, game.heading, game.burnt = (), STILL, None
    gained = count(game.field, LAND) - game.won
    game.won += gained
    game.cuts += 1
    game.biggest_cut = max(game.biggest_cut, 100 * gained // game.first_sea)
    scoring.cut(game, _first_won(game))
    for enemy in afloat:
        if at(game.field, enemy.cell) == LAND:
            _pop(game, enemy)
    if game.percent >= TARGET_PERCENT:
        game.phase = Phase.CLEARED
        scoring.cleared(game)


def _first_won(game: Xonix) -> int:
    """Note the land, and say how many of its cells have never been land before."""
    before = game.ever_won
    game.ever_won = tuple(map(or_, before, land_bits(game.field)))
    return sum(map(int.bit_count, game.ever_won)) - sum(map(int.bit_count, before))


def _run_into(game: Xonix, enemy: Enemy) -> None:
    if not pickups.at_work(game).shields:
        _crash(game, game.marker, f"You ran into a {enemy.kind}.")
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
        _crash(game, game.marker, "The fire caught up with you.")


def _move_enemies(game: Xonix) -> None:
    ball_pace = MODES[game.setup.mode].ball_pace(game.level)
    time = step_length(game) * pickups.at_work(game).enemy_pace
    enemies = list(game.enemies)
    for index, enemy in enumerate(enemies):
        kind = KINDS[enemy.kind]
        enemy = kind.think(enemy, game)
        moves, charge = divmod(enemy.charge + kind.pace(enemy, ball_pace) * time // 10_000, STEP)
        enemy = Enemy(*enemy[:3], charge, *enemy[4:])
        for _ in range(moves):
            if game.phase is Phase.PLAYING:
                enemy = _move_enemy(game, enemy)
        enemies[index] = enemy
    game.enemies = tuple(enemies)


def _move_enemy(game: Xonix, enemy: Enemy) -> Enemy:
    """One cell, and then what it has touched: so nothing passes through anything."""
    kind = KINDS[enemy.kind]
    moved = kind.move(enemy, game)
    if kind.at_sea:
        touched = _trail_touched(game.field, enemy.cell, moved.cell) if game.trail else None
    else:
        touched = game.marker if moved.cell == game.marker else None
    if touched is None:
        return moved
    if not pickups.at_work(game).shields:
        _strike(game, enemy, touched)
    if not kind.at_sea:
        return moved
    return kind.rebound(enemy, game) if game.phase is Phase.PLAYING else enemy


def _trail_touched(field: Field, start: Cell, end: Cell) -> Cell | None:
    """The trail cell that a move lands on, or cuts diagonally across."""
    if at(field, end) == TRAIL:
        return end
    sides = {cell: at(field, cell) for cell in ((start[0], end[1]), (end[0], start[1]))}
    if SEA in sides.values():
        return None
    return next((cell for cell, ground in sides.items() if ground == TRAIL), None)


def _strike(game: Xonix, enemy: Enemy, cell: Cell) -> None:
    if cell == game.marker:
        _crash(game, cell, f"A {enemy.kind} hit you.")
    elif MODES[game.setup.mode].fuse:
        game.burnt = max(game.burnt or 0, 2 * game.trail.index(cell))
    else:
        _crash(game, cell, f"A {enemy.kind} hit your trail.")


def _crash(game: Xonix, cell: Cell, why: str) -> None:
    if game.phase is Phase.PLAYING:
        game.lives -= 1
        game.crash = Crash(cell, why)
        game.phase = Phase.CRASHED if game.lives else Phase.OVER
