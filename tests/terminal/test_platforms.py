"""What differs on Windows, on macOS and on the Linux console."""

import re

import pytest

from arcade.engine.themes import THEMES
from tests.drivers.openings import IN_PLAY, SEEDED, altered, choose, only_save, pause
from tests.drivers.pseudo_terminal import ARCADE, ROOT, STAND_IN

WINDOWS = (*STAND_IN, "windows")
SYSTEMS = {"linux": ARCADE, "macos": (*STAND_IN, "macos"), "windows": WINDOWS}


@pytest.fixture(params=SYSTEMS)
def system(request):
    return SYSTEMS[request.param]


def open_dice_roller(arcade):
    choose(arcade, "Toolbox")
    choose(arcade, "Dice roller")
    arcade.wait_for("Enter roll")


def inks(game):
    """Each visible character, with its colours."""
    cells = ((x, y, game.screen.buffer[y][x]) for y in range(25) for x in range(80))
    return {(x, y): (cell.data, cell.fg, cell.bg) for x, y, cell in cells if cell.data != " "}


@pytest.mark.parametrize("theme", THEMES)
def test_windows_shows_the_colours_whose_contrast_is_tested(terminal, theme, tmp_path):
    words = ("yahtzee", *SEEDED, "--theme", theme)
    with terminal(*words) as linux:
        linux.wait_for(r"\? help")
        expected = inks(linux)
    with terminal(*words, command=WINDOWS, env={"ARCADE_HOME": tmp_path}) as windows:
        windows.wait_for(r"\? help")
        found = inks(windows)
    assert len(expected) > 500
    assert found == expected


def test_a_resize_recentres_pauses_and_recovers(terminal, system):
    with terminal("yahtzee", command=system) as game:
        game.wait_for(IN_PLAY)
        game.resize(100, 25)
        game.wait_for("^ {11}Yahtzee")
        game.resize(40, 10)
        game.wait_for("Too small")
        game.resize(80, 25)
        game.wait_for("^ Yahtzee[^$]*Paused")


def test_each_click_counts_once_however_quick(terminal, system, home):
    with terminal("yahtzee", *SEEDED, command=system) as game:
        game.wait_for(IN_PLAY)  # "R roll" also stands above the footer, which is drawn last.
        game.click("R roll", times=2)
        pause(game)
    assert only_save(home)["moves"] == [[{"Roll": {}}, 2]]


def test_the_wheel_goes_both_ways(terminal, system):
    with terminal("yahtzee", command=system) as game:
        game.wait_for(IN_PLAY)
        pause(game)
        game.click("Resume", button=65, times=2)
        game.wait_for("▸ Give up")
        game.click("Resume", button=64)
        game.wait_for("▸ Help")


def test_a_drag_arrives(terminal, system):
    note_drags = (
        "import runpy, sys; from arcade.engine.stage import Stage; "
        "Stage.handle = lambda stage, event: stage.notify(repr(event)); "
        "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
    )
    with terminal(command=(system[0], "-c", note_drags, *system[2:])) as arcade:
        arcade.wait_for("quit")
        arcade.drag((1, 2), (30, 4))
        arcade.wait_for(re.escape("Drag(start=Click(x=1, y=2), x=30, y=4)"))


def test_the_keypads_signs_arrive(terminal, system):
    with terminal(command=system) as arcade:
        open_dice_roller(arcade)
        arcade.press("2d6\x1bOk3\x1bOm1\x1bOj\x1bOo")
        arcade.wait_for(re.escape("2d6+3-1*/"))


def test_chinese_and_japanese_lines_are_whole(terminal, system):
    with terminal(command=system) as arcade:
        open_dice_roller(arcade)
        arcade.press("日本語と中文です!")
        arcade.wait_for("│ 日本語と中文です! {60}│")
        arcade.press("left", "left", "left", "backspace", "a")
        arcade.wait_for("│ 日本語と中aです! {61}│")


def test_on_windows_without_curses_it_names_the_pythons_that_the_readme_does(terminal):
    no_curses = "import shutil, sys; sys.modules['curses'] = None; sys.platform = 'win32'"
    with terminal(command=altered(no_curses), size=(200, 25)) as arcade:
        assert arcade.exit_code() == 2
        versions, picker = arcade.wait_for(r"(Python 3\.\d+ to 3\.\d+).*(py -3\.\d+)").groups()
    readme = (ROOT / "README.md").read_text("utf-8")
    assert versions in readme and picker in readme


def test_the_linux_console_gets_ascii_until_the_player_says_otherwise(terminal):
    with terminal(env={"TERM": "linux"}) as arcade:
        choose(arcade, "Settings")
        arcade.wait_for("ASCII .*on")
        assert arcade.sent.isascii()
        choose(arcade, "ASCII")
        arcade.wait_for("╭")
    with terminal(env={"TERM": "linux"}) as arcade:
        arcade.wait_for("╭")
