import re

import pytest

from arcade.catalog import GAMES
from arcade.shell import daily
from tests.drivers.openings import first_move


def finished(play, *flags):
    player = play("yahtzee", *flags)
    for _ in range(13):
        player.press("r")
        before = player.state
        for box in "abcdefghijklm":
            if player.state == before:
                player.press(box)
    return player


def names(player):
    return [result.name for result in player.store.scores.recent("yahtzee", "standard", 9)]


def test_the_score_is_stored_before_the_ending_asks_for_a_name(play):
    player = finished(play)
    assert (names(player), player.store.saves.all()) == (["Player"], [])
    player.settle()
    assert "Game over" in player.text
    player.press(*"Ada?", "backspace", "enter")
    assert names(player) == ["Ada"]
    player.press("enter")
    assert not player.run.moved
    assert names(finished(play)) == ["Ada", "Ada"]


@pytest.mark.parametrize("leave", [["esc"], ["esc", "esc"], []])
def test_a_name_that_is_not_entered_is_not_taken_nor_asked_for_again(play, leave):
    player = finished(play)
    player.press("enter", "q", *leave)
    player.quit()
    player = finished(play)
    player.press("enter", "q")
    assert (names(player), player.session.name) == (["Player"] * 2, "Player")
    assert not player.stage.scenes


def test_q_quits_for_the_only_player_once_they_have_a_name(play):
    finished(play).press("enter", *"Ada", "enter")
    player = finished(play)
    player.press("enter", "q")
    assert not player.stage.scenes
    assert (names(player), play().session.name) == (["Ada", "Ada"], "Ada")


@pytest.mark.parametrize("key", ["enter", " ", "esc", "a"])
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_the_ending_stays_up_under_a_held_key(play, name, key):
    player = play(name, "--seed", 1)
    player.press(*first_move(name))
    game = player.game
    player.now += 1
    player.stage.handle(key)
    game.give_up()
    shown = player.text
    for gap in [0.5] + [0.03] * 200:
        player.now += gap
        player.stage.handle(key)
    assert "Game over" in shown == player.text


@pytest.mark.parametrize("gap", [0.15, 0.3, 0.6])
def test_a_second_enter_plays_again_however_soon_it_comes(play, gap):
    player = finished(play)
    player.settle()
    player.tap("enter", gap)
    player.tap("enter", 0.12)
    assert "Game over" not in player.text


def test_the_newest_entry_is_marked(play):
    finished(play)
    play().press("p", "n", *"Newest", "enter")
    player = finished(play)
    player.press("enter", "tab")
    assert [line for line in player.text.split("\n") if "▸" in line and "Newest" in line]
    assert player.text.count("▸") == 1


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_the_command_on_the_ending_plays_the_same_daily_game(play, name):
    player = play(name, "--daily")
    start = player.state
    player.game.give_up()
    command = player.session.parting_words[-1].partition("arcade ")[2]
    assert "--seed" not in player.text
    assert play(*command.split()).state == start


def test_only_the_first_try_at_a_daily_counts(play):
    first = finished(play, "--daily")
    again = finished(play, "--daily")
    again.settle()
    assert "not the first try" in again.text
    assert list(first.store.dailies.results(daily.today())) == [("yahtzee", "standard")]
    menu = play()
    assert "1/3" in menu.text
    menu.choose("Today")
    menu.press("c")
    assert menu.text.count("✓") == 2  # the game, and the day
    assert "Streak 1 day" in menu.text


def test_the_daily_seed_depends_on_the_game_and_the_day_alone():
    assert daily.daily_seed("hangman", "2026-12-25") == 816905270
    seeds = {
        daily.daily_seed(g, d) for g in ("xonix", "quiz") for d in ("2027-01-01", "2027-01-02")
    }
    assert len(seeds) == 4


@pytest.mark.parametrize(
    ("today", "days"), [("2027-01-01", 3), ("2027-01-02", 3), ("2027-01-03", 0)]
)
def test_a_streak_lasts_until_a_whole_day_is_missed(today, days):
    assert daily.streak({"2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01"}, today) == days


def test_a_first_score_is_no_new_best_and_nothing_earns_no_place(play):
    verdicts = []
    for words_solved in (0, 1, 2):
        player = play("unscramble")
        for number in range(10):
            word = player.state.puzzle.word if number < words_solved else ""
            player.press(*word, "enter", "enter")
        verdicts.append(player.text)
    assert "No points, so no place" in verdicts[0]
    assert "The first score in the table" in verdicts[1]
    assert "A new best score" in verdicts[2]
    assert len(player.store.scores.top("unscramble", "standard")) == 2


def test_the_top_ten_shows_the_level_reached(play):
    player = play("xonix")
    player.press("down")
    player.place(player.state._replace(score=70, level=12))
    player.game.give_up()
    player.press("esc", "esc", "s")
    assert re.search(r"1  Player +70 +level 12", player.text)
