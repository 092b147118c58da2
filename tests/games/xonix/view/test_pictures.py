"""The paintings: in every theme, with few colours, and with none."""

import subprocess
import sys
from collections import Counter
from shutil import copytree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.engine.themes import THEMES, resolve
from arcade.games.xonix.rules.level_file import read_level
from arcade.games.xonix.view import level_looks
from arcade.games.xonix.view.looks import ROLES
from arcade.games.xonix.view.pictures import painting
from arcade.kit.assets import asset
from arcade.widgets.pixels import Pixels
from tests.drivers.headless import text_of

FOLDER = asset("xonix/pictures")
NAMES = sorted(path.stem for path in FOLDER.glob("*.txt"))


def drawn(name, *, unicode=True, colours=256):
    frame, (rows, paints) = Frame(Size(80, 20), unicode, colours), painting(name)
    Pixels(paints).draw(frame.canvas(), rows)
    return frame


def pairs(frame, theme):
    styles = {style for row in frame.rows for _, _, style in row}
    return {resolve(style, theme, frame.colours)[:2] for style in styles}


def inks(paints, theme, colours=256):
    return {resolve(paint.role, theme, colours).ink for paint in paints}


def test_there_are_24_different_pictures():
    assert len({painting(name).rows for name in NAMES}) == 24


def test_the_pictures_are_what_their_scenes_compile_to(tmp_path):
    pytest.importorskip("numpy")
    copy = copytree(FOLDER.parent, tmp_path / "xonix")
    for name in NAMES:
        (copy / f"pictures/{name}.txt").unlink()
    subprocess.run([sys.executable, copy / "build.py"], check=True)
    for name in NAMES:
        built = (copy / f"pictures/{name}.txt").read_text("utf-8")
        assert built == (FOLDER / f"{name}.txt").read_text("utf-8"), name


@given(st.sampled_from(NAMES), st.integers(20, 200), st.integers(12, 120))
def test_a_picture_fills_any_field(name, width, height):
    rows, paints = painting(name, width, height)
    assert [len(row) for row in rows] == [width] * height
    assert set(b"".join(rows)) <= set(paints)


def test_a_picture_keeps_its_proportions_and_its_middle():
    rows = painting("whale").rows
    assert painting("whale", 40, 40).rows == tuple(row[20:60] for row in rows)
    assert [row[::2] for row in painting("whale", 160, 80).rows[::2]] == [*rows]


def test_the_usual_field_shows_a_painting_cell_for_cell():
    assert painting("whale", 80, 44).rows[2:-2] == painting("whale").rows


@pytest.mark.parametrize("colours", [256, 8])
@pytest.mark.parametrize("theme", THEMES)
def test_no_other_ground_has_the_colour_of_the_shore(theme, colours):
    shore = resolve(ROLES["shore"], theme, colours).ink
    for plan in (read_level(str(number)) for number in range(1, 25)):
        paints = level_looks.paints(plan) | painting(plan.picture).paints
        others = [paint for paint in paints.values() if paint.role != ROLES["shore"]]
        assert shore not in inks(others, theme, colours), plan.name


@pytest.mark.parametrize("theme", THEMES)
def test_no_level_has_rock_in_a_colour_of_its_painting(theme):
    for plan in (read_level(str(number)) for number in range(1, 25)):
        rock = resolve(level_looks.ROLES[plan.rock], theme, 256).ink
        assert rock not in inks(painting(plan.picture).paints.values(), theme), plan.name


@pytest.mark.parametrize("theme", THEMES)
def test_a_picture_leaves_colour_pairs_for_the_game(theme):
    for name in NAMES:
        assert len(pairs(drawn(name), theme)) <= 112, name
        assert len(pairs(drawn(name, colours=8), theme)) <= 50, name


@pytest.mark.parametrize("unicode", [True, False])
def test_without_colour_a_picture_is_drawn_in_shades(unicode):
    for name in NAMES:
        lines = text_of(drawn(name, unicode=unicode, colours=0)).split("\n")
        shades = Counter("".join(line.ljust(80) for line in lines))
        assert len(shades) >= 3 and max(shades.values()) < 0.85 * shades.total(), name
        assert set(shades) <= set("░▒▓" if unicode else ".:;%&"), name
