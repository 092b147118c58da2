import shutil
from dataclasses import replace

import pytest

from arcade.games.go_fish.rules import Asked, Booked
from arcade.kit.cards import DECK, RANKS
from tests.drivers.headless import Player


@pytest.fixture
def seated(play):
    def start(*hands, pond="", log=()):
        player = play("go-fish", "--opponents", len(hands) - 1, "--seed", 1)
        hands = tuple(tuple(hand.split()) for hand in hands)
        player.place(replace(player.state, hands=hands, pond=tuple(pond.split()), log=log))
        return player

    return start


def test_arrows_choose_an_ask_and_the_log_tells_of_it(seated):
    player = seated("2c qd", "3c", "qh qs 4c", pond="5c")
    player.press("right", "down")
    assert "Enter asks Fox for queens." in player.text
    player.press("enter")
    assert "You ask Fox for Q     got 2" in player.text
    assert "Fox: “Yes, two of them.”" in player.text


def test_a_rank_can_be_typed_if_it_is_held(seated):
    player = seated("2c td", "3c", pond="5c 6c")
    player.press("K")
    assert "You have no kings." in player.text
    player.press("t", "enter")
    assert "You ask Cat for 10  go fish" in player.text
    assert "You drew the five of clubs. Cat's turn." in player.text


def test_a_click_chooses_and_a_second_on_the_card_asks(seated):
    player = seated("2c qd", "3c", "qh 4c", pond="5c")
    player.click("Fox")
    player.click("Q")
    assert not player.state.log
    player.click("Q")
    assert player.state.log == (Asked(0, 2, "q", 1),)


def test_the_cursor_passes_over_a_player_who_is_out(seated):
    player = seated("2c 2d", "", "2h 2s")
    assert "Enter asks Fox for twos." in player.text
    player.press("enter")
    player.settle()
    assert "You win" in player.text


def test_the_widest_hand_and_the_most_books_fit(seated):
    log = tuple(Booked(seat, rank) for seat in (0, 3) for rank in RANKS)
    player = seated(" ".join(DECK[:39]), "as", "2s", "3s", log=log)
    assert all(f"│{rank.upper().replace('T', '10')}" in player.text for rank in RANKS)
    player.game.give_up()
    assert player.text.count("13 books") == 2


def test_the_coach_remembers_who_asked_for_what(play):
    player = play("go-fish", "--seed", 1)
    player.press("tab", "enter")
    while "certain" not in player.text:
        player.press("b")
        player.settle()
    events = len(player.state.log)
    player.press("b")
    assert player.state.log[events].given


def test_the_log_stays_in_view_under_the_coach(play):
    player = play("go-fish", "--seed", 1)
    player.press("enter", "tab", "enter")
    assert all(words in player.text for words in ("Coach", "Log", "You ask Cat for"))


def test_the_log_scrolls_back(seated):
    player = seated("2c", "3c", log=tuple(Asked(0, 1, rank, 0) for rank in RANKS))
    assert "for A" not in player.text
    player.press("pgup", "pgup")
    assert "for A" in player.text
    assert "4 more" in player.text


def test_the_others_play_on_as_they_would_have_after_a_quit(play, home):
    first = play("go-fish", "--seed", 1)
    first.press("enter")
    while first.state.turn == 0:
        first.press("enter")
    shutil.copytree(home, copy := home.with_name("copy"))
    resumed = Player(copy, "go-fish", "--seed", 1)
    first.settle()
    resumed.settle()
    assert resumed.state == first.state
    assert any(event.seat for event in first.state.log)


@pytest.mark.parametrize(("opponents", "animations"), [(1, True), (3, False)])
def test_a_whole_game(play, opponents, animations):
    player = play("go-fish", "--opponents", opponents, "--seed", 3, animations=animations)
    game = player.game
    player.press("tab", "enter")
    while player.game:
        player.press("space" if game.state.turn or game.state.is_over else "b")
    assert game.state.is_over
    assert f"Score {len(game.state.books(0))}" in player.text


def test_a_turn_on_a_real_terminal(terminal):
    with terminal("go-fish", "--seed", 1, "--opponents", 3) as game:
        game.wait_for("Press Enter to deal")
        game.press("enter", "enter")
        game.wait_for("You ask Cat for 3 +go fish")
        game.wait_for(r"Cat asks \w+ for")
