import random
from dataclasses import replace

import pytest

from arcade.catalog import GAMES
from arcade.play.options import CoachOptions
from tests.drivers.contract import check_contract, play_to_the_end

COACHED = [entry.name for entry in GAMES if issubclass(entry.about().options, CoachOptions)]
SEED_FOR_SPREAD = {1: 11, 7: 19, 8: 10}  # of Acey Deucey's first round


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_with_a_coach_has_the_option(play, name):
    assert (play(name).game.coach is not None) == (name in COACHED)


@pytest.mark.parametrize("name", COACHED)
def test_a_corrected_game_fits_the_screen(play, name):
    check_contract(lambda: play(name, "--coach", "after", "--seed", 1), seed=1, presses=60)


@pytest.mark.parametrize("refusal", ["enter", "n", "esc"])
def test_the_first_tab_asks_and_no_keeps_the_rank(play, refusal):
    player = play("acey-deucey")
    player.press("enter", "tab", "tab")
    assert "does not rank" in player.text
    player.press(refusal)
    assert "fall between." not in player.text
    assert player.outcome().mark == ""


def test_it_asks_only_once(play):
    player = play("acey-deucey")
    player.press("enter", "tab", "y", "tab", "tab")
    assert "of the 50" in player.text
    assert player.outcome().mark == "coached"


def test_a_game_that_cannot_rank_is_not_asked(play):
    player = play("acey-deucey", "--seed", 1)
    player.press("enter", "tab")
    assert "of the 50" in player.text


@pytest.mark.parametrize(
    ("spread", "wrong", "right", "cost", "rule"),
    [
        (1, "yes", "no", "1.00", "less."),
        (7, "yes", "no", "0.04", "less."),
        (8, "no", "yes", "0.12", "more."),
    ],
)
def test_the_coach_is_silent_until_the_move_and_then_corrects_it(
    play, spread, wrong, right, cost, rule
):
    player = play("acey-deucey", "--coach", "after")
    assert "not rank" in player.text
    assert (player.run.variant, player.run.coached) == ("standard", False)
    player.place(replace(player.state, seed=SEED_FOR_SPREAD[spread]))
    player.press("enter")
    assert player.state.open.spread == spread
    assert "Coach" not in player.text
    player.press(wrong[0])
    for words in (f"✗ Played: {wrong}", f"Better: {right}", f"Costs {cost} wins"):
        assert words in player.text
    assert f"Say {right} on a" in player.text and rule in player.text
    assert player.outcome().mark == "coached"
    player.press("enter")
    assert "Coach" not in player.text


def test_the_question_can_turn_corrections_on_and_the_save_keeps_them(play):
    player = play("acey-deucey")
    player.press("enter", "tab", "a")
    assert "Coach" not in player.text
    player.quit()
    resumed = play()
    resumed.launcher.resume(resumed.store.saves.all()[0])
    resumed.press("y")
    assert "on a" in resumed.text


def test_the_last_verdict_waits_to_be_read(play):
    player = play("acey-deucey", "--coach", "after")
    player.press(*["enter", "y"] * 20)
    player.wait(60)
    assert "Coach" in player.text
    player.press("enter")
    assert "the coach helped" in player.text


def test_a_replay_is_not_corrected_or_marked(play):
    player = play("acey-deucey", "--coach", "after")
    game = play_to_the_end(player, random.Random(1))
    player.launcher.watch(game)
    player.press("right", "right")
    assert "Coach" not in player.text


def test_help_lists_the_keys_of_every_phase(play):
    player = play("blackjack")
    player.press("?")
    assert all(words in player.text for words in ("P      split", "Y      insure", "Tab    coach"))
