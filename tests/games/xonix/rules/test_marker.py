"""Steering on land, the wait before a life, even motion, and what a touch is."""

import itertools

import pytest

from arcade.games.xonix.field import (
    DOWN,
    LAND,
    LEFT,
    RIGHT,
    STILL,
    UP,
    UP_LEFT,
    Box,
    at,
    filled,
    open_sea,
)
from arcade.games.xonix.rules import levels, play
from arcade.games.xonix.rules.enemies import KINDS
from arcade.games.xonix.rules.state import Advance, Enemy, Nudge, Phase, Setup, Steer, Stop
from tests.games.xonix.fields import FAR_RIGHT, changed, game_with, rest, step, walk

LEFT_BANK = filled(open_sea(80, 44), [Box(2, 2, 20, 42)], LAND)


@pytest.mark.parametrize("move", [Stop(), Steer(RIGHT)])
def test_space_or_the_opposite_key_stops_a_run(move):
    game = rest(step(walk(game_with(FAR_RIGHT), LEFT, 5), move), 9)
    assert (game.marker.cell, game.marker.heading) == ((35, 0), STILL)
    assert walk(game, RIGHT, 3).marker.cell == (38, 0)


def test_there_is_no_stopping_at_sea():
    game = step(walk(game_with(FAR_RIGHT), DOWN, 5), Stop())
    assert rest(step(game, Nudge(LEFT)), 2).marker.cell == (37, 6)


def test_a_run_stops_at_the_shore_and_the_next_press_sets_sail():
    game = walk(game_with(FAR_RIGHT, field=LEFT_BANK, marker=(3, 20)), RIGHT, 30)
    assert (game.marker.cell, game.marker.trail) == ((19, 20), ())
    assert walk(game, RIGHT, 3).marker.trail == ((20, 20), (21, 20), (22, 20))


@pytest.mark.parametrize("lane", [0, 1])
def test_one_press_leaves_from_either_lane_of_the_border(lane):
    assert walk(game_with(FAR_RIGHT, marker=(9, lane)), DOWN, 6).marker.cell == (9, lane + 6)


def test_a_turn_toward_the_sea_sets_sail_from_a_run_along_the_shore():
    game = walk(game_with(FAR_RIGHT, field=LEFT_BANK, marker=(19, 3)), DOWN, 5, RIGHT, 2)
    assert game.marker.trail == ((20, 8), (21, 8))


def test_a_nudge_goes_one_cell():
    game = game_with(FAR_RIGHT)
    for way, cell in [(LEFT, (39, 0)), (DOWN, (39, 1)), (RIGHT, (40, 1)), (LEFT, (39, 1))]:
        game = rest(step(game, Nudge(way)), 5)
        assert game.marker.cell == cell


def test_a_press_in_the_direction_of_travel_delays_no_turn():
    game = step(walk(game_with(FAR_RIGHT), DOWN, 5), Steer(DOWN), Steer(LEFT))
    assert game.marker.cell == (39, 5)


def test_while_a_life_waits_only_the_sea_moves():
    start = levels.new_game(Setup(1, "arcade", land_enemies=True), 7)
    start = changed(start, field=filled(start.field, [Box(2, 2, 78, 6)], LAND))
    game = rest(start, 601)
    assert (game.phase, game.clock, game.field, game.pickups) == (Phase.READY, 0, start.field, ())
    moved = [old != new for old, new in zip(start.enemies, game.enemies, strict=True)]
    assert moved == [KINDS[enemy.kind].at_sea for enemy in game.enemies]


@pytest.mark.parametrize(("mode", "level"), [("classic", 1), ("arcade", 1), ("arcade", 7)])
def test_each_enemy_steps_at_one_even_interval_and_no_advance_is_idle(mode, level):
    game, times = step(levels.new_game(Setup(3, mode), level), Steer(LEFT)), {}
    for _ in range(150):
        before, game = game, play.apply(game, Advance())
        assert (before.marker.cell, before.enemies) != (game.marker.cell, game.enemies)
        for index, (old, new) in enumerate(zip(before.enemies, game.enemies, strict=True)):
            times.setdefault(index, []).extend([game.beat] * (old.cell != new.cell))
    for beats in times.values():
        assert len({later - sooner for sooner, later in itertools.pairwise(beats)}) == 1


@pytest.mark.parametrize(
    "refuge", [(40, 0), (0, 20), (79, 21), (9, 43), (0, 0), (79, 0), (0, 43), (79, 43)]
)
def test_the_outer_lane_is_no_refuge_from_a_crawler(refuge):
    crawler = Enemy("crawler", (40, 42), RIGHT)
    game = rest(game_with(FAR_RIGHT, crawler, mode="arcade", marker=refuge), 500)
    assert game.marker.crash.why == "A crawler hit you."


@pytest.mark.parametrize("kind", ["biter", "hunter"])
def test_a_swimmer_kills_in_both_halves_of_its_character_but_never_on_land(kind):
    enemy = Enemy(kind, (40, 7), UP_LEFT, mood="asleep", until=10**6)
    frozen = {"mode": "arcade", "effects": (("freeze", 10**6),)}
    assert walk(game_with(enemy, **frozen), DOWN, 9).marker.crash.cell == (40, 6)
    field = filled(open_sea(80, 44), [Box(2, 2, 78, 7)], LAND)
    game = walk(game_with(enemy, field=field, marker=(37, 6), **frozen), RIGHT, 6)
    assert (game.marker.crash, game.marker.cell, at(game.field, game.marker.cell)) == (
        None,
        (43, 6),
        LAND,
    )


def test_each_level_leaves_its_result():
    game = walk(game_with(FAR_RIGHT), DOWN, 9, RIGHT, 2, UP, 2, LEFT, 2)
    game = step(play.apply(game, Advance()), Nudge(UP))
    game = changed(game, marker=(70, 0))
    game = play.apply(walk(game, DOWN, 42), Advance())
    assert game.history == ((1, 90, 2, 1, game.score),)
