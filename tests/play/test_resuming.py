"""A key does the same thing whether or not the game was left and resumed just before."""

import random

import pytest

from arcade.catalog import GAMES
from arcade.engine.keys import Click
from arcade.play import cursors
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
    for texts in [*entry.about().modes.values()] or [{}]
    if not ((options := entry.about().options(texts)).is_course or options.opens_progress)
]


@pytest.mark.parametrize("words", dict.fromkeys([*OPENINGS, *MORE]), ids=" ".join)
def test_a_game_that_is_left_after_every_key_goes_the_same_way(words, play, tmp_path):
    rng, words = random.Random(1), (*words, "--seed", 1)
    steady, broken_off = play(*words), Player(tmp_path / "other", *words)
    for keys in range(0 if steady.game.realtime else 200):
        if keys >= 40 and len(steady.record.moves) > 2:
            break  # With real dice, few random keys are moves.
        event = random_event(steady, rng)
        if isinstance(event, Click) or (event in ("tab", "x", "c") and not steady.game.field):
            continue  # These open panels, or leave.
        for player in (steady, broken_off):
            player.press(event)
        if steady.stage.top is not steady.game or steady.state.is_over:
            break
        for player in (steady, broken_off):
            player.settle()
        assert broken_off.record.moves == steady.record.moves, event
        saved = newest_save(broken_off.store, words[0])
        broken_off.game.close()
        broken_off.host.resume(saved)
        broken_off.look()
    broken_off.store.close()
    assert steady.game.realtime or len(steady.record.moves) > 2


def test_a_cursor_that_the_arrows_moved_is_kept(play):
    play("yahtzee", "--seed", 232).press("r", "down", "x")
    assert "▸ K Large straight" in play("yahtzee", "--seed", 232).text


@pytest.mark.parametrize("text", ["", "[3]", '[4,{"index":1}]', '[3,{"index":"1"}]', "[3,{}]"])
def test_a_stale_or_damaged_cursor_is_left_alone(text):
    class Scene:
        index = 0

    cursors.restore(scene := Scene(), {"index": int}, 3, text)
    assert scene.index == 0
