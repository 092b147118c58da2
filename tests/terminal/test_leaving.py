"""However the program is stopped, the game and the terminal come through."""

import json
import random
import signal
import sys

import pytest

from tests.drivers.openings import (
    IN_PLAY,
    SEEDED,
    altered,
    first_move,
    move_and_pause,
    only_save,
    rows,
)


def ignore_hangups():
    signal.signal(signal.SIGHUP, signal.SIG_IGN)


ENDS = {
    "Ctrl-C": lambda game: game.press("ctrl-c"),
    "SIGTERM": lambda game: game.process.terminate(),
    "closed": lambda game: game.hang_up(),
}


@pytest.mark.parametrize("end", ENDS)
def test_the_game_is_saved_and_resumes(terminal, play, name, home, end):
    with terminal(name, *SEEDED) as game:
        move_and_pause(game, name)
        game.press("enter")
        game.wait_until_gone("Paused")
        ENDS[end](game)
        assert game.exit_code() == 0
        assert end == "closed" or game.is_restored
    saved, resumed = only_save(home), play(name, *SEEDED)
    assert (resumed.run.id, resumed.run.moved) == (saved["run"]["id"], True)


def test_a_closed_terminal_is_noticed_without_a_signal(terminal, name, home):
    deaf = altered("import arcade.engine.terminal.base as s; del s._MEANINGS['SIGHUP']")
    with terminal(name, *SEEDED, command=deaf, prepare=ignore_hangups) as game:
        move_and_pause(game, name)
        game.hang_up()
        assert game.exit_code() == 0
    assert only_save(home)["run"]["moved"]


@pytest.mark.parametrize("keys", ["", "?", "o", "s", "k\r", "kk\r", "kkk\r", "kkkk\r\r", "\r\x1b"])
def test_ctrl_c_on_any_screen_restores_the_terminal(terminal, keys):
    with terminal() as arcade:
        arcade.wait_for("quit")
        assert not arcade.is_restored
        arcade.press(keys, "ctrl-c")
        assert arcade.exit_code() == 0
        assert arcade.is_restored


def test_ctrl_z_leaves_a_sane_shell_and_fg_comes_back_paused(terminal, name):
    shell = ["bash", "--norc", "--noprofile", "--noediting", "-i"]
    with terminal(command=shell, env={"PS1": "ready> ", "HISTFILE": "/dev/null"}) as game:
        game.wait_for("ready>")
        game.press(f"{sys.executable} -m arcade {name} --seed 1", "enter")
        game.wait_for(IN_PLAY)
        game.press(*first_move(name), "ctrl-z")
        game.wait_for("Stopped")
        game.until(lambda: game.is_restored, "a sane shell")
        game.press("fg", "enter")
        game.wait_for("Paused[^$]*Resume")
        game.wait_until_gone("Stopped")
        game.until(lambda: {1000, 2004} <= game.modes, "mouse and paste modes")
        game.press("down")
        game.wait_for("▸ Help")
        game.press("ctrl-c")
        game.until(lambda: game.is_restored, "the shell")


def test_a_bug_restores_the_terminal_and_keeps_the_last_good_save(terminal, name, home):
    bug = "import arcade.play.record as r; r.Record.add = lambda *_: 1 / 0"
    with terminal(name, *SEEDED, command=altered(bug)) as game:
        game.wait_for(IN_PLAY)
        before = only_save(home)
        game.press(*first_move(name))
        assert game.exit_code() == 70
        assert game.is_restored
        (log,) = home.glob("crash-*.log")
        last_words = game.sent.rpartition(b"arcade: ")[2].decode()
        assert last_words.endswith(f"{log}\r\n")
        assert b"Traceback" not in game.sent
    assert "ZeroDivisionError" in log.read_text()
    assert only_save(home) == before
    with terminal(name, *SEEDED) as game:
        game.wait_for("Esc (pause|cancel|resume|back)")
        assert only_save(home)["run"]["id"] == before["run"]["id"]


# Notes each write to the store just before and just after it is made.
WITNESS = """
import json, os
from arcade.store.saves import Saves
from arcade.store.scores import Scores
log = os.open(os.environ["WITNESS"], os.O_WRONLY | os.O_CREAT | os.O_TRUNC)
def watch(owner, method, describe):
    real = getattr(owner, method)
    def watched(self, *args, **more):
        os.write(log, json.dumps(["about", *describe(*args)]).encode() + b"\\n")
        real(self, *args, **more)
        os.write(log, json.dumps(["done", *describe(*args)]).encode() + b"\\n")
    setattr(owner, method, watched)
watch(Saves, "put", lambda saved, snapshot, *_: [saved.run, snapshot])
watch(Saves, "delete", lambda run: [run, "gone"])
watch(Saves, "end", lambda run, *_: [run, "gone"])
watch(Scores, "record", lambda result, *_: [result.run, "scored"])
"""


@pytest.mark.parametrize("kills", [3, pytest.param(200, marks=pytest.mark.soak)])
def test_kill_9_at_random_moments_loses_nothing(terminal, name, home, tmp_path, kills):
    rng, log, fates = random.Random(name), tmp_path / "witness", {}
    keys = [*"raeyhsn12", "enter", "enter", "down", "left", "esc", "esc jj\rj\r"]
    for _ in range(kills):
        with terminal(name, "--daily", command=altered(WITNESS), env={"WITNESS": log}) as game:
            game.wait_for("Esc")
            for _ in range(rng.randrange(1, 30)):
                game.press(*rng.choice(keys).split(" "))
                game.skip(rng.random() / 300)
        notes = [json.loads(line) for line in log.read_text().split("\n")[:-1]]
        fates |= {run: fate for stage, run, fate in notes if stage == "done"}
        found = dict(rows(home, "SELECT run, snapshot FROM saves"))
        scored = [run for (run,) in rows(home, "SELECT run FROM results")]
        assert len(scored) == len(set(scored) - set(found))
        found |= dict.fromkeys(scored, "scored")
        _, run, fate = notes[-1]
        if found.get(run, "gone") == fate:
            fates[run] = fate  # The write that the kill may have cut short was made whole.
        assert found == {run: fate for run, fate in fates.items() if fate != "gone"}
        assert rows(home, "PRAGMA integrity_check") == [("ok",)]
    with terminal(name, "--daily") as game:
        game.wait_for("Esc")
        assert "damaged" not in game.text
