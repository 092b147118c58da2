import pytest

from arcade.games.xonix.field import (
    DOWN,
    LAND,
    LEFT,
    RIGHT,
    ROCK,
    SEA,
    UP,
    UP_LEFT,
    UP_RIGHT,
    Box,
    around,
    count,
    filled,
    open_sea,
)
from arcade.games.xonix.rules import levels, pickups
from arcade.games.xonix.rules.modes import MODES
from arcade.games.xonix.rules.state import SECOND, STEP, Enemy, Phase, Pickup, Setup
from tests.games.xonix.fields import FAR_RIGHT, changed, game_with, rest, step, walk

LEFT_BANK = filled(open_sea(80, 44), [Box(2, 2, 20, 42)], LAND)


def arcade(*enemies, **changes):
    return game_with(*enemies, mode="arcade", **changes)


def lit(game, at):
    """One step on, with a ball that strikes the trail at this row."""
    game = changed(game, enemies=(FAR_RIGHT, Enemy("ball", (41, at + 1), UP_LEFT)))
    game = changed(game, beat=37 * STEP - 1)  # The marker and the ball step in the same instant.
    return step(game)


def test_new_enemies_come_one_at_a_time():
    first = {}
    for level in range(1, 12):
        for enemy in levels.new_game(Setup(1, "arcade"), level).enemies:
            first.setdefault(enemy.kind, level)
    assert first == {"ball": 1, "biter": 3, "crawler": 5, "hunter": 7}


def test_balls_start_slower_than_in_classic_and_speed_up():
    pace = MODES["arcade"].ball_pace
    assert pace(1) < pace(5) < MODES["classic"].ball_pace(1) < pace(12)


def test_some_levels_have_islands_that_count_for_nothing():
    plain, dotted = (levels.new_game(Setup(1, "arcade"), level) for level in (1, 2))
    assert dotted.first_sea == count(dotted.field, SEA) < plain.first_sea
    assert dotted.percent == 0


def test_a_fuse_runs_at_one_and_a_half_times_your_speed():
    game = lit(walk(arcade(FAR_RIGHT), DOWN, 11), at=2)
    assert (game.marker.lives, game.marker.burnt, game.enemies[1].heading) == (3, 0, UP_RIGHT)
    game = rest(game, 40)
    assert (game.marker.crash.why, game.marker.cell) == ("The fire caught up with you.", (40, 32))


def test_landing_before_the_fire_keeps_the_cut():
    game = rest(lit(walk(arcade(FAR_RIGHT), DOWN, 30), at=2), 20)
    assert (game.marker.lives, game.percent, game.marker.burnt) == (3, 51, None)


def test_a_direct_hit_still_kills():
    assert lit(walk(arcade(FAR_RIGHT), DOWN, 11), at=12).marker.crash.why == "A ball hit you."


def test_a_biter_takes_land_but_never_the_border():
    game = rest(arcade(Enemy("biter", (22, 5), UP_LEFT), field=LEFT_BANK), 2000)
    assert game.won == count(game.field, LAND) == game.first_sea - count(game.field, SEA) < 18 * 40
    assert count(game.field, ROCK) == 80 * 44 - 3040


def test_recaptured_cells_score_nothing():
    game = walk(arcade(FAR_RIGHT, marker=(10, 0)), DOWN, 42)
    score = game.score
    game = changed(game, field=open_sea(80, 44), won=0)
    game = walk(game, UP, 41)
    assert (game.won, game.score) == (360, score)


@pytest.mark.parametrize("start", [(40, 42), (5, 20)], ids=["on the shore", "inland"])
def test_a_crawler_finds_the_shore_and_goes_all_round_it(start):
    crawler, visited = Enemy("crawler", start, RIGHT), set()
    game = arcade(FAR_RIGHT, crawler, field=LEFT_BANK, marker=(8, 8))
    game = rest(game, 60)
    for _ in range(420):
        game = step(game)
        visited.add(game.enemies[1].cell)
    assert all(SEA in around(game.field, cell) for cell in visited)
    assert len(visited) == 2 * (58 + 40) + 4


def test_a_hunter_gives_warning_and_then_dashes():
    game = walk(arcade(Enemy("hunter", (60, 12), UP_RIGHT)), DOWN, 3)
    place = game.enemies[0].cell
    game = rest(game, 15)
    assert (game.enemies[0].mood, game.enemies[0].cell) == ("aiming", place)
    game = rest(game, 8)
    assert game.enemies[0].mood == "dashing"
    assert game.enemies[0].cell[0] <= place[0] - 8


@pytest.mark.parametrize("cell", [(40, 9), (10, 10)], ids=["touched", "enclosed"])
def test_a_pickup_is_won(cell):
    game = walk(arcade(FAR_RIGHT, pickups=(Pickup("life", cell, 9 * SECOND),)), DOWN, 42)
    assert (game.marker.lives, game.pickups) == (4, ())


def test_pickups_come_and_fade():
    game = rest(arcade(FAR_RIGHT), 140)
    (first,) = game.pickups
    assert first not in rest(game, pickups.LIFETIME // 100).pickups


@pytest.mark.parametrize(("effect", "moves"), [("slow", 5), ("freeze", 0), ("speed", 7), ("", 10)])
def test_effects_on_a_balls_pace_against_the_markers(effect, moves):
    effects = ((effect, 9 * SECOND),) if effect else ()
    game = walk(arcade(Enemy("ball", (60, 30), UP_LEFT), effects=effects), LEFT, 20)
    assert (game.marker.cell, game.enemies[0].cell) == ((20, 0), (60 - moves, 30 - moves))


def test_an_effect_runs_out():
    assert rest(arcade(FAR_RIGHT, effects=(("slow", SECOND),)), 20).effects == ()


def test_a_shield_turns_a_ball_away_and_pops_one_that_is_rammed():
    shielded = arcade(FAR_RIGHT, effects=(("shield", 9 * SECOND),))
    game = lit(walk(shielded, DOWN, 11), at=12)
    assert (game.marker.lives, game.marker.burnt) == (3, None)
    game = changed(game, enemies=(FAR_RIGHT, Enemy("ball", (40, 13), UP_LEFT)))
    game = step(game)
    assert (game.marker.lives, len(game.enemies), game.score) == (3, 1, 1000)


@pytest.mark.parametrize(("pause", "combo"), [(0, 2), (60, 1)])
def test_quick_cuts_build_a_combo(pause, combo):
    game = walk(rest(walk(arcade(FAR_RIGHT, marker=(5, 0)), DOWN, 42), pause), RIGHT, 4, UP, 41)
    assert game.combo == combo
    assert game.awards[0].points == combo * (160 + 10 * 160**2 // 3040)


@pytest.mark.parametrize(("mode", "balls"), [("arcade", 1), ("classic", 2)])
def test_a_ball_in_a_tiny_pocket_pops(mode, balls):
    cornered = Enemy("ball", (3, 3), UP_LEFT, mood="asleep")
    game = walk(game_with(FAR_RIGHT, cornered, mode=mode, marker=(7, 0)), DOWN, 7, LEFT, 6)
    assert len(game.enemies) == balls


def test_a_level_ends_with_its_sums_and_speed_pays():
    def cleared(clock):
        return walk(arcade(FAR_RIGHT, marker=(70, 0), clock=clock), DOWN, 42)

    quick, slow = cleared(0), cleared(100 * SECOND)
    assert quick.phase is Phase.CLEARED
    assert sum(award.points for award in quick.sums) == quick.score == slow.score + 50 * 58
