import itertools

import pytest

from arcade.engine.glyphs import to_ascii
from arcade.games.xonix import levels, looks
from arcade.games.xonix.field import UP_LEFT
from arcade.games.xonix.state import SECOND, Enemy, Phase
from arcade.kit.errors import BadInput
from tests.drivers.headless import cells_of
from tests.games.xonix.fields import FAR_RIGHT


@pytest.fixture
def calm(play):
    """A game with one ball, asleep in a corner."""

    def start(*flags, **screen):
        player = play("xonix", "--seed", 1, *flags, **screen)
        player.state.enemies = (FAR_RIGHT,)
        return player

    return start


def hold(player, key, steps):
    """As a keyboard repeats it: after half a second, then more than once a step."""
    player.press(key)
    for step in range(steps):
        player.tick()
        for _ in range(2 if step >= 10 else 0):
            player.stage.handle(key)


def test_everything_waits_for_the_first_key(play):
    assert play("xonix").stage.pace() is None


@pytest.mark.parametrize(("speed", "cells"), [(1, 10), (5, 20), (9, 30)])
def test_cells_a_second(calm, speed, cells):
    player = calm("--speed", speed)
    player.press("left")
    assert player.stage.pace() == pytest.approx(1 / cells)


@pytest.mark.parametrize("key", ["down", "s", "j", "S", "J"])
def test_keys_that_steer(calm, key):
    player = calm()
    player.press(key)
    assert player.state.marker == (40, 1)


def test_two_quick_turns_are_taken_a_step_apart(calm):
    player = calm()
    player.press("down")
    player.tick(4)
    player.press("right")
    player.tick(3)
    player.press("down", "left")
    player.tick(2)
    assert (player.state.trail[-3:], player.state.lives) == (((43, 5), (43, 6), (42, 6)), 3)


def test_a_held_key_does_not_delay_the_next_turn(calm):
    player = calm()
    hold(player, "down", 25)
    player.stage.handle("left")
    player.tick()
    assert player.state.marker == (39, 26)


def test_a_held_key_does_not_push_on_after_landing_but_a_new_press_does(calm):
    player = calm()
    hold(player, "down", 70)
    assert player.state.marker == (40, 42)
    player.press("down")
    player.tick()
    assert player.state.marker == (40, 43)


def test_a_crash_is_shown_and_a_held_key_does_not_start_the_next_life(calm):
    player = calm(unicode=False, colours=0)
    player.state.enemies = (Enemy("ball", (40, 20), UP_LEFT, mood="asleep"),)
    hold(player, "down", 19)
    assert "You ran into a ball." in player.text
    assert player.text.split("\n")[11][40] == "x"
    for _ in range(40):
        player.now += 0.03
        player.stage.handle("down")
        if player.state.crash:
            player.stage.top.tick(0.03)
    assert (player.state.phase, player.state.lives) == (Phase.READY, 2)


def test_a_resumed_game_is_paused_and_at_most_two_seconds_behind(calm, play):
    player = calm()
    player.press("left")
    player.tick(130)
    resumed = play("xonix", "--seed", 1)
    assert "Paused" in resumed.text
    assert 0 <= player.state.clock - resumed.state.clock <= 2.1 * SECOND


@pytest.mark.parametrize(("rows", "keys"), [(25, True), (24, True), (23, False)])
def test_at_23_rows_the_keys_give_way(calm, rows, keys):
    text = calm(size=(80, rows), unicode=False, colours=0).text
    assert ("Esc pause" in text) == keys
    assert sum(line.startswith("#") and line.endswith("#") for line in text.split("\n")) == 22


def test_with_room_it_is_drawn_twice_the_size(calm):
    lines = calm(size=(160, 47), unicode=False, colours=0).text.split("\n")
    assert sum(line.startswith("####") and len(line) == 160 for line in lines) == 44


@pytest.mark.parametrize("unicode", [True, False])
def test_without_colour_glyphs_tell_things_apart(calm, unicode):
    player = calm(unicode=unicode, colours=0)
    player.press("down")
    player.tick(9)
    rows = player.text.split("\n")
    land, sea, trail, marker, ball = rows[1][0], rows[9][9], rows[3][40], rows[6][40], rows[3][76]
    assert len({land, sea, trail, marker, ball}) == 5


def test_every_enemy_and_pickup_has_a_glyph_of_its_own_in_ascii():
    glyphs = [*(s.glyph for s in looks.ENEMIES.values()), *looks.PICKUP_GLYPHS.values(), "◆", "█"]
    assert len({*map(to_ascii, glyphs)}) == len(glyphs)


def test_a_capture_sweeps_and_its_points_float(calm):
    player = calm("--mode", "arcade", animations=True)
    player.press("down")
    player.tick(42)
    assert "sweep" in str(player.look().rows)
    assert f"+{player.state.score:,}" in player.text
    player.tick(30)
    assert "sweep" not in str(player.look().rows)


def test_the_status_line_names_what_is_active(calm):
    player = calm("--mode", "arcade")
    player.state.effects = (("slow", 3 * SECOND),)
    assert "slow 3s" in player.text
    player.state.effects = tuple((n, SECOND) for n in ("slow", "speed", "freeze", "shield"))
    player.state.score, player.state.level, player.state.lives = 1_234_567, 12, 5
    assert "S1 »1 F1 D1" in player.text


@pytest.mark.parametrize(("level", "word"), [(3, "biter"), (5, "crawler"), (7, "hunter")])
def test_a_new_enemy_is_introduced(calm, level, word):
    player = calm("--mode", "arcade")
    player.game.state = levels.new_game(player.state.setup, level)
    assert f"The {word}" in player.text


def test_a_hunter_flashes_at_most_three_times_a_second(calm):
    player = calm("--mode", "arcade", "--speed", 9)
    player.state.enemies = (Enemy("hunter", (9, 30), UP_LEFT, mood="aiming", until=9 * SECOND),)
    player.press("right")
    seen = [player.tick() and cells_of(player.look())[16][9] for _ in range(60)]
    assert 2 <= sum(a != b for a, b in itertools.pairwise(seen)) <= 2 * 3 * 2


def test_a_cleared_level_shows_its_sums_and_enter_goes_on(calm):
    player = calm()
    player.state.marker = (70, 0)
    player.press("down")
    player.tick(41)
    assert "Level 1 cleared with 90%" in player.text
    player.press("enter")
    assert (player.state.level, player.state.phase) == (2, Phase.READY)


def test_a_fitted_field_ranks_apart_and_no_resize_alters_it(play):
    player = play("xonix", "--size", "fit", size=(120, 40))
    assert (player.game.run.variant, len(player.state.field)) == ("size=120x40", 74)
    state = player.state
    player.resize(90, 30)
    assert "Need 120x38" in player.text
    player.press("esc")
    assert play("xonix", "--size", "fit", size=(200, 60)).state == state


@pytest.mark.parametrize("size", ["401x50", "80x121", "79x25", "big", "100x"])
def test_a_size_past_the_limit_is_refused(play, size):
    with pytest.raises(BadInput, match="up to 400x120"):
        play("xonix", "--size", size)


def test_the_menu_key_shows_a_demo_that_stores_nothing(play):
    player = play()
    player.press("d")
    player.tick(400)
    assert player.state.cuts
    player.state.lives = 1
    player.game.give_up()
    assert "not kept" in player.text
    assert player.store.saves.all() == player.store.scores.variants("xonix") == []


@pytest.mark.parametrize("rows", [23, 24, 25])
def test_the_advice_hides_no_enemy(play, rows):
    text = play("xonix", "--land-enemies", "on", "--seed", 1, size=(80, rows), colours=0).text
    assert "Steer out" in text
    assert (text.count("X"), text.count("●")) == (1, 3)
