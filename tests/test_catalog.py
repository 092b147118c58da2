import random

import pytest

from arcade.catalog import GAMES
from tests.drivers.contract import check_contract, random_event

LOOKS = {"rich": {"animations": True}, "plain": {"unicode": False, "colours": 0}}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_keeps_the_contract(play, name, look):
    check_contract(lambda: play(name, "--seed", 1, **LOOKS[look]), seed=look)


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_has_an_end_whose_score_is_kept_under_a_held_enter(play, name):
    rng, player = random.Random(1), play(name, "--seed", 1)
    game = player.game
    for _ in range(5000):
        if (event := random_event(player, rng)) != "x" and not isinstance(event, tuple):
            player.press(event)
        player.tick(4)
        if game.state.is_over:
            break
    assert game.state.is_over
    assert player.store.scores.find(game.run.id).score == game.outcome().score
    assert player.store.saves.all() == []
    for _ in range(100):
        player.now += 0.03
        player.stage.handle("enter")
    assert "save name" in player.text


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(seed, marks=pytest.mark.soak) for seed in range(2, 25))]
)
@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_any_mix_of_options_keeps_the_contract(play, entry, seed):
    rng, about, flags = random.Random(seed), entry.about(), []
    for option in about.options:
        if option.choices and option.name not in ("demo", "auto"):
            flags += option.arguments(rng.choice(option.choices))
    player = play(entry.name, "--seed", seed, *flags)
    if player.game.is_demo():
        player.tick(50)
        assert player.store.saves.all() == []
    else:
        check_contract(lambda: play(entry.name, "--seed", seed, *flags, animations=True), seed)
