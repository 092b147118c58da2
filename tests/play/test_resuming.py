"""A key does the same thing whether or not the game was left and resumed just before."""

import random
from functools import partial

import pytest

from arcade.catalog import GAMES
from arcade.engine.keys import Click
from arcade.play.about import Kept
from tests.drivers.contract import random_event
from tests.drivers.headless import Player
from tests.drivers.storage import newest_save

MORE = [
    ("acey-deucey", "--rules", "stakes"),
    ("quiz", "--choices"),
]
OPENINGS = [
    (entry.name, *(word for o, text in options.changed_rules for word in o.arguments(text)))
    for entry in GAMES
    for mode in entry.about().modes
    for options in [entry.about().options(mode.options)]
    if mode.kept is Kept.SCORES and not mode.opens_overview(options)
]


@pytest.mark.parametrize("words", dict.fromkeys([*OPENINGS, *MORE]), ids=" ".join)
def test_a_game_that_is_left_after_every_key_goes_the_same_way(words, play, tmp_path):
    rng, words = random.Random(1), (*words, "--seed", 1)
    steady, broken_off = play(*words), Player(tmp_path / "other", *words)
    for keys in range(0 if steady.game.realtime else 200):
        if keys >= 40 and len(steady.record.moves) > 2:
            break  # With real dice, few random keys are moves.
        event = random_event(steady, rng)
        if isinstance(event, Click) or (event in ("tab", "c") and not steady.game.field):
            continue  # These open panels.
        for player in (steady, broken_off):
            player.press(event)
        if steady.stage.top is not steady.game or steady.state.is_over:
            break
        for player in (steady, broken_off):
            player.settle()
        assert broken_off.record.moves == steady.record.moves, event
        saved = newest_save(broken_off.store, words[0])
        broken_off.game.close()
        broken_off.launcher.resume(saved)
        broken_off.look()
    broken_off.store.close()
    assert steady.game.realtime or len(steady.record.moves) > 2


def test_a_cursor_that_the_arrows_moved_is_kept(play):
    player = play("yahtzee", "--seed", 232)
    player.press("r", "down")
    player.quit()
    assert "▸ K Large straight" in play("yahtzee", "--seed", 232).text


@pytest.mark.parametrize("text", ["", "{", "[0]", "[2, [70]]", "[0, []]", "[0, {}]", "[0, 5]"])
def test_a_stale_or_damaged_cursor_is_left_alone(play, text):
    player = play("blackjack", "--seed", 1)
    before, player.run.cursors = player.game.selection, text
    player.game.driver.restore_selection(partial(setattr, player.game, "selection"))
    assert player.game.selection == before


def test_a_cursor_of_format_2_comes_back(play):
    player = play("blackjack", "--seed", 1)
    player.run.cursors = '[0,{"_picker.wanted":70}]'
    player.game.driver.restore_selection(partial(setattr, player.game, "selection"))
    assert player.game.selection == [70]
