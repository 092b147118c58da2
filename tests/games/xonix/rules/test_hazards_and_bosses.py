"""Each of the campaign's ideas, on a small map. Balls sleep, so that only the idea is at work."""

import pytest

from arcade.games.xonix.field import DOWN, LAND, LEFT, RIGHT, SEA, UP, WALL, Box, at, count
from arcade.games.xonix.rules import hazards, play
from arcade.games.xonix.rules.bosses import BOSSES, middle
from arcade.games.xonix.rules.level_file import read
from arcade.games.xonix.rules.levels import planned_game
from arcade.games.xonix.rules.state import Advance, Phase, Steer, Thing
from arcade.games.xonix.view.level_looks import POSES
from tests.games.xonix.fields import changed, rest, walk

BALL = {(37, 17): "o"}


def sea(settings="", signs=None, start=4):
    """An open sea with these signs by column and row, the marker at the top, and play begun."""
    rows = [[*"#" * 40], *([*f"#{'.' * 38}#"] for _ in range(18)), [*"#" * 40]]
    for (x, y), sign in {(start, 0): "@", **BALL, **(signs or {})}.items():
        rows[y][x] = sign
    game = planned_game(read("\n".join([settings, *map("".join, rows)]), "test.txt"), 0)
    asleep = tuple(enemy._replace(mood="asleep") for enemy in game.enemies)
    return changed(game, enemies=asleep, phase=Phase.PLAYING)


def corner(game):
    """From the usual start, a cut that wins the top left corner, down to row 10 of the cells."""
    return walk(game, DOWN, 10, LEFT, 7)


def test_a_level_is_won_by_all_its_goals_and_pays_no_points():
    assert corner(sea("goal: beacons", {(2, 2): "*"})).phase is Phase.WON
    game = corner(sea("goal: beacons, 50%", {(2, 2): "*"}))
    assert (game.phase, game.score) == (Phase.PLAYING, 0)
    assert [goal.done for goal in game.goals] == [1, 2]


def test_a_key_need_only_be_touched_but_a_beacon_must_be_enclosed():
    game = corner(sea("", {(4, 2): "a", (4, 3): "*"}))
    assert [thing.taken for thing in game.things] == [True, False]


def test_a_gate_opens_with_the_last_of_its_keys():
    game = corner(sea("", {(2, 2): "a", (2, 7): "a", (20, 10): "A"}))
    assert at(game.field, (40, 20)) == ord("A")
    game = walk(game, DOWN, 8, RIGHT, 7, UP, 8)
    assert at(game.field, (40, 20)) == SEA


def test_a_wall_holds_the_marker_at_sea_and_turning_back_is_ignored():
    game = walk(sea("", {(4, 3): "="}), DOWN, 10, UP, 3)
    assert (game.marker.cell, game.cuts, game.crashes) == ((8, 5), 0, 0)
    assert walk(game, LEFT, 7).cuts == 1
    assert at(game.field, (8, 6)) == WALL


def test_a_turret_warns_before_it_fires_and_hurts_only_at_sea():
    game = rest(sea("reload: 2", {(12, 3): "W", (4, 4): "="}), 42)
    (strike,) = game.strikes
    assert strike.box == (2, 6, 24, 8) and strike.starts - game.steps >= 18
    assert not rest(game, 60).crashes
    waiting = rest(walk(game, DOWN, 7), 60)
    assert waiting.marker.crash.why == "A shot hit you."


def test_a_shot_lights_the_trail():
    game = rest(walk(rest(sea("reload: 2", {(12, 3): "W"}), 50), DOWN, 1), 24)
    assert game.marker.burnt is not None


def test_an_enclosed_turret_is_silent():
    game = corner(sea("reload: 2", {(2, 2): "T"}))
    assert game.things[0].taken
    assert not rest(game, 45).strikes


@pytest.mark.parametrize(
    ("flow", "end"), [(".", (8, 10)), ("v", (8, 14)), ("^", (8, 6)), (">", (12, 10))]
)
def test_a_current_carries_the_marker(flow, end):
    game = walk(sea("", {(x, y): flow for x in range(1, 12) for y in range(1, 12)}), DOWN, 10)
    assert game.marker.cell == end
    assert len(set(game.marker.trail)) == len(game.marker.trail) == end[0] - 8 + end[1] - 1


@pytest.mark.parametrize("steps", [6, 7])
def test_a_turn_into_a_current_always_moves_the_marker(steps):
    game = walk(sea("", {(x, y): "<" for x in range(1, 12) for y in range(1, 12)}), DOWN, steps)
    assert walk(game, RIGHT, 1).marker.cell == (game.marker.cell[0] + 1, game.marker.cell[1])


def test_the_tide_takes_two_cells_of_shore_but_none_underfoot():
    game = corner(sea("tide: 5"))
    assert game.won == 7 * 9
    game = changed(game, marker=(8, 10))
    game = rest(game, 100)
    assert game.won == count(game.field, LAND) == 5 * 7 + 1
    assert at(game.field, game.marker.cell) == LAND


def test_split_is_won_when_each_ball_has_its_own_pond():
    game = sea("goal: split", {(2, 9): "o"})
    assert corner(game).phase is Phase.PLAYING
    assert walk(game, DOWN, 38).phase is Phase.WON


def test_the_dark_hides_what_no_light_and_no_ping_shows():
    def seen(game):
        return [enemy.cell[1] for enemy in hazards.visible(game)]

    game = rest(sea("sight: 8", {(2, 2): "*", (6, 2): "o", (8, 2): "o"}), 20)
    assert seen(game) == [4]
    assert seen(rest(game, 62)) == [4, 4, 34]
    assert seen(corner(game)) == [4, 4]


def test_an_attack_beyond_the_edge_takes_no_land():
    game = corner(sea())
    for box in (Box(-20, 2, -12, 10), Box(2, -20, 10, -12)):
        game = hazards.drown(game, box)
    assert game.won == 63


def lair(boss, start=4):
    return sea(f"boss: {boss}", {(20, 10): "$"}, start)


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_is_drawn_at_its_size_and_signals_every_attack(boss):
    assert {(len(row), len(art)) for art in POSES[boss].values() for row in art} == {
        BOSSES[boss].size
    }
    game, seen = lair(boss), set()
    for _ in range(400):
        game = rest(game, 1)
        for strike in {*game.strikes} - seen:
            assert strike.starts - game.steps >= hazards.WARNING - 1
            seen.add(strike)
    assert len(seen) >= 3 and not game.crashes


@pytest.mark.parametrize("boss", BOSSES)
def test_a_boss_kills_at_sea_and_keeps_its_sea(boss):
    game = lair(boss, start=20)
    game = changed(game, enemies=())
    game = changed(game, boss=game.boss._replace(mood="warning", until=1000))
    assert walk(game, DOWN, 30).marker.crash.why == f"{BOSSES[boss].name} hit you."
    assert walk(game, DOWN, 3, RIGHT, 3, UP, 3).percent == 0


def test_the_crab_is_wounded_by_losing_sea():
    assert corner(lair("crab")).boss.wounds == 5
    assert walk(lair("crab", start=10), DOWN, 38).boss.wounds == 41


def test_the_crab_bursts_out_of_two_pens_and_is_beaten_by_the_third():
    game = lair("crab", start=29)
    game = changed(
        game, boss=game.boss._replace(box=Box(60, 10, 78, 20), mood="warning", until=1000)
    )
    burst = walk(game, DOWN, 38)
    assert (burst.phase, burst.boss.wounds, burst.won) == (Phase.PLAYING, 100, 0)
    game = changed(game, boss=game.boss._replace(wounds=200))
    assert walk(game, DOWN, 38).phase is Phase.WON


def test_an_enclosed_keg_wounds_the_ironclad_and_one_left_alone_takes_land():
    game = lair("ironclad")
    game = changed(game, things=(Thing("k", (4, 4), until=100),))
    assert corner(game).boss.wounds == 1
    game = changed(game, things=(Thing("k", (10, 4), until=50),))
    game = corner(game)
    assert game.boss.wounds == 0 and rest(game, 36).won < game.won


def test_a_cut_across_the_serpent_shortens_it():
    game = lair("serpent")
    assert corner(game).boss.wounds == 0
    game = changed(game, boss=game.boss._replace(body=tuple((x, 6) for x in range(30, 4, -1))))
    cut = corner(game).boss
    assert cut.wounds == 1 and len(cut.body) < 12


@pytest.mark.parametrize(("mood", "wounds"), [("", 0), ("asleep", 1)])
def test_the_kraken_is_wounded_only_by_a_cut_round_it_in_its_sleep(mood, wounds):
    game = lair("kraken", start=14)
    game = changed(game, boss=game.boss._replace(mood=mood, until=1000))
    assert walk(game, DOWN, 4, RIGHT, 24, UP, 4).boss.wounds == 0
    after = walk(game, DOWN, 29, RIGHT, 24, UP, 29)
    assert after.boss.wounds == wounds
    assert (middle(after.boss.box) != middle(game.boss.box)) == bool(wounds)


def test_a_new_life_begins_at_the_start_with_no_attack_under_way():
    game = rest(walk(sea("reload: 2", {(12, 3): "W", (4, 4): "="}), DOWN, 7), 100)
    game = play.apply(game, Advance())
    assert (game.phase, game.marker.cell, game.marker.lives, game.strikes) == (
        Phase.READY,
        (8, 0),
        2,
        (),
    )
    assert play.apply(game, Steer(DOWN)).phase is Phase.PLAYING
