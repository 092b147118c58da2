"""Every game, on every kind of terminal."""

import re
import sys

import pytest

from tests.drivers.headless import Player
from tests.drivers.openings import IN_PLAY, SEEDED, move_and_pause, only_save, pause
from tests.drivers.pseudo_terminal import STAND_IN

COLOUR = re.compile(rb"\x1b\[(?:\d+;)*(?:[349][0-8]|10[0-7])(?:;\d+)*m")


def progress(home):
    """The saved game, but for the steps that a real-time game takes by itself."""
    saved = only_save(home)
    moves = [move for move in saved["moves"] if move[0] != {"Advance": {}}]
    return saved["run"]["id"], saved["run"]["moved"], moves


def play_a_move(game, name, home):
    move_and_pause(game, name)
    game.press("ctrl-c")
    assert game.exit_code() == 0
    assert only_save(home)["run"]["moved"]
    assert game.is_restored


@pytest.mark.parametrize(
    "term",
    [
        *["xterm", "tmux-256color", "linux", "vt100", "no-such-term"],
        *(pytest.param(term, marks=pytest.mark.soak) for term in ["xterm-256color", "screen"]),
    ],
)
def test_it_is_playable(terminal, name, home, term):
    with terminal(name, *SEEDED, env={"TERM": term}) as game:
        play_a_move(game, name, home)
        assert bool(COLOUR.search(game.sent)) == (term != "vt100")


@pytest.mark.parametrize(("flags", "env"), [([], {"LC_ALL": "C"}), (["--ascii"], {})])
def test_only_ascii_is_sent(terminal, name, home, flags, env):
    with terminal(name, *SEEDED, *flags, env=env) as game:
        play_a_move(game, name, home)
        assert game.sent.isascii()


def test_no_colour_is_sent(terminal, name, home):
    with terminal(name, *SEEDED, env={"NO_COLOR": 1, "LINES": 5, "COLUMNS": 5}) as game:
        play_a_move(game, name, home)
        assert not COLOUR.search(game.sent)


def test_a_white_terminal_never_shows_through(terminal, name):
    with terminal(name, size=(100, 30)) as game:
        game.wait_for(IN_PLAY)
        cells = [(game.screen.buffer[y], x) for y in range(30) for x in range(100)]
        game.until(lambda: "default" not in {c for row, x in cells for c in (row[x].fg, row[x].bg)})


def test_caps_lock_changes_nothing(play, name, tmp_path):
    plain, capitals = play(name, *SEEDED), Player(tmp_path / "other", name, *SEEDED)
    for key in "sraeyhdn" * 2:
        plain.press(key)
        capitals.press(key.upper())
        assert capitals.state == plain.state
        assert capitals.text.lower().split("\n")[1:-2] == plain.text.lower().split("\n")[1:-2]


@pytest.mark.parametrize("term", ["dumb", None])
def test_a_terminal_that_cannot_draw_is_refused_in_one_line(terminal, name, term):
    with terminal(name, env={"TERM": term}) as game:
        assert game.exit_code() == 2
        assert re.fullmatch(rb"arcade: TERM.*\r\n", game.sent)


@pytest.mark.parametrize("redirection", ["</dev/null", ">/dev/null"])
def test_without_a_terminal_it_says_so_in_one_line(terminal, name, redirection):
    shell = ["sh", "-c", f'exec "$0" -m arcade "$1" {redirection}', sys.executable]
    with terminal(name, command=shell) as game:
        assert game.exit_code() == 2
        assert re.fullmatch(rb"arcade: .*not a terminal.*\r\n", game.sent)


def test_shrinking_and_growing_leaves_the_game_paused_and_whole(terminal, name, home):
    with terminal(name, *SEEDED) as game:
        game.wait_for(IN_PLAY)
        before = progress(home)
        game.resize(10, 3)
        game.wait_for("Too small\nNeed 80x23")
        game.resize(80, 25)
        game.wait_for("Paused[^$]*Resume")
        assert progress(home) == before
        game.press("enter")
        play_a_move(game, name, home)


def test_esc_acts_alone_and_arrows_work_in_either_spelling(terminal, name):
    with terminal(name) as game:
        game.wait_for(IN_PLAY)
        pause(game)
        game.press("down")
        game.wait_for("▸ Help")
        game.press("\x1b[A")
        game.wait_for("▸ Resume")


def test_the_player_s_palette_is_left_alone(terminal):
    with terminal("yahtzee") as game:
        game.wait_for(IN_PLAY)
        game.press("ctrl-c")
        assert game.exit_code() == 0 and b"\x1b]104" not in game.sent


def test_ctrl_s_does_not_freeze_the_screen(terminal):
    with terminal("yahtzee") as game:
        game.wait_for(IN_PLAY)
        game.press("\x13", "esc")
        game.wait_for("Resume")


def test_a_paste_makes_no_move(terminal, name, home):
    with terminal(name, *SEEDED) as game:
        game.wait_for(IN_PLAY)
        before = progress(home)
        game.paste("rays\r\t12 \x03\x1b[Bh\n" * 640)
        pause(game)
        assert progress(home) == before


@pytest.mark.parametrize("system", ["windows", "macos"])
def test_it_is_playable_on_a_stand_in_for(terminal, name, home, system):
    env = {"TERM": None} if system == "windows" else {}
    with terminal(name, *SEEDED, command=[*STAND_IN, system], env=env) as game:
        move_and_pause(game, name)
        game.resize(40, 10)
        game.wait_for("Too small")
        game.resize(90, 30)
        game.wait_for("Resume")
        game.press("up")
        game.click("Quit", button=65)
        game.wait_for("▸ Quit")
        game.press("enter")
        assert game.exit_code() == 0
    assert only_save(home)["run"]["moved"]
