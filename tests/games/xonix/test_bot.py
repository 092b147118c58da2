import itertools
import json

import pytest

from arcade.games.xonix.field import DRY, LAND, ROCK, SEA, TRAIL, at, count
from arcade.games.xonix.rules import levels, play
from arcade.games.xonix.rules.enemies import KINDS
from arcade.games.xonix.rules.state import Advance, Phase, Setup, Steer, Stop, Xonix
from arcade.kit.codec import decode, encode
from tests.games.xonix.fields import bot_clears, bot_moves


def cleared(seeds):
    return sum(bot_clears(levels.new_game(Setup(seed)))[0] for seed in range(seeds))


def check_laws(game):
    inner = b"".join(row[:2] + row[-2:] for row in game.field)
    assert set(inner + b"".join(game.field[:2] + game.field[-2:])) == {ROCK}
    assert game.won == count(game.field, LAND)
    assert game.first_sea == sum(count(game.field, ground) for ground in (LAND, SEA, TRAIL))
    assert count(game.field, TRAIL) == len(game.marker.trail)
    for enemy in game.enemies:
        afloat = (SEA,) if game.marker.crash is None else (SEA, TRAIL)
        assert at(game.field, enemy.cell) in (afloat if KINDS[enemy.kind].at_sea else DRY)


def soak(setup, level, steps):
    """A twin that is saved and resumed before every move must stay the same."""
    twin = levels.new_game(setup, level)
    for move, game in itertools.islice(bot_moves(twin), steps):
        twin = play.apply(decode(Xonix, json.loads(json.dumps(encode(twin)))), move)
        assert twin == game
        check_laws(game)
    assert game.cuts or game.phase is Phase.OVER


def test_the_bot_clears_the_first_level():
    assert cleared(10) >= 9


@pytest.mark.parametrize("level", [1, 4, 7])
def test_the_bot_clears_arcade_levels_with_a_players_moves(level):
    game = levels.new_game(Setup(1, "arcade"), level)
    assert bot_clears(game)[0]
    assert {type(move) for move, _ in itertools.islice(bot_moves(game), 500)} <= {
        Advance,
        Steer,
        Stop,
    }


@pytest.mark.parametrize(("mode", "level"), [("classic", 1), ("arcade", 3), ("arcade", 8)])
def test_the_laws_hold(mode, level):
    soak(Setup(5, mode, land_enemies=True), level, 1500)


@pytest.mark.soak
def test_the_bot_clears_the_first_level_on_90_of_100_seeds():
    assert cleared(100) >= 90


@pytest.mark.soak
@pytest.mark.parametrize("mode", ["classic", "arcade"])
@pytest.mark.parametrize("seed", range(12))
def test_the_laws_hold_for_long(mode, seed):
    size = {"width": 121, "height": 60} if seed % 4 == 3 else {}
    soak(Setup(seed, mode, land_enemies=seed % 3 == 0, **size), 1 + seed, 24_000)
