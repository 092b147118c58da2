"""Means, win rates and streaks come only from a player's own first tries."""

import json
import re
import shutil

import pytest

from arcade.catalog import find
from arcade.families.drills.rules import TRIES
from arcade.shell.statistics import statistics
from tests.drivers.storage import change, released_file
from tests.games.yahtzee.test_table import play_out


def figures(player, game, variant="standard"):
    stats = statistics(player.store.scores, find(game), variant)
    return {"games": stats.games, "mean": stats.mean} | {
        d.stat.label: d.value for d in stats.details
    }


def deduce(play, *flags, script="miss word"):
    """Each step of the script is a wrong guess, the word, Tab twice, or giving up."""
    player = play("deduce", *flags)
    for step in script.split():
        if step == "coach":
            player.call_coach()
            player.press("tab")
        elif step == "stop":
            player.game.give_up()
        else:
            player.press(*(player.state.word if step == "word" else "fuzzy"), "enter")
    return player


@pytest.mark.parametrize(
    ("flags", "script", "rate", "streak"),
    [
        (["--daily"], "word", 100, 1),  # a second go
        (["--daily"], "miss stop", 100, 1),
        ([], "coach word", 100, 1),
        (["--coach", "after"], "word", 100, 1),
        ([], "miss stop", 50, 0),
        ([], "miss coach word", 50, 0),
        (["--seed", 7], "miss word", 100, 2),
    ],
)
def test_what_one_more_game_adds_to_a_won_daily(play, flags, script, rate, streak):
    deduce(play, "--daily")
    found = figures(deduce(play, *flags, script=script), "deduce")
    assert (found["games"], found["Games won"], found["Wins in a row"]) == (2, rate, streak)
    assert (found["Found in"]["1"], found["Guesses to win"]) == (0, 2)


def test_the_seed_of_an_ordinary_game_gives_a_second_go(play):
    seed = deduce(play, script="miss stop").store.scores.recent("deduce", "standard", 1)[0].seed
    assert figures(deduce(play, "--seed", seed, script="word"), "deduce")["Games won"] == 0


def test_a_numbered_deal_counts_once(play):
    for moves in (["1", "a"], ["1", "a", "2", "b"]):
        player = play("freecell", "--deal", 617)
        player.press(*moves)
        player.game.give_up()
    assert player.store.scores.spread("freecell", "standard")[:3:2] == (2, 1)


def test_of_two_homes_first_tries_the_earlier_counts_in_both(play, home, command, tmp_path):
    deduce(play, "--seed", 7, script="miss stop").store.close()
    assert command("backup", copy := tmp_path / "copy.db").returncode == 0
    shutil.rmtree(home)
    assert figures(deduce(play, "--seed", 7, script="word"), "deduce")["Games won"] == 100
    assert command("restore", copy).returncode == 0
    found = figures(play(), "deduce")
    assert (found["games"], found["Games won"]) == (2, 0)


def test_half_a_card_enters_no_mean_but_its_choices_count(play):
    (total,) = play_out(first := play("yahtzee"), winner=0)
    choices = first.store.scores.totals("yahtzee", "standard")["choices"].sum
    player = play("yahtzee")
    player.press("r", "m")
    player.game.give_up()
    assert player.store.scores.totals("yahtzee", "standard")["choices"].sum == choices + 1
    found = figures(player, "yahtzee")
    assert (found["games"], found["mean"]) == (2, total)


def test_with_no_game_behind_them_the_figures_are_zero(play, command):
    deduce(play, script="coach word")
    (stats,) = json.loads(command("stats", "--json").stdout)
    assert (stats["games"], stats["mean"], stats["histogram"]) == (1, 0, [])
    assert stats["details"].pop("found_in") == dict.fromkeys("123456", 0)
    assert {*stats["details"].values()} == {0} and len(stats["details"]) == 5
    assert re.search("Games won +none", command("stats").stdout)


@pytest.mark.parametrize("flags", [[], ["--daily"], ["--seed", 1]])
def test_accuracy_and_weak_spots_count_just_the_unaided_moves(play, flags):
    player = play("video-poker", *flags)
    for is_advised in (False, True, False):
        while not player.state.hand:
            player.press("enter")
        if is_advised:
            player.call_coach()
            player.press("tab")
        player.press("1", "enter")
    player.game.give_up()
    assert len("".join(player.store.memories.of("video-poker").read(TRIES).values())) == 2
    assert player.store.scores.totals("video-poker", "standard")["hands"].sum == 2


@pytest.mark.parametrize(
    ("name", "keys", "sheet"),
    [
        ("blackjack", ["enter", "n", "d", "h"], "Hard"),
        ("video-poker", [*"135", "enter"], "A low pair"),
    ],
)
def test_weak_spots_open_from_the_statistics_and_unrank_nothing(play, name, keys, sheet):
    player = play(name, "--seed", 1)
    for key in keys * 8:
        player.press(key)
        player.settle()
    player.game.give_up()
    play(name).press("enter")
    menu = play()
    menu.click("Statistics")
    assert "Weak spots" in menu.text and "% wrong" in menu.text
    menu.press("enter")
    assert sheet in menu.text
    assert not play(name).run.coached


def test_a_released_history_is_recounted(play, home):
    released_file(home)
    change(home, "DELETE FROM results")
    for number, (game, score, seed, mark, tallies) in enumerate(
        [
            ("klondike", 100, 1, "", {"won": 0}),
            ("klondike", 900, 1, "seed", {"won": 1}),
            ("klondike", 800, 2, "coached", {"won": 1}),
            ("klondike", 700, 3, "", {"won": 1}),
            ("yahtzee", 250, 4, "", {"cards": 1}),
            ("yahtzee", 90, 5, "", {}),
        ]
    ):
        row = (number, game, score, f"2026-01-0{number + 1}", seed, mark, json.dumps(tallies))
        query = "INSERT INTO results VALUES (NULL, ?, ?, 'standard', 'Ada', ?, ?, ?, '', ?, ?)"
        change(home, query, row)
    klondike, yahtzee = (figures(play(), game) for game in ("klondike", "yahtzee"))
    assert (klondike["games"], klondike["mean"], klondike["Win rate"]) == (4, 400, 50)
    assert (klondike["Best streak"], yahtzee["games"], yahtzee["mean"]) == (1, 2, 250)


@pytest.mark.parametrize(("own_moves", "tries"), [([], 0), (["space"], 1)])
def test_a_patience_that_the_coach_plays_out_is_no_win(play, own_moves, tries):
    player = play("klondike", "--seed", 5)
    player.press(*own_moves)
    player.call_coach()
    player.press("p")
    player.settle()
    assert "All 52 cards are home" in player.text
    assert figures(player, "klondike")["Win rate"] == 0
    assert player.store.scores.wins("klondike", "standard", "won") == "0" * tries
