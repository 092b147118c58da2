"""Commands in bad surroundings."""

import os
import shlex
import subprocess

import pytest

from tests.drivers.openings import altered
from tests.drivers.pseudo_terminal import ARCADE, STAND_IN, environment

LONG = ("roll", "d9999", "--odds", "--json")  # more than a pipe holds


def run(line, folder):
    script = line.replace("arcade", shlex.join(ARCADE))
    env = environment({"PYTHONUNBUFFERED": None})
    return subprocess.run(script, shell=True, env=env, cwd=folder, capture_output=True, text=True)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("arcade scores >&-", "output is closed"),
        ("arcade scores >/dev/full", "no space"),
        ("arcade roll d6 1</dev/null", "not open for writing"),
        ("arcade --help 1</dev/null", "not open for writing"),
        ("arcade rot13 hi 1</dev/null", "not open for writing"),
        ("arcade rot13 0>/dev/null", "cannot read standard input"),
        ("arcade caesar --crack <&-", "input is closed"),
        ("mkdir gone; cd gone; rmdir ../gone; arcade backup copy.db", "cannot write"),
        ("mkdir gone; cd gone; rmdir ../gone; arcade quiz --check a.csv", "working folder"),
        ("mkdir gone; cd gone; rmdir ../gone; ARCADE_HOME=here arcade scores", "working folder"),
    ],
)
def test_it_gets_one_line_and_exit_2(tmp_path, line, cause):
    done = run(line, tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert cause in done.stderr


@pytest.mark.parametrize(
    ("stream", "words", "unbuffered"),
    [("stdout", LONG, None), ("stdout", LONG, 1), ("stdin", ["rot13"], None)],
)
def test_a_pipe_that_does_not_block_gets_one_line(stream, words, unbuffered):
    reading, writing = os.pipe()
    with open(reading), open(writing, "w"):
        os.set_blocking(end := writing if stream == "stdout" else reading, False)
        env = environment({"PYTHONUNBUFFERED": unbuffered})
        done = subprocess.run([*ARCADE, *words], env=env, stderr=subprocess.PIPE, **{stream: end})
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1)


@pytest.mark.parametrize("redirection", ["2>&-", "2>/dev/full"])
@pytest.mark.parametrize(
    ("words", "code", "output"),
    [("roll banana", 2, ""), ("caesar --crack Uryyb gurer jbeyq", 0, "Hello there world\n")],
)
def test_without_standard_error_the_output_stays_clean(tmp_path, redirection, words, code, output):
    done = run(f"arcade {words} {redirection}", tmp_path)
    assert (done.returncode, done.stdout) == (code, output)


def test_on_windows_a_closed_pipe_is_a_quiet_exit():
    reading, writing = os.pipe()
    os.close(reading)
    with open(writing, "w") as pipe:
        command = [*STAND_IN, "windows", *LONG]
        done = subprocess.run(command, env=environment(), stdout=pipe, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_missing_file_of_ours_is_still_a_bug():
    bug = altered(
        "import arcade.cli.commands.roll as r; r.run_roll = lambda _: open('/no/such/file')"
    )
    assert subprocess.run([*bug, "roll", "6"], env=environment()).returncode == 70


INTERRUPT_THE_FIRST_IMPORT = """
import signal, sys
class Interrupter:
    def find_spec(name, *_):
        if name not in ("arcade", "arcade.cli", "arcade.cli.main"):
            signal.raise_signal(signal.SIGINT)
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter)
"""


def test_ctrl_c_during_the_first_import_shows_no_traceback():
    command = altered(INTERRUPT_THE_FIRST_IMPORT)
    done = subprocess.run(command, env=environment(), capture_output=True)
    assert (done.returncode, done.stderr) == (130, b"")


WITHOUT_JSON = """
import sqlite3
connect = sqlite3.connect
def without_json(*arguments, **settings):
    connection = connect(*arguments, **settings)
    connection.set_authorizer(lambda _, table, name, *rest: str(name).startswith("json"))
    return connection
sqlite3.connect = without_json
"""


@pytest.mark.parametrize(
    ("fault", "cause"),
    [
        ("import sqlite3; sqlite3.sqlite_version_info = (3, 24, 0)", "older than 3.25"),
        (WITHOUT_JSON, "no JSON functions"),
        ("import sys; sys.modules['_sqlite3'] = None", "no sqlite3 module"),
    ],
    ids=["old", "without JSON", "missing"],
)
def test_an_sqlite_that_will_not_do_is_named_in_one_line(home, fault, cause):
    words = [*altered(fault), "scores"]
    done = subprocess.run(words, env=environment(), capture_output=True, text=True)
    assert (done.returncode, done.stderr.count("\n"), home.exists()) == (2, 1, False)
    assert cause in done.stderr
