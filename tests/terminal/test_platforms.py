"""What differs on Windows, on macOS and on the Linux console."""

import re
import shutil
import subprocess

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


def wait_for_cursor(arcade, pattern, hidden):
    """In the pattern of its row, ¦ stands for the cursor."""

    def is_there():
        cursor = arcade.screen.cursor
        before = "".join(arcade.screen.buffer[cursor.y][x].data for x in range(cursor.x))
        rest = "".join(arcade.screen.buffer[cursor.y][x].data for x in range(cursor.x, 80))
        return re.search(pattern, f"{before}¦{rest}") and cursor.hidden == hidden

    arcade.until(is_there, f"the cursor at {pattern}")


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


def test_a_double_click_is_one_move(terminal, system, home):
    with terminal("yahtzee", *SEEDED, command=system) as game:
        game.wait_for(IN_PLAY)  # "R roll" also stands above the footer, which is drawn last.
        game.click("R roll", times=2)
        pause(game)
    assert only_save(home)["moves"] == [[{"Roll": {}}, 1]]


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
        arcade.press("left", "left", "left", "backspace")
        arcade.wait_for("│ 日本語と中です! ")
        arcade.press("a")
        arcade.wait_for("│ 日本語と中aです! {61}│")


def test_alt_moves_and_erases_by_words(terminal, system):
    with terminal(command=system) as arcade:
        open_dice_roller(arcade)
        arcade.press("one two six ten")
        arcade.wait_for("│ one two six ten ")
        arcade.press("\x1bb", "\x1b[1;3D", "\x1bd")
        arcade.wait_for("│ one two  ten ")
        arcade.press("\x1bb", "\x1bb", "\x1bf", "\x1b[1;3C")
        wait_for_cursor(arcade, "one two¦  ten", hidden=False)


def test_on_windows_a_short_paste_makes_no_move(terminal, home):
    # By its clock no time passes, so a busy machine cannot make the paste look like slow typing.
    at_once = (
        "import runpy, sys, time; time.monotonic = lambda: 0.0; "
        "runpy.run_module(sys.argv.pop(1), run_name='__main__')"
    )
    with terminal("yahtzee", command=(WINDOWS[0], "-c", at_once, *WINDOWS[2:])) as game:
        game.wait_for(IN_PLAY)
        game.paste("rr\r")
        game.wait_until_read()
        game.press("ctrl-c")
        assert game.exit_code() == 0
    assert only_save(home)["moves"] == []


def test_the_cursor_is_on_the_chosen_item_and_shows_only_as_a_caret(terminal, system):
    with terminal(command=system) as arcade:
        wait_for_cursor(arcade, "¦ ▸ ", hidden=True)
        open_dice_roller(arcade)
        arcade.press("日本語")
        wait_for_cursor(arcade, "日本語¦", hidden=False)
        arcade.press("left")
        wait_for_cursor(arcade, "日本¦語", hidden=False)
        arcade.press("esc")
        wait_for_cursor(arcade, "¦ ▸ Dice roller", hidden=True)


# As in ncurses' xterm-direct, but with the semicolons that the emulator reads.
DIRECT = """direct|24-bit colour,
    colors#0x1000000, pairs#0x10000, initc@, ccc@, oc@,
    setaf=\\E[%?%p1%{8}%<%t3%p1%d%e38;2;RGB%;m,
    setab=\\E[%?%p1%{8}%<%t4%p1%d%e48;2;RGB%;m,
    use=xterm-256color,
""".replace("RGB", "%p1%{65536}%/%d;%p1%{256}%/%{255}%&%d;%p1%{255}%&%d")


@pytest.mark.skipif(not shutil.which("tic"), reason="needs ncurses' tic")
@pytest.mark.parametrize("theme", ["dark", "contrast"])
def test_direct_colour_looks_as_256_colours_do(terminal, theme, tmp_path):
    subprocess.run(["tic", "-o", tmp_path, "-"], input=DIRECT, text=True, check=True)
    words = ("yahtzee", *SEEDED, "--theme", theme)
    with terminal(*words) as usual:
        usual.wait_for(r"\? help")
        expected = inks(usual)
    env = {"TERM": "direct", "TERMINFO": tmp_path, "ARCADE_HOME": tmp_path}
    with terminal(*words, env=env) as direct:
        direct.wait_for(r"\? help")
        found = inks(direct)
    assert b"38;2;" in direct.sent and found.keys() == expected.keys()
    for place, (_, *colours) in expected.items():
        wanted, shown = bytes.fromhex("".join(colours)), bytes.fromhex("".join(found[place][1:]))
        assert all(abs(a - b) <= 1 for a, b in zip(wanted, shown, strict=True))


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
