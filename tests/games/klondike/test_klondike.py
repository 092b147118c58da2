import hashlib
import json
import re

import pytest

from arcade.families.patience.position import STOCK, home_of
from arcade.families.patience.rules import Draw, Place
from arcade.games.klondike.rules import shuffle, winnable_seeds
from assets.klondike.build import is_won
from tests.families.patience.tables import wins_as_printed


def test_the_deal():
    position = shuffle(1, 1)
    assert [len(position.piles[column]) for column in position.columns] == [1, 2, 3, 4, 5, 6, 7]
    assert [len(position.face_up(column)) for column in position.columns] == [1] * 7
    assert len(position.piles[STOCK]) == 24


@pytest.mark.parametrize(("draw", "digest"), [(1, "7c546d7c8eee"), (3, "0ae8967d258f")])
def test_the_lists_are_frozen(draw, digest):
    assert hashlib.sha256(str(winnable_seeds(draw)).encode()).hexdigest()[:12] == digest


@pytest.mark.parametrize("draw", [1, 3])
def test_a_sample_of_the_list_is_won_again(draw):
    assert all(is_won(seed, draw) for seed in winnable_seeds(draw)[::200])


@pytest.mark.soak
@pytest.mark.parametrize("draw", [1, 3])
def test_the_recipe_repeats(draw):
    seeds = winnable_seeds(draw)[:150]
    assert [seed for seed in range(1, seeds[-1] + 1) if is_won(seed, draw)] == seeds


@pytest.mark.parametrize("flags", ["", "--draw 3", "--deals any"])
def test_advise_solves_the_deal_that_the_seed_plays(play, command, flags):
    words = ["klondike", "--seed", "2", *flags.split()]
    advice, position = (
        json.loads(command("advise", *words, "--json").stdout),
        play(*words).state.position,
    )
    assert advice["columns"] == [list(position.piles[column]) for column in position.columns]
    assert advice["stock"] == list(reversed(position.piles[STOCK]))
    assert wins_as_printed(position, advice["solution"])


@pytest.mark.parametrize("flags", ["--seed 5", "--seed 2 --draw 3"])
def test_the_printed_solution_can_be_followed_in_the_game(play, command, flags):
    words = ["klondike", *flags.split()]
    text, player = command("advise", *words).stdout, play(*words)
    moves = re.findall(r"^ +\d+  (?:draw|(\w\w) to (\w+))", text.partition("won:")[2], re.M)
    for card, to in moves:
        assert not player.state.is_over
        target = card and (home_of(card) if to == "home" else int(to) - 1)
        player.game.perform(Place(card, target) if card else Draw())
    assert player.state.is_over
