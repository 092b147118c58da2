import re

import pytest

from arcade.catalog import GAMES
from arcade.engine.canvas import Frame, Size
from tests.drivers.contract import check_contract


@pytest.mark.parametrize("size", [(113, 24), (120, 35), (160, 48)])
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_keeps_the_contract_in_a_large_window(play, name, size):
    check_contract(lambda: play(name, "--seed", 1, size=size), seed=size[0], presses=70)


def test_the_coach_stands_beside_the_table_and_no_box_is_empty(play):
    player = play("acey-deucey", size=(160, 48))
    player.press("enter", "tab", "y")
    assert next(line for line in player.text.split("\n") if "Coach" in line).index("Coach") > 120
    assert "Scores to beat" not in player.text and "How it works" not in player.text


def test_scores_stand_beside_the_table_once_there_are_some(play):
    player = play("acey-deucey")
    while not player.state.is_over:
        player.press("n" if player.state.open else "enter")
    assert "Scores to beat" in play("acey-deucey", size=(160, 48)).text


@pytest.mark.parametrize(
    ("name", "small", "large"),
    [
        *((name, 9, 15) for name in ("blackjack", "acey-deucey", "video-poker", "yahtzee")),
        *((name, 5, 9) for name in ("hangman", "unscramble", "deduce")),
        ("go-fish", 7, 15),
    ],
)
def test_cards_dice_and_tiles_grow(play, name, small, large):
    for size, width in (((80, 24), small), ((160, 48), large)):
        text = play(name, "--seed", 1, size=size).text
        assert max(n for n in map(len, re.findall("╭─+╮", text)) if n < 20) == width


def test_long_help_is_whole(play):
    for size, whole in (((80, 25), False), ((160, 48), True), ((80, 70), True)):
        player = play("blackjack", size=size)
        player.press("?")
        assert ("The coach" in player.text, "scroll" not in player.text) == (whole, whole)


def test_the_ending_shows_the_review_and_the_top_ten_together(play):
    player = play("yahtzee", size=(160, 48))
    player.press("r", "m")
    player.game.give_up()
    assert any("Review" in line and "Top ten" in line for line in player.text.split("\n"))


def test_parts_without_a_size_share_what_is_left():
    parts = Frame(Size(21, 5)).canvas().columns(4, None, None, gap=1)
    assert [(part.left, part.width) for part in parts] == [(0, 4), (5, 7), (13, 8)]
