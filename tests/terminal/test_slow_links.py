"""A terminal that reads slowly, or not at all."""

import shutil
import signal
import subprocess
import termios
import time

import pytest

from tests.drivers.openings import IN_PLAY, SEEDED, altered, first_move, only_save

QUERY = b"\x1b[5n"


def xonix_on_a_link(terminal, **more):
    game = terminal("xonix", *SEEDED, **more)
    game.answer_queries()
    return game


# The program says how far the game is, and has all the time it needs before it pauses.
PATIENT = """
import os, arcade.engine.terminal.link as link, arcade.engine.scheduler as scheduler
from arcade.play.record import Record
link._BEHIND_AFTER = scheduler._STALL_SECONDS = 99
add, log = Record.add, os.open(os.environ["STEPS"], os.O_WRONLY | os.O_CREAT)
Record.add = lambda *args: (os.write(log, b"."), add(*args))
"""


def test_frames_are_dropped_while_the_terminal_lags(terminal, tmp_path):
    steps = tmp_path / "steps"
    with xonix_on_a_link(terminal, command=altered(PATIENT), env={"STEPS": steps}) as game:
        game.until(lambda: game.sent.count(QUERY) > 3, "some frames")
        goal, in_transit = steps.stat().st_size + 30, b""
        while steps.stat().st_size < goal:
            assert game.process.poll() is None
            in_transit += game.receive(0.02)
        assert in_transit.count(QUERY) <= 15
        game.show(in_transit)
        frames = game.sent.count(QUERY)
        game.until(lambda: game.sent.count(QUERY) > frames + 3, "more frames")


def test_if_that_is_not_enough_it_pauses_and_says_why(terminal):
    impatient = altered("import arcade.engine.terminal.link as link; link._TOO_SLOW_AFTER = 1")
    with xonix_on_a_link(terminal, command=impatient) as game:
        game.until(lambda: game.sent.count(QUERY) > 1, "a frame")
        game.screen.write_process_input = lambda answer: None
        game.wait_for("Resume[^$]*the picture fell behind")
        game.press("enter", "down")
        game.wait_until_gone("Resume")


def test_no_answer_is_left_for_the_shell_to_read(terminal):
    with xonix_on_a_link(terminal) as game:
        game.until(lambda: game.sent.count(QUERY) > 1, "a frame")
        answer, late = game.screen.write_process_input, []
        game.screen.write_process_input = late.append
        game.until(lambda: late, "a query")
        game.press("ctrl-c")
        game.wait_until_read()
        game.screen.write_process_input = answer
        answer("".join(late))
        assert game.exit_code() == 0
        assert b"[0n" not in game.sent  # Typed in after the program has gone, it is echoed.


@pytest.mark.skipif(not shutil.which("tmux"), reason="needs tmux")
def test_under_tmux_it_plays_on_for_a_client_that_reads_nothing(terminal, tmp_path):
    """The limit that the manual states: tmux answers in its client's place."""
    steps, tmux = tmp_path / "steps", ("tmux", "-f", "/dev/null", "-S", tmp_path / "socket")
    counting = altered(PATIENT + "link._BEHIND_AFTER = 0.5")
    env = {"STEPS": steps, "TMUX": None}
    with terminal("xonix", *SEEDED, command=(*tmux, "new", *counting), env=env) as client:
        try:
            client.wait_for(IN_PLAY)
            client.stop_output()
            goal = steps.stat().st_size + 60
            client.until(lambda: steps.stat().st_size > goal, "the game to go on")
        finally:
            subprocess.run([*tmux, "kill-server"], check=True)


ENDS = {
    "Ctrl-C": lambda game: game.press("ctrl-c"),
    "SIGTERM": lambda game: game.process.terminate(),
    "SIGHUP": lambda game: game.process.send_signal(signal.SIGHUP),
}


@pytest.mark.parametrize("end", ENDS)
@pytest.mark.parametrize(("name", "is_flow_stopped"), [("xonix", False), ("yahtzee", True)])
def test_it_is_saved_and_gone_although_nothing_reads(terminal, home, end, name, is_flow_stopped):
    with terminal(name, *SEEDED) as game:
        game.wait_for(IN_PLAY)
        if is_flow_stopped:
            game.stop_output()
        game.press(*first_move(name))
        game.wait_until_read()
        while game.has_room_for_output():
            game.press("ctrl-l")
            time.sleep(0.01)
        ENDS[end](game)
        assert game.process.wait(10) == 0
        assert game.settings[3] & termios.ECHO
        assert is_flow_stopped or (game.exit_code() == 0 and game.is_restored)
    assert only_save(home)["run"]["moved"]
