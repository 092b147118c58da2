"""Celebrations, captions and explosions: they show, hide nothing, and fit in a screen's colours."""

from functools import cache
from itertools import accumulate, pairwise

import pytest

from arcade.engine.canvas import Frame, Size
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.field import LAND, TRAIL, Box, count, filled
from arcade.games.xonix.progress import NUMBERS
from arcade.games.xonix.rules import play
from arcade.games.xonix.rules.state import STEP, Award
from arcade.games.xonix.view.field_view import FieldView
from arcade.games.xonix.view.level_view import LevelView
from arcade.games.xonix.view.pictures import painting
from tests.drivers.headless import cells_of, text_of
from tests.games.xonix.campaign import wins
from tests.games.xonix.fields import changed, game_with

resolved = cache(resolve)


def drawn(view, game, progress=1, **terminal):
    frame = Frame(Size(80, game.setup.height // 2), **terminal)
    view.draw(frame.canvas(), game, pointer="", progress=progress)
    return frame


def after_cut(columns, *, animated=True, marker=(40, 1)):
    before = game_with(marker=marker)
    field = filled(before.field, [Box(2, 2, 2 + columns, 42)], LAND)
    award = Award("Cuts", 777, marker)
    game = before._replace(field=field, won=count(field, LAND), cuts=1, awards=(award,))
    view = FieldView(before, painting("moon", 80, 44))
    view.notice(before, game, animated=animated)
    return view, game


def sparks_after(columns, **more):
    view, game = after_cut(columns, **more)
    frames = (drawn(view, game._replace(beat=n * STEP), colours=0) for n in range(60))
    return sum(text_of(frame).count("✦") for frame in frames)


@cache
def win_of(number):
    seed, moves = wins.recorded(number)
    return [*accumulate(moves, play.apply, initial=wins.level(number, seed))]


def view_of(game):
    return LevelView(game, painting(game.plan.picture))


def test_the_larger_the_cut_the_more_fireworks_and_none_without_animations():
    assert 0 == sparks_after(2) < sparks_after(8) < sparks_after(20) < sparks_after(40)
    assert sparks_after(40, animated=False) == 0


@pytest.mark.parametrize(("columns", "praise"), [(10, "Big cut! 13%"), (40, "Magnificent! 52%")])
def test_a_big_cut_is_praised(columns, praise):
    assert praise in text_of(drawn(*after_cut(columns)))


@pytest.mark.parametrize("landing", [(40, 0), (40, 1), (1, 20), (78, 42), (40, 22)])
def test_points_are_never_under_the_marker_wherever_it_goes(landing):
    view, game = after_cut(2, marker=landing)
    for down in range(max(landing[1] - 10, 0), landing[1] + 1):
        moved = changed(game, marker=(landing[0], down))
        assert " +777 " in text_of(drawn(view, moved, colours=0)).replace("\n", " \n") + " "


def test_no_effect_covers_a_trail():
    view, game = after_cut(30, marker=(40, 20))
    game = game._replace(field=filled(game.field, [Box(32, 12, 60, 18)], TRAIL))
    for beat in range(0, 24 * STEP, STEP):
        lines = text_of(drawn(view, game._replace(beat=beat), colours=0)).split("\n")
        assert [line[32:60] for line in lines[6:9]] == ["+" * 28] * 3


def test_without_colour_only_the_marker_is_a_solid_sign_with_arms():
    game = wins.level(21)
    frame = drawn(view_of(game), game, colours=0)
    cells = [cell for row in cells_of(frame) for cell in row]
    solid = {sign for sign, style in cells if "reverse" in resolve(style, "dark", 0).effects}
    assert "─◆─" in text_of(frame) and "✦✦" in text_of(frame)
    assert "◆" in solid and solid.isdisjoint("✦▲▶▼◀┼")


def test_a_keg_has_hoops_and_counts_down():
    game = next(game for game in win_of(12) if any(thing.sign == "k" for thing in game.things))
    text = text_of(drawn(view_of(game), game, colours=0))
    assert "││9s││" in text and text.count("══════") == 2


@pytest.mark.parametrize("number", [6, 12, 18, 24])
def test_a_boss_blows_up_and_leaves_the_whole_picture(number):
    game = win_of(number)[-1]
    first, middle, last = (text_of(drawn(view_of(game), game, n, colours=0)) for n in (0, 0.4, 1))
    assert "MM" in first and middle.count("×") > 50 and set(last) <= set("░▒▓\n")


@pytest.mark.parametrize("number", NUMBERS)
def test_no_level_runs_out_of_colour_pairs(number):
    """It looks while cuts are celebrated and the win is shown, when there are most."""
    states, frames = win_of(number), []
    view, cut_at = view_of(states[0]), -99
    for index, (before, game) in enumerate(pairwise(states)):
        view.notice(before, game, animated=True)
        cut_at = index if game.cuts != before.cuts else cut_at
        if index - cut_at in (2, 8):
            frames.append(drawn(view, game))
    frames += [drawn(view, states[-1], n / 8) for n in range(9)]
    for frame in frames:
        styles = {style for row in frame.rows for _, _, style in row}
        for theme in THEMES:
            assert len({resolved(style, theme, 256)[:2] for style in styles}) <= 200
            assert len({resolved(style, theme, 8)[:2] for style in styles}) <= 56
