from dataclasses import replace

import pytest

from arcade.catalog import find
from arcade.engine import loop
from arcade.engine.scheduler import Scheduler
from arcade.families.patience.rules import Table
from arcade.shell.statistics import statistics
from arcade.store.runs import reach_of
from tests.families.patience.tables import DRAW_ONE, written


@pytest.fixture
def player(play):
    return play("klondike", "--seed", 1)


def stored(player):
    player.game.save()
    return player.store.saves.snapshot(player.run.id)


def test_it_starts_with_the_first_move(player):
    assert player.stage.pace() is None
    player.wait(30)
    player.tap("space", 65.5)
    assert "Time 1:05" in player.text


@pytest.mark.parametrize("key", ["esc", "?"])
def test_it_stops_and_sleeps_under_a_pause_or_the_help(player, key):
    player.tap("space", 10.5)
    player.tap(key, 100)
    assert loop.timeout(player.stage, Scheduler()) > 60
    player.tap("esc", 2)
    assert "Time 0:12" in player.text


def test_it_stops_and_sleeps_once_the_player_has_gone(player):
    player.tap("space", 2000)
    assert "Time 5:00" in player.text and player.stage.pace() is None
    player.tap("space", 3.5)
    assert "Time 5:03" in player.text


def test_it_goes_on_from_where_the_game_was_left(play, player):
    player.tap("space", 20.5)
    player.quit()
    assert "Time 0:20" in play("klondike", "--seed", 1).text


def test_time_does_not_part_two_copies_of_a_game(player):
    player.tap("space")
    before = stored(player)
    player.wait(50)
    assert stored(player) != before and reach_of(stored(player)) == reach_of(before)


def test_a_game_that_was_begun_without_it_has_no_time(play, player):
    player.press("space")
    player.game.driver.seconds = None
    player.quit()
    resumed = play("klondike", "--seed", 1)
    assert "Time" not in resumed.text and resumed.stage.pace() is None


def test_hidden_it_still_times_a_win_and_changes_no_score(play):
    player = play("freecell", "--clock", "hidden")
    game = player.game.game
    player.press("tab", "y")
    while not player.state.is_over:
        assert "Time" not in player.text
        player.press("n")
    assert "seconds" not in game.outcome().tallies
    game.run.coached = False
    assert game.outcome().tallies["seconds"] == len(game.record.moves) - 1
    assert (
        game.outcome().score == replace(game, run=replace(game.run, seconds=None)).outcome().score
    )


def test_the_statistics_keep_the_best_time_of_first_tries(play):
    for seconds, is_practice in ((95, False), (5, True), (65, False)):
        player = play("klondike")
        player.place(Table(written(DRAW_ONE, "ks", home=(13, 13, 13, 12))))
        player.game.driver.seconds = seconds
        player.run.practice = is_practice
        player.press("1", "h")
    details = statistics(player.store.scores, find("klondike"), "standard").details
    lines = dict(line for detail in details for line in detail.lines())
    assert (lines["Best time"], lines["Time to win, on average"]) == ("1:05", "1:20")
