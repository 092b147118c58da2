from dataclasses import replace
from statistics import mean

import pytest

from arcade.games.yahtzee import computer
from arcade.games.yahtzee.coach import account_of
from arcade.games.yahtzee.rules import Hold, Yahtzee, apply
from arcade.games.yahtzee.scorecard import Box
from tests.games.yahtzee.tables import dice, game_with, parse_players, played_by_computers


def test_each_level_gives_away_less_than_the_one_below():
    games = [played_by_computers(seed, "easy,good,perfect") for seed in range(3)]
    easy, good, perfect = (mean(account_of(game, seat).lost for game in games) for seat in range(3))
    assert easy > good > perfect == 0


@pytest.mark.parametrize("level", ["easy", "good", "perfect"])
def test_moving_one_die_at_a_time_comes_to_the_same_game(level):
    game = Yahtzee(7, players=parse_players(level))
    while not game.is_over:
        move = computer.next_move(game)
        if isinstance(move, Hold):
            assert len(move.places ^ game.throws[-1].held) == 1
        game = apply(game, move)
    assert game == played_by_computers(7, level)


@pytest.mark.parametrize(("level", "choice"), [("easy", Box.FULL_HOUSE), ("perfect", dice("666"))])
def test_the_easy_player_takes_what_is_on_the_table(level, choice):
    assert computer.intention(replace(game_with("11666"), players=parse_players(level))) == choice
