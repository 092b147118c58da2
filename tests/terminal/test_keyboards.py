"""Keys as real terminals send them: in pieces, with Alt, from the keypad, in other scripts."""

import shlex
import shutil
import subprocess

import pytest

from tests.drivers.openings import IN_PLAY, SEEDED, choose, give_up, only_save, pause, rows
from tests.drivers.pseudo_terminal import ARCADE, environment


def moves(home):
    return [next(iter(move)) for move, _ in only_save(home)["moves"]]


@pytest.mark.parametrize(("name", "key"), [("hangman", "e"), ("yahtzee", "r")])
def test_the_tail_of_an_arrow_is_no_letter(terminal, home, name, key):
    with terminal(name, *SEEDED, env={"ESCDELAY": 0}) as game:
        game.wait_for(IN_PLAY)
        for piece in (f"{key}\x1bO", "B"):
            game.press(piece)
            game.wait_until_read()
        pause(game)
    assert len(moves(home)) == 1


def test_half_a_mouse_report_holds_up_no_tick(terminal):
    with terminal("xonix", *SEEDED) as game:
        game.wait_for(IN_PLAY)
        game.press("\x1b[<0;1")
        game.wait_until_read()
        for _ in range(5):
            game.until(lambda before=game.text: game.text != before, "the balls to move")
        pause(game)


def test_two_players_share_the_keyboard_in_a_duel(terminal, home):
    with terminal("xonix", "--players", "Ann,Bob", *SEEDED) as game:
        game.wait_for("Bob: arrows, Enter")
        game.press("w" * 20, "down", "w" * 20, "left", "w" * 20, "enter", "w" * 20)
        game.wait_until_read()
        pause(game)
    presses = [move["Press"] for move, _ in only_save(home)["moves"] if "Press" in move]
    assert [press["seat"] for press in presses] == [0, 1, 1, 1]


def test_escdelay_is_how_long_esc_waits(terminal):
    with terminal("hangman", env={"ESCDELAY": 60_000}) as game:
        game.wait_for(IN_PLAY)
        game.press("esc", "O", "P")
        game.wait_for("How it works")


def test_alt_and_a_key_are_one_key(terminal, home):
    with terminal("yahtzee") as game:
        game.wait_for(IN_PLAY)
        game.press("\x1br", "r", "m")
        pause(game)
        assert moves(home) == ["Roll", "Score"]
        give_up(game)
        game.press("Ada Lovlace", "\x1b\x7f", "Byron", "enter")
        game.until(lambda: rows(home, "SELECT name FROM results") == [("Ada Byron",)])


@pytest.mark.parametrize("keys", ["r\x1bOq", "к&"], ids=["keypad", "Russian and AZERTY"])
def test_other_keys_roll_and_hold_a_die(terminal, keys):
    with terminal("yahtzee") as game:
        game.wait_for(IN_PLAY)
        game.press(keys)
        game.wait_for("1 KEEP")


def test_a_field_has_a_cursor(terminal):
    with terminal("hangman") as game:
        game.wait_for(IN_PLAY)
        game.press("enter", "c", "t", "left", "a", "\x1bOH", "s")
        game.wait_for(" scat")


def test_a_paste_without_brackets_makes_no_move(terminal, home):
    with terminal("yahtzee") as game:
        game.wait_for(IN_PLAY)
        game.press("ram\r" * 100)
        game.wait_until_read()
        pause(game)
    assert moves(home) == []


@pytest.mark.skipif(not shutil.which("tmux"), reason="pyte cannot lay out these scripts")
def test_the_scripts_of_india_are_whole_and_lined_up(terminal, tmp_path):
    words, cells = "किताबें भाषा বাংলা ভাষা தமிழ் மொழி", 31
    tmux = ["tmux", "-S", tmp_path / "socket", "-f", "/dev/null"]

    def shown():
        return subprocess.check_output([*tmux, "capture-pane", "-p"], env=environment()).decode()

    with terminal("new", shlex.join(ARCADE), command=tmux, env={"TMUX": None}) as game:
        try:
            choose(game, "Toolbox")
            choose(game, "Ciphers")
            game.wait_for("Enter crack")
            game.press(words)
            line = f"│ {words}{' ' * (76 - cells)} │"
            game.until(lambda: shown().count(line) == 2, "the text, and the same shifted")
        finally:
            subprocess.run([*tmux, "kill-server"])
