import pytest

from arcade.games.xonix.field import (
    DOWN,
    DOWN_RIGHT,
    LAND,
    LEFT,
    RIGHT,
    SEA,
    STILL,
    TRAIL,
    UP,
    UP_LEFT,
    Box,
    count,
    filled,
    marked,
    open_sea,
)
from arcade.games.xonix.rules import levels, play
from arcade.games.xonix.rules.state import STEP, Advance, Enemy, Phase, Setup, Steer
from tests.games.xonix.fields import FAR_RIGHT, changed, game_with, rest, step, walk


def test_the_first_level():
    game = levels.new_game(Setup(1))
    assert (len(game.field[0]), len(game.field), game.first_sea) == (80, 44, 76 * 40)
    assert (game.marker.cell, game.marker.lives, len(game.enemies)) == ((40, 0), 3, 3)


@pytest.mark.parametrize(("level", "balls"), [(2, 4), (10, 12), (30, 12)])
def test_each_level_adds_a_ball(level, balls):
    assert len(levels.new_game(Setup(1), level).enemies) == balls


def test_a_step_leaves_the_old_state_alone():
    game = levels.new_game(Setup(1))
    rest(step(game, Steer(DOWN)), 10)
    assert game == levels.new_game(Setup(1))


def test_a_cut_wins_the_side_without_a_ball_and_the_marker_stops():
    game = walk(game_with(FAR_RIGHT), DOWN, 60)
    assert (game.marker.cell, game.marker.heading, game.marker.trail) == ((40, 42), STILL, ())
    assert (game.won, game.percent) == (39 * 40, 51)


def test_on_land_the_marker_keeps_going_to_the_edge():
    assert walk(game_with(FAR_RIGHT), LEFT, 60).marker.cell == (0, 0)


def test_balls_move_a_little_slower_than_the_marker():
    ball = walk(game_with(Enemy("ball", (5, 5), DOWN_RIGHT)), LEFT, 20).enemies[0]
    assert ball.cell == (23, 23)


@pytest.mark.parametrize(("columns", "phase"), [(56, Phase.PLAYING), (57, Phase.CLEARED)])
def test_three_quarters_in_whole_cells_clear_a_level(columns, phase):
    game = walk(game_with(FAR_RIGHT, marker=(columns + 1, 0)), DOWN, 42)
    assert (game.won, game.phase) == (columns * 40, phase)


def test_one_cell_short_is_not_enough():
    field = filled(open_sea(80, 44), [Box(2, 2, 58, 42), Box(58, 4, 59, 42)], LAND)
    game = walk(game_with(FAR_RIGHT, field=field, marker=(57, 3)), RIGHT, 1, DOWN, 1)
    assert (game.won, game.percent, game.phase) == (2279, 74, Phase.PLAYING)


def test_a_big_cut_pays_more_than_its_halves_and_speed_scales_points():
    def score(column, **setup):
        return walk(game_with(FAR_RIGHT, marker=(column + 1, 0), **setup), DOWN, 42).score

    assert score(40) > 2.5 * score(20)
    assert score(40, speed=1) == score(40) // 5
    assert score(70) > score(57) + 2000


@pytest.mark.parametrize(
    ("enemy", "legs", "where", "why"),
    [
        (Enemy("ball", (31, 1 + 13), (1, -1)), (DOWN, 30), (40, 5), "hit your trail"),
        (Enemy("ball", (40, 9), UP_LEFT, mood="asleep"), (DOWN, 30), (40, 9), "ran into a ball"),
        (Enemy("ball", (33, 14), (1, -1)), (DOWN, 30), (40, 7), "ball hit you."),
        (FAR_RIGHT, (DOWN, 9, RIGHT, 2, UP, 2, LEFT, 2), (40, 7), "your own trail"),
        (
            Enemy("roamer", (45, 0), UP_LEFT, mood="asleep"),
            (RIGHT, 9),
            (45, 0),
            "ran into a roamer",
        ),
        (Enemy("roamer", (41, 1), UP_LEFT), (UP, 2), (40, 0), "roamer hit you"),
    ],
)
def test_ways_to_lose_a_life(enemy, legs, where, why):
    game = walk(game_with(enemy), *legs)
    assert (game.phase, game.marker.lives, game.marker.crash.cell) == (Phase.CRASHED, 2, where)
    assert why in game.marker.crash.why


def test_a_ball_cannot_cut_diagonally_across_the_trail():
    trail = ((11, 10), (10, 11))
    game = game_with(Enemy("ball", (10, 10), DOWN_RIGHT), trail=trail)
    game = changed(game, field=marked(game.field, trail, TRAIL))
    assert rest(game, 2).marker.crash.cell in trail


def test_landing_is_settled_before_enemies_move():
    game = walk(game_with(FAR_RIGHT), DOWN, 41)
    game = changed(game, enemies=(Enemy("ball", (41, 20), UP_LEFT),))
    game = changed(game, beat=111 * STEP - 1)  # The marker and the ball step in the same instant.
    game = step(game)
    assert (game.marker.lives, game.enemies[0].cell) == (3, (42, 19))


def test_after_a_crash_the_trail_is_gone_and_all_waits():
    roamer = Enemy("roamer", (3, 43), UP_LEFT)
    crashed = walk(game_with(FAR_RIGHT, roamer), DOWN, 9, RIGHT, 2, UP, 2, LEFT, 2)
    game = play.apply(crashed, Advance())
    assert (game.phase, game.marker.cell, count(game.field, SEA)) == (Phase.READY, (40, 0), 3040)
    assert [enemy.cell for enemy in game.enemies] == [FAR_RIGHT.cell, (40, 43)]


def test_the_last_life_ends_the_game():
    assert walk(game_with(lives=1), DOWN, 9, RIGHT, 2, UP, 2, LEFT, 2).phase is Phase.OVER


@pytest.mark.parametrize(("deadly", "lives", "marker"), [(False, 3, (40, 6)), (True, 2, (40, 5))])
def test_reversing_at_sea(deadly, lives, marker):
    game = walk(game_with(FAR_RIGHT, deadly_reverse=deadly), DOWN, 5, UP, 1)
    assert (game.marker.lives, game.marker.cell) == (lives, marker)


@pytest.mark.parametrize(("speed", "steps"), [(5, 1800), (1, 900)])
def test_one_more_land_enemy_every_90_seconds(speed, steps):
    game = game_with(
        Enemy("roamer", (40, 43), UP_LEFT, mood="asleep"), land_enemies=True, speed=speed
    )
    game = rest(game, steps - 2)
    assert len(game.enemies) == 1
    assert len(rest(game, 2).enemies) == 2


def test_enemies_are_scaled_to_the_area():
    assert len(levels.new_game(Setup(1, width=160, height=88)).enemies) == 12
