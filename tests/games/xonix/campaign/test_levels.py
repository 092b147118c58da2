"""The 24 levels, and the bots that prove them."""

import pytest

from arcade.engine.canvas import Frame, Size
from arcade.games.xonix.bot import Bot, played, playing
from arcade.games.xonix.field import LAND, count
from arcade.games.xonix.options import XonixOptions
from arcade.games.xonix.progress import NUMBERS, PICTURES
from arcade.games.xonix.rules import bosses, play
from arcade.games.xonix.rules.bosses import BOSSES
from arcade.games.xonix.rules.capture import holds_any, label
from arcade.games.xonix.rules.state import Advance, Phase, Steer, Stop, Xonix
from arcade.games.xonix.view.level_view import LevelView
from arcade.games.xonix.view.pictures import painting
from arcade.kit.codec import decode, encode
from arcade.kit.errors import BadInput
from tests.games.xonix.campaign.human import Human
from tests.games.xonix.campaign.wins import level, recorded
from tests.games.xonix.fields import changed

every_level = pytest.mark.parametrize("number", NUMBERS)


@every_level
def test_the_recorded_win_wins_and_can_be_drawn_and_saved_on_the_way(number):
    seed, moves = recorded(number)
    game = level(number, seed)
    view = LevelView(game, painting(game.plan.picture))
    for index, move in enumerate(moves):
        assert not game.is_over
        game = play.apply(game, move)
        if index % 150 == 0:
            frame = Frame(Size(80, 20), unicode=index % 300 == 0)
            view.draw(frame.canvas(), game, pointer="", progress=1)
            assert not frame.cut_off
            assert decode(Xonix, encode(game)) == game
            assert game.won == count(game.field, LAND)
    assert game.phase is Phase.WON
    assert game.tenths <= 10 * game.plan.par and not game.crashes, "three stars can be had"


def test_each_level_has_a_name_a_map_a_hint_and_a_picture_of_its_own():
    plans = [level(number).plan for number in NUMBERS]
    for part in ("name", "rows", "hint"):
        assert len({getattr(plan, part) for plan in plans}) == 24
    assert [plan.picture for plan in plans] == PICTURES
    assert all(painting(name).rows for name in PICTURES)
    assert [plan.boss for plan in plans[5::6]] == [*BOSSES]


@every_level
def test_no_sea_is_won_for_nothing(number):
    game = level(number)
    holders = [*(enemy.cell for enemy in game.enemies), *bosses.holders(game)]
    assert all(holds_any(pond, holders) for pond in label(game.field))


def test_the_flag_takes_just_the_built_in_numbers():
    assert XonixOptions.read({"level": f"0{NUMBERS[-1]}"}).level == "24"
    with pytest.raises(BadInput, match="1 to 24"):
        XonixOptions.read({"level": str(NUMBERS[-1] + 1)})


@pytest.mark.parametrize("bot", [Bot, Human])
def test_a_bot_wins_the_first_level_with_a_players_moves(bot):
    moves, states = zip(*playing(bot(), level(1, seed=5)), strict=True)
    assert states[-1].phase is Phase.WON
    assert {type(move) for move in moves} <= {Advance, Steer, Stop}


def test_the_human_bot_misplaces_what_it_sees_and_misses_what_the_dark_hides():
    game = level(19)
    seen = [Human(seed)._imagine(game).enemies for seed in range(5)]
    assert len(set(seen)) > 1 and all(len(enemies) == len(game.enemies) for enemies in seen)
    game = changed(game, phase=Phase.PLAYING, steps=30)
    assert len(Human()._imagine(game).enemies) < len(game.enemies)


@pytest.mark.soak
@every_level
def test_the_planner_wins_from_other_seeds_too(number):
    assert all(played(Bot(), level(number, seed)).phase is Phase.WON for seed in range(1, 6))
