import random

import pytest

from arcade.catalog import GAMES
from tests.drivers.contract import check_contract, play_to_the_end

LOOKS = {"rich": {"animations": True}, "plain": {"unicode": False, "colours": 0}}


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_keeps_the_contract(play, name, look):
    check_contract(lambda: play(name, "--seed", 1, **LOOKS[look]), seed=look)


@pytest.mark.parametrize("name", [entry.name for entry in GAMES])
def test_every_game_has_an_end_whose_score_is_kept_under_a_held_enter(play, name):
    player = play(name, "--seed", 1)
    game = play_to_the_end(player, random.Random(1))
    assert player.store.scores.find(game.run.id).score == game.outcome().score
    assert player.store.saves.all() == []
    player.now += 1
    player.hold("enter", 3)
    assert "save name" in player.text


@pytest.mark.parametrize(
    ("seed", "presses"),
    [(1, 120), *(pytest.param(seed, 250, marks=pytest.mark.soak) for seed in range(2, 25))],
)
@pytest.mark.parametrize("entry", GAMES, ids=lambda entry: entry.name)
def test_any_mix_of_options_keeps_the_contract(play, entry, seed, presses):
    rng, options, flags = random.Random(seed), entry.about().options, ["--seed", seed]
    offered = [o for o in options.declared if o.choices and o.name not in ("demo", "auto")]
    mix = options({option.name: rng.choice(option.choices) for option in offered})
    for option in offered:
        if option.has_effect(mix):
            flags += option.arguments(mix.texts[option.name])
    player = play(entry.name, *flags)
    if entry.about().mode_of(mix).opens_overview(mix):
        player.press("enter")
        assert player.game
    elif mix.is_demo:
        player.tick(50)
        assert player.store.saves.all() == []
    else:
        check_contract(lambda: play(entry.name, *flags, animations=True), seed, presses)
