from dataclasses import replace

import pytest

from arcade.games.video_poker.rules import OpenHand
from arcade.kit.cards import Shoe


@pytest.fixture
def dealt(play):
    """A game with these cards on the table, and those on top of the deck."""

    def start(hand, coming, **screen):
        player = play("video-poker", "--seed", 1, "--new", **screen)
        player.press("enter")
        hand = OpenHand(tuple(hand.split()), Shoe(tuple(coming.split())))
        player.place(replace(player.state, hand=hand))
        return player

    return start


def test_digits_space_and_clicks_all_hold_and_let_go(dealt):
    player = dealt("ah qs jd kh 5c", "")
    player.press("1", "2", "1", "right", "right", "space")
    player.click("K")
    assert player.state.hand.held == ("qs", "jd", "kh")
    assert player.text.count("H E L D") == 3


def test_a_win_is_told_only_when_its_cards_have_landed(dealt):
    player = dealt("th jh qh kh 2c", "ah", animations=True)
    player.press("1", "2", "3", "4", "enter")
    assert "4,195" not in player.text
    player.settle()
    assert "Royal flush pays 4,000 coins" in player.text
    assert "▸Royal flush" in player.text
    assert "Coins 4,195" in player.text


def test_quitting_mid_hand_keeps_the_bet_the_cards_and_the_holds(play):
    player = play("video-poker")
    player.press("enter", "2")
    before = player.state
    player.quit()
    assert play("video-poker").state == before
    assert (before.coins, len(before.hand.held)) == (195, 1)


def test_giving_up_mid_hand_rescues_no_bet(play):
    player = play("video-poker")
    player.press("enter")
    player.game.give_up()
    assert "Score 195" in player.text


def test_the_coach_ranks_the_holds_and_sees_no_hidden_card(dealt):
    pictures = []
    for coming in ("2c 3c 4d", "ac ad as"):
        player = dealt("ah qs jd 7h 5c", coming)
        player.press("tab", "1")
        pictures.append(player.text)
    assert pictures[0] == pictures[1]
    assert "▸ Q♠ J♦          0.499" in pictures[0]
    player.click("0.499")
    assert player.state.hand.held == ("qs", "jd")
    assert "The best hold" in player.text


def test_between_hands_the_coach_gives_its_verdict_on_the_last(play):
    player = play("video-poker", "--seed", 1)
    player.press("enter", "enter", "tab")
    assert "Played: no cards" in player.text
    assert player.run.coached


def test_the_widest_advice_fits(dealt):
    player = dealt("tc td th ts 2c", "")
    player.press("tab")
    assert "10♣ 10♦ 10♥ 10♠ 25.0" in player.text


def test_forty_hands_by_the_coach_are_perfect_play(play):
    player = play("video-poker", "--seed", 2)
    player.press("tab", *["enter", "b", "enter"] * 40)
    assert "Hand 40 of 40" in player.text
    player.settle()
    assert "40 of 40 (100%)" in player.text
    assert "No mistakes" in player.text


def test_a_hand_on_a_real_terminal(terminal):
    with terminal("video-poker", "--seed", 1) as game:
        game.wait_for("Enter bets 5 coins")
        game.press("enter", "2", "4", "tab")
        game.wait_for("The best hold")
        game.press("enter", "enter")
        game.wait_for("Hand 2 of 40")
