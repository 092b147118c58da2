import re
from dataclasses import replace

import pytest

from arcade.games.acey_deucey.rules import Round


@pytest.fixture
def table(play):
    def sit(cards, *flags):
        player = play("acey-deucey", *flags)
        player.place(replace(player.state, rounds=(Round(*cards.split()),)))
        return player

    return sit


def test_a_call_is_judged_and_tallied(table):
    player = table("4h jd 4c")
    assert all(words in player.text for words in ("Spread 7", "Round 1 of 20", "four and jack"))
    player.press("Y")
    assert all(words in player.text for words in ("wrong", "is a match", "Calls 1   Wins 0"))


def test_the_option_hides_the_spread(table):
    assert "Spread" not in table("4h jd 4c", "--hide-spread").text


@pytest.mark.parametrize(
    ("cards", "flags", "advice"),
    [
        ("4h jd 5c", [], r"▸ No +52%.*Yes +48%.*24 of the 50"),
        ("4h qd 5c", [], r"▸ Yes +56%.*No +44%.*28 of the 50"),
        ("4h 5d 5c", ["--rules", "stakes"], r"▸ Pass.*Bet 100 +-100.0.* 0 of the 50"),
        ("ah kd 5c", ["--rules", "stakes"], r"▸ Bet 100 +\+76.0.*Pass.*44 of the 50"),
    ],
)
def test_the_coach_gives_the_exact_odds(table, cards, flags, advice):
    player = table(cards, *flags)
    player.call_coach()
    assert re.search(advice, player.text, re.S)


def test_the_screen_is_the_same_whatever_the_hidden_card(table):
    screens = set()
    for third in ("7c", "4c", "kc"):
        player = table(f"4h jd {third}", "--rules", "stakes", "--new")
        player.call_coach()
        screens.add(player.text)
    assert len(screens) == 1


def test_the_mouse_sets_and_places_a_bet(table):
    player = table("ah kd 5c", "--rules", "stakes")
    player.click("60")
    player.click("Bet 60")
    assert "You win 60" in player.text
    assert player.state.chips == 1060


def test_a_held_enter_stakes_nothing(play):
    player = play("acey-deucey", "--rules", "stakes")
    player.press(*["enter"] * 30)
    assert (player.state.round, player.state.called) == (1, ())


@pytest.mark.parametrize(
    ("flags", "key", "cost"),
    [([], "n", "0.76 wins"), (["--rules", "stakes"], "n", "76.00 chips"), ([], "y", "0.00 wins")],
)
def test_the_ending_prices_calls_against_the_odds(table, flags, key, cost):
    player = table("ah kd kc", *flags)
    player.press(key)
    assert dict(player.outcome().facts)["Mistakes cost"] == cost


def test_a_whole_game_for_stakes_ends_with_its_review(play):
    player = play("acey-deucey", "--rules", "stakes", "--seed", 1)
    for _ in range(20):
        player.press("enter", "0")
        player.press("y" if player.state.open.spread >= 8 else "n")
    chips = player.state.chips
    player.settle()
    assert "20 choices, each the best there was." in player.text
    assert f"Score {chips:,}" in player.text


def test_the_real_program_plays_twenty_rounds(terminal):
    with terminal("acey-deucey", "--seed", 1) as game:
        game.wait_for("Round 1 of 20")
        game.press(*["enter", "n"] * 20)
        game.wait_for(r"(Game over|Well played)[\s\S]* \d+ of 20 calls right")
