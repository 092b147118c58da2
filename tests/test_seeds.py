"""The tests' own deals are repeatable, and a player's are not."""

from tests.drivers.pseudo_terminal import ROOT
from tests.drivers.seeds import pin


def test_a_test_is_dealt_the_same_games_on_every_run(play, command):
    def deals():
        pin("one test")
        games = [play("yahtzee", "--new").run.seed for _ in range(2)]
        return games + [command("shuffle").stdout for _ in range(2)]

    first = deals()
    assert first == deals()
    assert len(set(first)) == 4


def test_a_player_is_dealt_a_new_game_each_time(command):
    first, second = (command("shuffle", env={"PYTHONPATH": ROOT}).stdout for _ in range(2))
    assert first != second
