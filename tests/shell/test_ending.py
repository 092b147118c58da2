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
    assert not player.game.run.moved
    assert names(finished(play)) == ["Ada", "Ada"]


def test_a_name_that_is_typed_but_not_entered_is_kept(play):
    player = finished(play)
    player.press("enter", *"Bo")
    player.quit()
    assert names(player) == ["Bo"]


@pytest.mark.parametrize("key", ["enter", " ", "esc", "a"])
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_the_ending_stays_up_under_a_held_key(play, name, key):
    player = play(name, "--seed", 1)
    player.press(first_move(name))
    game = player.game
    player.stage.handle(key)
    game.give_up()
    shown = player.text
    for gap in [0.5] + [0.03] * 200:
        player.now += gap
        player.stage.handle(key)
    assert "Game over" in shown == player.text


def test_the_newest_entry_is_marked(play):
    finished(play)
    player = finished(play)
    player.press("enter", *"Newest", "enter", "tab")
    assert [line for line in player.text.split("\n") if "▸" in line and "Newest" in line]
    assert player.text.count("▸") == 1


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_the_command_on_the_ending_plays_the_same_daily_game(play, name):
    player = play(name, "--daily")
    start = player.state
    player.game.give_up()
    command = player.session.parting_words[-1].partition("arcade ")[2]
    assert command in player.text
    assert play(*command.split()).state == start


def test_only_the_first_try_at_a_daily_counts(play):
    first = finished(play, "--daily")
    again = finished(play, "--daily")
    again.settle()
    assert "not the first try" in again.text
    assert list(first.store.scores.dailies(daily.today())) == ["yahtzee"]
    menu = play()
    assert "1/9" in menu.text
    menu.click("Daily games")
    assert menu.text.count("✓ done") == 1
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
