import pytest

from arcade.games.yahtzee.coach import account_of
from arcade.games.yahtzee.scorecard import BOXES, Box
from tests.drivers.contract import check_contract
from tests.games.yahtzee.tables import dice


@pytest.fixture
def player(play):
    return play("yahtzee", "--dice", "real")


def test_the_last_roll_is_enough_and_is_judged_only_on_its_box(player):
    player.press(*"1 1 6,6 6", "enter")
    assert "Enter scores 25 in Full house" in player.text
    player.press("enter")
    assert player.state.card.scores[Box.FULL_HOUSE] == 25
    assert account_of(player.state, 0).lost == 0


def test_each_roll_can_be_typed_and_then_the_keeps_are_judged(play):
    player = play("yahtzee", "--dice", "real", "--coach", "after")
    player.press(*"16166", "enter", "1", "3", "r", *"234", "enter")
    assert player.state.throws[-1].dice == dice("12134")
    assert "Played: Keep 11" in player.text
    assert "Better: Keep 666" in player.text
    player.press("j")
    assert account_of(player.state, 0).mistakes[0].played == dice("11")


def test_a_wrong_face_is_mended_before_and_after_it_is_accepted_or_scored(player):
    player.press(*"123", "backspace", *"456", "enter", "backspace", "3", "k")
    assert player.state.turns[-1].dice == dice("12453")
    player.press(*"66", "u", "u", "backspace", "1", "enter")
    assert (player.state.turns, player.state.throws[-1].dice) == ((), dice("12451"))


def test_undo_reaches_back_over_the_computers_turn(play):
    player = play("yahtzee", "--dice", "real", "--players", "Red,easy")
    player.press(*"12345", "m")
    player.settle()
    assert len(player.state.turns) == 2
    player.press("u", "k")
    assert player.state.cards[0].total == 40


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        (["7"], "1 to 6"),
        (["r"], "Roll 5 dice, and type"),
        ([*"123", "m"], "Type 2 more faces"),
        ([*"123456"], "Only 5 dice were rolled"),
        ([*"12345", "enter", "6"], "R starts another roll"),
        (["backspace"], "Nothing is typed"),
        (["u"], "Nothing to undo"),
    ],
)
def test_a_key_that_cannot_act_says_why(player, keys, why):
    player.press(*keys)
    assert why in player.game.message[0]
    assert not player.state.turns


def test_a_half_typed_roll_is_resumed(player, play):
    player.press(*"16166", "enter", "2", "r", "5")
    player.quit()
    again = play("yahtzee", "--dice", "real")
    again.press(*"432", "enter")
    assert again.state.throws[-1].dice == dice("56432")


def test_the_game_is_kept_and_reviewed_but_does_not_rank(player):
    for box in BOXES:
        player.press(*"12346", box.letter)
    player.press("enter")
    assert "Not ranked: real dice" in player.text
    assert "Lost to choices" in player.text
    (result,) = player.store.scores.all("yahtzee", "dice=real")
    assert (result.score, result.ranks) == (16 + 30 + 16, False)


@pytest.mark.parametrize("seats", ["you", "Red,easy,Blue"])
def test_real_dice_keep_the_contract(play, seats):
    flags = ("--dice", "real", "--players", seats, "--coach", "after")
    check_contract(lambda: play("yahtzee", *flags), seed=3, presses=200)
