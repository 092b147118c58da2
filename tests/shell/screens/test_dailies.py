"""The daily games: first tries, the calendar, picks and the turn of the day."""

import re
import time
from datetime import UTC, date, datetime, timedelta

import pytest

from arcade.catalog import GAMES, find
from arcade.kit.errors import BadInput
from arcade.shell import daily
from tests.drivers.storage import result


@pytest.fixture
def set_date(monkeypatch):
    def set_to(day):
        fixed = type("Date", (date,), {"today": staticmethod(lambda: date.fromisoformat(day))})
        monkeypatch.setattr(daily, "date", fixed)

    set_to("2027-03-02")
    return set_to


def daily_screen(play):
    player = play()
    player.choose("Today")
    player.press("c")
    return player


def give_up_with_points(player):
    player.press("r", "m")
    run = player.run.id
    player.game.give_up()
    return player.store.scores.find(run)


def test_the_day_is_the_players_own(terminal):
    for hours in (-12, 12):
        day = (datetime.now(UTC) + timedelta(hours=hours)).date()
        with terminal("hangman", "--daily", env={"TZ": f"ZONE{-hours:+}"}) as game:
            game.wait_for(f"daily {day}")


def test_a_screen_left_open_over_midnight_moves_on(terminal):
    midnight = int(time.time()) + 4
    minutes, seconds = divmod(midnight % 86400, 60)
    zone = f"ZONE+{minutes // 60}:{minutes % 60}:{seconds}"
    with terminal(env={"TZ": zone}) as menu:
        menu.wait_for("Today")
        menu.press("up", "c")
        menu.wait_for(f"Daily games +{datetime.fromtimestamp(midnight, UTC).date()}")


def test_deleting_the_save_gives_no_fresh_first_try(play):
    first = play("yahtzee", "--daily")
    first.store.saves.delete(first.run.id)
    assert "tried" in daily_screen(play).text
    again = play("yahtzee", "--daily")
    assert "not your first try" in again.text
    assert give_up_with_points(again).mark == "replay"


def test_play_again_after_a_daily_resumes_no_other_save(play):
    other = play("yahtzee")
    other.press("r")
    player = play("yahtzee", "--daily")
    seed = player.run.seed
    give_up_with_points(player)
    player.press("enter", "a")
    assert (player.run.seed, player.run.moved) == (seed, False)
    assert play("yahtzee").run.id == other.run.id


def test_a_past_day_is_practice_with_that_days_deal(play, set_date):
    player = daily_screen(play)
    player.press("left", "left")
    assert "February 2027" in player.text
    player.click("Yahtzee")
    assert player.run.seed == daily.daily_seed("yahtzee", "2027-02-28")
    assert give_up_with_points(player).mark == "practice"
    assert player.store.dailies.days() == set()


def test_a_try_begun_before_midnight_counts_for_its_day(play, set_date):
    play("yahtzee", "--daily")
    set_date("2027-03-03")
    player = daily_screen(play)
    player.press("left")
    player.click("Yahtzee")
    assert give_up_with_points(player).daily == "2027-03-02"


def test_the_calendar_has_streaks_and_each_days_results(play, set_date):
    store = play().store
    for day in ("02-10", "02-11", "02-12", "03-01"):
        store.scores.record(result(day, int(day[3:]) * 100, daily=f"2027-{day}"), {})
    player = daily_screen(play)
    assert "Streak 1 day" in player.text and "Best 3 days" in player.text
    player.press("right", "pgdn")
    assert "2027-03-02" in player.text  # Tomorrow's game is not on offer.
    player.press("pgup")
    player.click("11✓")
    assert "Thursday 11 February" in player.text and "✓ 1,100" in player.text


def test_only_the_games_that_a_player_picks_are_counted(play):
    assert "0/3" in play().text
    give_up_with_points(play("yahtzee", "--daily"))
    give_up_with_points(play("yahtzee", "--daily"))
    play("hangman", "--daily").game.give_up()
    assert "1/3" in play().text
    player = daily_screen(play)
    player.choose("★ Deduce")
    player.press("space", "home", "down", "space", "up", "space", "esc")
    assert "1/4" in player.text and "Xonix: Arcade" in player.text


@pytest.mark.parametrize(
    ("name", "flags"), [("xonix", ["--mode", "arcade"]), ("quiz", ["--topic", "world"])]
)
def test_another_mode_has_a_first_try_of_its_own(play, name, flags):
    usual, other = play(name, "--daily"), play(name, "--daily", *flags)
    assert usual.run.seed == daily.daily_seed(name, daily.today()) != other.run.seed
    start = other.state
    usual.game.give_up()
    other.game.give_up()
    assert len(other.store.dailies.results(daily.today())) == 2
    assert play(*other.session.parting_words[-1].partition("arcade ")[2].split()).state == start


def test_a_daily_takes_no_other_option(play):
    assert len(daily.dailies_of(find("quiz"))) >= 3
    with pytest.raises(BadInput, match=r"Leave out speed\."):
        play("xonix", "--daily", "--mode", "arcade", "--speed", 9)


def test_no_two_daily_games_have_the_same_title():
    titles = [each.title for entry in GAMES for each in daily.dailies_of(entry)]
    assert len(set(titles)) == len(titles)
    assert {"Xonix: Arcade", "Quiz: US state capitals", "Yahtzee"} <= set(titles)


def test_the_menu_says_how_many_daily_games_its_picture_leaves_out(play):
    player, dailies = play(), [each for entry in GAMES for each in daily.dailies_of(entry)]
    for each in dailies:
        daily.set_picked(player.store.settings, each, True)
    player.press("up", "c", "esc")
    assert f"and {len(dailies) - player.text.count('to play')} more" in player.text


def test_the_arrows_reach_every_daily_game(play):
    player = daily_screen(play)
    player.press("home")
    for each in (each for entry in GAMES for each in daily.dailies_of(entry)):
        assert re.search(f"▸[ ★]+{re.escape(each.title)}", player.text)
        player.press("down")
