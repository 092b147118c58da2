"""What the statistics show, on the screen and from the shell."""

import json
from types import SimpleNamespace

import pytest

from arcade.catalog import GAMES
from arcade.play.about import About, Stat
from arcade.shell.statistics import statistics
from arcade.store.results import Result
from tests.drivers.storage import result

STATS = [Stat(how, "won", how) for how in ("rate", "streak", "best streak")]
GAME = SimpleNamespace(name="game", about=lambda: About(print, stats=STATS))


@pytest.mark.parametrize(
    ("games", "shown"),
    [
        ("WWWLW", ["80%", "1", "3"]),
        ("WL", ["50%", "0", "1"]),
        ("LLL", ["0%", "0", "0"]),
        ("LW-W", ["66.7%", "2", "2"]),  # A game without the tally does not count.
    ],
)
def test_the_win_rate_and_the_streaks(play, games, shown):
    scores = play().store.scores
    for day, game in enumerate(games, 1):
        result = Result(str(day), "game", "standard", "Ada", 10, f"2027-01-0{day}", 1, "", "")
        scores.record(result, {} if game == "-" else {"won": int(game == "W")})
    details = statistics(scores, GAME, "standard").details
    assert [value for detail in details for _, value in detail.lines()] == shown


def statistics_of(play, *scores, game="hangman"):
    player = play()
    for number, (score, mark, tallies) in enumerate(scores):
        player.store.scores.record(result(str(number), score, game, mark=mark), tallies)
    player.click("Statistics")
    return player.text


def test_they_open_on_a_game_with_data_and_chart_no_single_game(play, command):
    text = statistics_of(play, (70, "", {}))
    assert "▸ Hangman" in text and "Games 1" in text
    assert "Scores" not in text and "■" not in command("stats").stdout


def test_best_is_that_of_the_top_ten_but_the_json_keeps_its_meaning(play, command):
    assert "Best 70 " in statistics_of(play, (70, "", {}), (900, "seed", {}))
    assert "900" not in command("stats").stdout.splitlines()[2]
    (data,) = json.loads(command("stats", "--json").stdout)
    assert (data["best"], data["best_ranked"]) == (900, 70)


def test_the_histogram_ends_at_a_score_that_is_possible(play, command):
    text = statistics_of(play, (100, "", {}), (1000, "", {})) + command("stats").stdout
    assert "1,000" in text and "1,099" not in text


def test_accuracy_is_drawn_over_time(play, command):
    games = [(90, "", {"right": right, "decisions": 20}) for right in (10, 15, 20)]
    text = statistics_of(play, *games, (5, "", {"decisions": 0}), game="blackjack")
    assert "Accuracy   ▁▅█ 100%" in text
    assert json.loads(command("stats", "--json").stdout)[0]["accuracy"] == [50, 75, 100]


@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_a_game_has_an_accuracy_if_it_has_a_coach(play, entry):
    accuracies = [stat for stat in entry.about().stats if stat.is_accuracy]
    assert len(accuracies) == bool(play(entry.name).game.coach)
