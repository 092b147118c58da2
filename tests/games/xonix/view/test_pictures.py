"""The campaign's pictures: in every theme, with few colours, and with none."""

import subprocess
import sys
from collections import Counter
from shutil import copytree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.view import looks
from arcade.games.xonix.view.looks import ROLES
from arcade.games.xonix.view.pictures import picture
from arcade.kit.assets import asset
from arcade.widgets.pixels import Pixels
from tests.drivers.headless import text_of
from tests.engine.test_themes import lost_in_eight_colours, luminance, too_faint

FOLDER = asset("xonix/pictures")
NAMES = sorted(path.stem for path in FOLDER.glob("*.txt"))
LANDS = {paint.role for name in NAMES for paint in picture(name, lit=False).paints.values()}


def drawn(name, *, lit, unicode=True, colours=256):
    frame, (rows, paints) = Frame(Size(80, 20), unicode, colours), picture(name, lit=lit)
    Pixels(paints).draw(frame.canvas(), rows)
    return frame


def pairs(frame, theme):
    styles = {style for row in frame.rows for _, _, style in row}
    return {resolve(style, theme, frame.colours)[:2] for style in styles}


def colours_of(roles, theme):
    return {resolve(role, theme, 256).ink for role in roles}


def inks(name, theme, *, lit):
    return colours_of((paint.role for paint in picture(name, lit=lit).paints.values()), theme)


def test_there_are_24_different_pictures():
    assert len({picture(name, lit=True).rows for name in NAMES}) == 24


def test_the_pictures_are_what_their_scenes_compile_to(tmp_path):
    pytest.importorskip("PIL")
    pytest.importorskip("numpy")
    copy = copytree(FOLDER.parent, tmp_path / "xonix")
    for name in NAMES:
        (copy / f"pictures/{name}.txt").unlink()
    subprocess.run([sys.executable, copy / "build.py"], check=True)
    for name in NAMES:
        built = (copy / f"pictures/{name}.txt").read_text("utf-8")
        assert built == (FOLDER / f"{name}.txt").read_text("utf-8"), name


@given(st.sampled_from(NAMES), st.integers(20, 200), st.integers(12, 120), st.booleans())
def test_a_picture_fills_any_field(name, width, height, lit):
    rows, paints = picture(name, width, height, lit=lit)
    assert [len(row) for row in rows] == [width] * height
    assert set(b"".join(rows)) <= set(paints)


def test_a_picture_keeps_its_proportions_and_its_middle():
    rows = picture("whale", lit=True).rows
    assert picture("whale", 40, 40, lit=True).rows == tuple(row[20:60] for row in rows)
    assert [row[::2] for row in picture("whale", 160, 80, lit=True).rows[::2]] == [*rows]


def test_a_field_and_both_forms_of_a_picture_can_share_a_grid():
    for name in NAMES:
        dim, lit = (picture(name, lit=lit).paints for lit in (False, True))
        codes = [*looks.paints(1), *dim, *lit]
        assert len(set(codes)) == len(codes)


@pytest.mark.parametrize("theme", THEMES)
def test_land_differs_from_the_sea_and_hides_nothing(theme):
    pairings = [
        ([ROLES["sea"]], LANDS, 1.5),
        ([ROLES["marker"], ROLES["ball"]], LANDS, 3),
        ([ROLES["crawler"], ROLES["roamer"]], LANDS, 2.3),
    ]
    assert too_faint(pairings, theme) == {}
    assert lost_in_eight_colours(pairings, theme) == []


@pytest.mark.parametrize("theme", THEMES)
def test_land_has_the_colour_of_no_trail_and_no_enemy(theme):
    roles = [ROLES["trail"], ROLES["fuse"], *(enemy.role for enemy in looks.ENEMIES.values())]
    assert colours_of(roles, theme).isdisjoint(colours_of(LANDS, theme))


@pytest.mark.parametrize("theme", THEMES)
def test_a_won_picture_lights_up(theme):
    for name in NAMES:
        dim, lit = ([*map(luminance, inks(name, theme, lit=lit))] for lit in (False, True))
        assert max(lit) - min(lit) > 2 * (max(dim) - min(dim)), name


@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_leaves_colour_pairs_for_the_game(theme):
    for name in NAMES:
        assert len(inks(name, theme, lit=False)) <= 8, name
        assert len(pairs(drawn(name, lit=False), theme)) <= 56, name
        assert len(pairs(drawn(name, lit=True), theme)) <= 112, name
        assert len(pairs(drawn(name, lit=True, colours=8), theme)) <= 50, name


@pytest.mark.parametrize("unicode", [True, False])
@pytest.mark.parametrize("lit", [True, False])
def test_without_colour_a_picture_is_drawn_in_shades(lit, unicode):
    for name in NAMES:
        lines = text_of(drawn(name, lit=lit, unicode=unicode, colours=0)).split("\n")
        shades = Counter("".join(line.ljust(80) for line in lines))
        assert len(shades) >= 3 and max(shades.values()) < 0.85 * shades.total(), name
        assert lit or set(shades) <= set("░▒▓" if unicode else "=%#"), name
