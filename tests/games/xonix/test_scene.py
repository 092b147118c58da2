import itertools
import re

import pytest

from arcade.engine.canvas import Frame, Size
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.field import LAND, UP_LEFT, marked
from arcade.games.xonix.rules import levels
from arcade.games.xonix.rules.enemies import KINDS
from arcade.games.xonix.rules.state import SECOND, Enemy, Nudge, Phase, Pickup
from arcade.games.xonix.view.looks import ROLES
from arcade.kit.errors import BadInput
from arcade.play.replay.playback import Replay
from tests.drivers.headless import cells_of, text_of
from tests.games.xonix.fields import FAR_RIGHT, arrange


@pytest.fixture
def calm(play):
    """A game with one ball, asleep in a corner."""

    def start(*flags, **screen):
        player = play("xonix", "--seed", 1, *flags, **screen)
        arrange(player, enemies=(FAR_RIGHT,))
        return player

    return start


def crash_heading_down(player):
    arrange(player, enemies=(Enemy("ball", (40, 12), UP_LEFT, mood="asleep"),))


def test_the_balls_move_before_the_first_key_and_show_their_tails(play):
    player = play("xonix", "--seed", 1, colours=0)
    start = player.text
    player.wait(1)
    assert (player.text != start, player.state.clock) == (True, 0)
    assert "".join(player.text.split("\n")[1:]).count("·") >= 3


@pytest.mark.parametrize("keys", [[], ["left"]], ids=["waiting", "in play"])
def test_after_half_a_minute_with_no_key_it_pauses_and_sleeps(calm, keys):
    player = calm()
    player.press(*keys)
    player.wait(29.5)
    assert "Paused" not in player.text
    player.wait(1)
    assert ("Paused" in player.text, player.stage.pace()) == (True, None)


@pytest.mark.parametrize(("speed", "cells"), [(1, 10), (5, 20), (9, 30)])
def test_cells_a_second(play, speed, cells):
    player = play("xonix", "--speed", speed)
    player.tap("left", 1.001)
    assert player.state.marker.cell == (40 - cells, 0)


@pytest.mark.parametrize("key", ["down", "s", "j", "S", "J"])
def test_keys_that_steer(calm, key):
    player = calm()
    player.tap(key, 0.06)
    assert player.state.marker.cell == (40, 1)


def test_two_quick_turns_are_taken_a_step_apart(calm):
    player = calm()
    player.tap("down", 0.26)
    player.tap("right", 0.15)
    player.tap("down", 0)
    player.tap("left", 0.1)
    assert (player.state.marker.trail[-3:], player.state.marker.lives) == (
        ((43, 5), (43, 6), (42, 6)),
        3,
    )


def test_a_held_key_does_not_delay_the_next_turn(calm):
    player = calm()
    player.hold("down", 1.27, rate=40)
    player.tap("left", 0.05)
    assert player.state.marker.cell == (39, 25)


def test_a_held_key_does_not_push_on_after_landing_but_a_new_press_does(calm):
    player = calm()
    player.hold("down", 3.5)
    assert player.state.marker.cell == (40, 42)
    player.wait(0.15)
    player.tap("down", 0.2)
    assert player.state.marker.cell == (40, 43)


@pytest.mark.parametrize("held", [0.01, 0.3, 1.0])
def test_on_land_the_opposite_key_turns_round_at_once(calm, held):
    player = calm()
    player.hold("left", held, delay=min(held, 0.5))
    x, _ = player.state.marker.cell
    player.tap("right", 0.25)
    assert player.state.marker.cell == (x + 5, 0)


@pytest.mark.parametrize("rest", [0.4, 1])
@pytest.mark.parametrize("gap", [0.08, 0.1])
def test_both_halves_of_a_double_tap_count(calm, rest, gap):
    player = calm()
    for pause in (rest, gap, 0.2):
        player.tap("shift-left", pause)
    assert player.state.marker.cell == (37, 0)


@pytest.mark.parametrize(
    ("key", "roamer", "waits"), [("left", 79, False), ("left", 30, True), ("down", 79, True)]
)
def test_a_second_press_waits_only_where_it_could_cost_a_life(calm, key, roamer, waits):
    player = calm()
    player.tap(f"shift-{key}", 0.4)
    arrange(player, enemies=(Enemy("roamer", (roamer, 0), UP_LEFT),))
    player.tap(f"shift-{key}", 0)
    assert sum(isinstance(move, Nudge) for move in player.record.moves) == (1 if waits else 2)


@pytest.mark.parametrize(("delay", "rate"), [(0.25, 11), (0.25, 40), (0.5, 11), (0.66, 25)])
@pytest.mark.parametrize("start", [28, 30, 32, 36, 37, 40])
def test_a_held_key_never_sets_sail(calm, start, delay, rate):
    player = calm()
    wall = [(x, y) for x in range(10, 43) for y in range(2, 6)]
    arrange(player, field=marked(player.state.field, wall, LAND), marker=(start, 4))
    player.hold("right", 1.5, delay, rate)
    assert (player.state.marker.cell, player.state.marker.trail) == ((42, 4), ())


def test_leaving_the_window_pauses_a_game_in_real_time(terminal):
    with terminal("xonix") as game:
        game.wait_for("steer")
        assert 1004 in game.modes
        game.press("\x1b[I", "\x1b[O")
        game.wait_for("Paused")


@pytest.mark.parametrize("words", [("xonix", "--demo"), ("yahtzee",)])
def test_leaving_the_window_pauses_nothing_else(play, words):
    player = play(*words)
    player.stage.top.unfocused()
    assert "Paused" not in player.text


def test_a_crash_is_shown_and_a_held_key_does_not_start_the_next_life(calm):
    player = calm(unicode=False, colours=0, animations=True)
    crash_heading_down(player)
    player.hold("down", 0.8)
    assert "You ran into a ball." in player.text
    assert player.text.split("\n")[7][40] == "x"
    player.hold("down", 3, delay=0.03)
    assert (player.state.phase, player.state.marker.lives) == (Phase.READY, 2)


@pytest.mark.parametrize("rate", [2, 3, 4, 6, 7])
def test_steady_tapping_starts_the_next_life(calm, rate):
    player = calm()
    crash_heading_down(player)
    for _ in range(3 * rate):
        player.tap("down", 1 / rate)
    assert player.state.marker.lives == 1


def test_the_first_level_teaches_the_controls_as_they_come_up(calm):
    player = calm(size=(80, 25))
    player.tap("left", 0.3)
    assert "Space stops you. The opposite arrow turns you round" in player.text
    player.tap("space")
    assert "Shift with an arrow" in player.text
    x, _ = player.state.marker.cell
    player.tap("shift-down", 0.5)
    assert (player.state.marker.cell, "↓ sets sail" in player.text) == ((x, 1), True)


@pytest.mark.parametrize(("direction_keys", "pauses"), [("", True), ("pl;'", False)])
def test_p_pauses_unless_it_steers(calm, direction_keys, pauses):
    player = calm()
    player.stage.preferences = player.stage.preferences._replace(direction_keys=direction_keys)
    player.hold("p", 1.1)
    assert ("Paused" in player.text) == pauses
    assert (player.state.phase is Phase.READY) == pauses
    player.wait(1)
    player.hold("p", 1.1)
    assert "Paused" not in player.text


@pytest.mark.parametrize("size", [(80, 23), (120, 30)])
@pytest.mark.parametrize("x", [0, 24, 39, 40, 55, 79])
def test_the_pause_box_never_hides_the_marker(calm, x, size):
    player = calm(size=size, unicode=False, colours=0)
    arrange(player, enemies=())
    player.press("p")
    for y in range(0, 44, 2):
        arrange(player, marker=(x, y))
        assert re.search("(?s)(?=.*Paused).*(@. < you|you > .@)", player.text)


def test_resuming_counts_down_beside_the_marker_and_a_turn_cuts_it_short(calm):
    player = calm()
    player.tap("down", 0.5)
    player.press("esc", "enter")
    state = player.state
    for count in "321":
        assert (f"◂ you: {count}" in player.text, player.state) == (True, state)
        player.wait(0.55)
    player.wait(0.1)
    assert player.state.marker.cell[1] > state.marker.cell[1]
    player.press("esc", "enter")
    player.wait(0.3)
    player.tap("left", 0.11)
    assert player.state.marker.cell[0] in (37, 38)


def test_a_resumed_game_is_paused_and_at_most_two_seconds_behind(calm, play):
    player = calm()
    player.tap("left", 6.5)
    resumed = play("xonix", "--seed", 1)
    assert "Paused" in resumed.text
    assert 0 <= player.state.clock - resumed.state.clock <= 2.2 * SECOND


@pytest.mark.parametrize(("rows", "keys"), [(25, True), (24, True), (23, False)])
def test_at_23_rows_the_keys_give_way(calm, rows, keys):
    text = calm(size=(80, rows), unicode=False, colours=0).text
    assert ("Esc pause" in text) == keys
    assert len(re.findall("^.#.{76}#.$", text, re.MULTILINE)) == 22


@pytest.mark.parametrize(
    ("size", "scale", "panel"),
    [
        ((105, 30), 1, False),
        ((120, 30), 1, True),
        ((200, 45), 1, True),
        ((160, 46), 2, False),
        ((200, 50), 2, True),
        ((240, 70), 3, False),
    ],
)
def test_a_large_window_gets_the_largest_scale_and_then_a_panel(calm, size, scale, panel):
    text = calm(size=size, unicode=False, colours=0).text
    shore = f"#{{{scale}}}.{{{76 * scale}}}#{{{scale}}}"
    rows = re.findall(f"^ *[.:;%&]{{{scale}}}{shore}", text, re.MULTILINE)
    assert len(rows) == 22 * scale - scale // 2 * 2  # The border's outer cells are no shore.
    assert ("#" * 78 * scale in text or size[1] == 46, "Scores to beat" in text) == (True, panel)


def test_the_panel_names_what_is_in_play(play):
    player = play("xonix", "--mode", "arcade", size=(120, 30))
    player.press("left")
    arrange(player, enemies=levels.new_game(player.state.setup, 7).enemies)
    arrange(player, effects=(("slow", 3 * SECOND),))
    arrange(player, pickups=(Pickup("life", (9, 9), 9 * SECOND),))
    for words in ("ball ×4", "biter", "crawler", "hunter", "slow +3s left", "life +at sea"):
        assert re.search(words, player.text)


@pytest.mark.parametrize("scale", [1, 2])
@pytest.mark.parametrize("kind", ["biter", "hunter", "roamer", "crawler"])
@pytest.mark.parametrize("cell", [(20, 20), (20, 21)])
def test_an_enemy_is_drawn_on_just_the_cells_where_it_kills(calm, kind, cell, scale):
    player = calm(size=(80 * scale, 22 * scale + 3))
    arrange(player, enemies=(enemy := Enemy(kind, cell, (0, 1), mood="asleep"),))
    drawn = {
        (x // scale, (2 * (y - 1) + half) // scale)
        for y, row in enumerate(cells_of(player.look()))
        for x, (_, style) in enumerate(row)
        for half in (0, 1)
        if style.startswith(ROLES[kind])
    }
    assert drawn == set(KINDS[kind].body(enemy, player.state.field))


@pytest.mark.parametrize("theme", THEMES)
def test_no_half_block_looks_like_the_blank_beside_it_for_xterm_would_leave_slivers(play, theme):
    rows = cells_of(play("xonix", "--seed", 1, size=(80, 25), colours=8).look())[2:22]
    looks = {glyph: set() for glyph in " ▀▄"}
    for glyph, style in itertools.chain(*rows):
        looks[glyph].add(resolve(style, theme, 8))
    blocks = {look for look in looks["▀"] | looks["▄"] if look.ink != look.ground}
    assert blocks
    assert not blocks & looks[" "]


def test_a_lit_fuse_changes_the_whole_trail_and_says_so(calm):
    player = calm("--mode", "arcade")
    player.tap("down", 1)
    arrange(player, burnt=8)
    assert "on fire" in player.text
    styles = str(player.look().rows)
    assert [ROLES[role] in styles for role in ("trail", "fuse", "flame")] == [False, True, True]


@pytest.mark.parametrize("size", [(80, 23), (120, 30)])
def test_the_daily_says_that_it_is_one(play, size):
    assert "Daily" in play("xonix", "--daily", size=size).text


@pytest.mark.parametrize("unicode", [True, False])
def test_without_colour_glyphs_tell_things_apart(calm, unicode):
    player = calm(unicode=unicode, colours=0)
    player.tap("down", 0.51)
    rows = player.text.split("\n")
    land, sea, trail, marker, ball = rows[1][0], rows[9][9], rows[3][40], rows[6][40], rows[3][76]
    assert len({land, sea, trail, marker, ball}) == 5


def test_a_captures_points_float_and_go(calm):
    player = calm("--mode", "arcade", animations=True)
    player.tap("down", 2.16)
    assert (points := f"+{player.state.score:,}") in player.text
    player.wait(1.3)
    assert points not in player.text


def test_the_status_line_names_what_is_active(calm):
    player = calm("--mode", "arcade")
    player.press("left")
    arrange(player, effects=(("slow", 3 * SECOND),))
    assert "slow 3s" in player.text
    arrange(player, effects=tuple((n, SECOND) for n in ("slow", "speed", "freeze", "shield")))
    arrange(player, score=1_234_567, level=12, lives=5)
    assert "S1 »1 F1 D1" in player.text


@pytest.mark.parametrize(("level", "word"), [(3, "biter"), (5, "crawler"), (7, "hunter")])
def test_a_new_enemy_is_introduced(calm, level, word):
    player = calm("--mode", "arcade")
    arrange(player, level=level)
    assert f"The {word}" in player.text


def test_a_hunter_flashes_at_most_three_times_a_second(calm):
    player = calm("--mode", "arcade", "--speed", 9)
    arrange(player, enemies=(Enemy("hunter", (9, 30), UP_LEFT, mood="aiming", until=9 * SECOND),))
    player.press("right")
    seen = [player.wait(1 / 30) or cells_of(player.look())[16][9] for _ in range(60)]
    assert 2 <= sum(a != b for a, b in itertools.pairwise(seen)) <= 2 * 3 * 2


def test_a_cleared_level_floods_stays_in_view_and_then_counts_up(calm):
    player = calm(colours=0, animations=True, size=(80, 25))
    arrange(player, marker=(70, 0))
    player.tap("down", 2.15)
    player.tap("left", 0.01)
    assert (player.state.phase, "●" in player.text) == (Phase.CLEARED, True)
    player.wait(1.6)
    picture = "".join(player.text.split("\n")[1:23])
    assert set(picture) <= set("▓▒░─◆")
    totals = []
    for _ in range(4):
        player.wait(0.7)
        totals.append(int(re.search(r"([\d,]+) +│", player.text)[1].replace(",", "")))
    assert totals[0] < totals[1] < totals[3] == player.state.score
    assert "Level 1 cleared with 90%" in player.text
    player.press("enter")
    assert (player.state.level, player.state.phase) == (2, Phase.READY)


def test_a_fitted_field_ranks_apart_and_no_resize_alters_it(play):
    player = play("xonix", "--size", "fit", size=(120, 40))
    assert (player.run.variant, len(player.state.field)) == ("size=120x40", 74)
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
    player.wait(20)
    assert player.state.cuts
    arrange(player, lives=1)
    player.game.give_up()
    assert "not kept" in player.text
    assert player.store.saves.all() == player.store.scores.variants("xonix") == []


@pytest.mark.parametrize("rows", [23, 24, 25])
def test_the_advice_hides_no_enemy(play, rows):
    text = play("xonix", "--land-enemies", "on", "--seed", 1, size=(80, rows), colours=0).text
    assert "Steer out" in text
    assert (text.count("X"), text.count("●")) == (1, 3)


def test_a_replay_takes_as_long_as_the_game_did_and_ends_on_its_last_picture(play):
    player = play("xonix", "--seed", 1, size=(80, 25))
    player.wait(1)
    for key, seconds in [("left", 0.5), ("space", 0.3), ("down", 0.3), ("left", 0.2), ("up", 1)]:
        player.tap(key, seconds)
    game, field = player.game.game, player.text.split("\n")[1:22]
    replay = Replay(game, type(player.game), player.stage.preferences)
    replay.play_for(3.1)
    assert not replay.is_at_end
    replay.play_for(0.21)
    assert (replay.is_at_end, replay.scene.state, game.record.state.cuts) == (True, player.state, 1)
    replay.scene.render((frame := Frame(Size(80, 25))).canvas())
    assert text_of(frame).split("\n")[1:22] == field


def test_the_review_has_a_line_for_each_level(calm):
    player = calm()
    arrange(player, marker=(70, 0))
    player.tap("down", 2.2)
    score = player.state.score
    player.press("enter")
    player.game.give_up()
    assert re.search(rf"1 +90% +0:02 +– +{score:,} ■+ *│.*\n.* 2 +0% +0:00", player.text)


def test_the_pause_menu_restarts(calm):
    player = calm()
    player.tap("down", 2.2)
    player.press("p")
    player.click("Restart")
    player.press("y")
    assert (player.state.phase, player.state.cuts) == (Phase.READY, 0)
