import csv
import io
import json
import re
import shlex
import subprocess
import sys
from argparse import Namespace
from contextlib import closing

import pytest

from arcade import __version__
from arcade.cli import dispatch
from arcade.cli.dispatch import NAMES
from arcade.cli.main import main
from arcade.cli.parser import Parser
from arcade.store.scores import Result
from arcade.store.store import Store
from tests.drivers.openings import altered
from tests.drivers.pseudo_terminal import ROOT, environment

WHEN = "2027-01-01T12:00:00+00:00"


@pytest.fixture
def scores(home):
    rows = [("@Ada", 10, ""), ("Bo", 90, "seed"), ("日本", 35, "")]
    with closing(Store(home, print)) as store:
        for name, score, mark in rows:
            result = Result(name, "xonix", "standard", name, score, WHEN, score, "", mark)
            store.scores.record(result, {"level": score // 10})
        store.scores.record(
            Result("q", "quiz", "count=5", "Cy", 7, WHEN, 1, "", ""), {"missed:Ohio": 1}
        )


def test_version(command):
    assert command("--version").stdout == f"arcade {__version__}\n"


def test_help_has_an_example_of_each_command_that_can_be_parsed(command):
    lines = command("--help").stdout.split("\n")
    assert max(map(len, lines)) <= 80
    for name in NAMES:
        (line,) = [line for line in lines if line.startswith(f"  {name} ")]
        dispatch.configure(parser := Parser(), name)
        parser.parse_words(shlex.split(line.partition(f"arcade {name}")[2]), Namespace())


@pytest.mark.parametrize("name", NAMES)
def test_each_command_has_its_own_help(name, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([name, "--help"])
    assert "example" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "cure"),
    [
        ("yatzee", "Did you mean yahtzee?"),
        ("scores xonics", "Did you mean xonix?"),
        ("zzz", "Choose from xonix"),
        ("xonix --speed 10", "from 1 to 9"),
        ("xonix --speed=--", "from 1 to 9"),
        ("xonix --mode hard", "Choose classic, arcade"),
        ("xonix --seed x", "not a whole number"),
        ("xonix --seed 1 --daily", "not allowed with"),
        ("xonix --daily --speed 9", "default options"),
        ("xonix --fast", "arcade xonix --help"),
        ("--theme plaid", "phosphor"),
        ("scores --json --csv", "not allowed with"),
        ("quiz --json", "--check"),
        ("advise", "GAME"),
        ("\x1b[31m", "no game or command"),
    ],
)
def test_bad_input_gets_one_line(words, cure, capsys):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n"), "\x1b" in err) == ("", 1, False)
    assert cure in err


def test_a_filter_loads_neither_the_shell_nor_a_game():
    code = "import sys, arcade.cli.main as m; m.main(['rot13', 'a']); print(*sys.modules)"
    done = subprocess.run([sys.executable, "-c", code], env=environment({}), capture_output=True)
    loaded = done.stdout.decode().split()
    commands = [m for m in loaded if m.startswith("arcade.cli.commands.")]
    assert commands == ["arcade.cli.commands.ciphers"]
    assert [m for m in loaded if m.startswith(("arcade.shell", "arcade.games", "curses"))] == []


LIST_WHAT_IS_LOADED = """
import os, sys
before = {*sys.modules}
from arcade.engine import loop
def instead_of_waiting(*_):
    print("\\nloaded", *sys.modules.keys() - before, flush=True)
    os._exit(0)
loop.timeout = instead_of_waiting
"""
HEAVY = "argparse copy dataclasses locale pathlib random string subprocess tempfile threading"
NOT_FOR_THE_MENU = r"\.(launcher|merge|salvage|codec|rules|families|toolbox|formats|games\.[^x].*)$"


def test_the_menu_loads_only_what_its_first_picture_needs(terminal):
    """`make bench` times the start. A module costs about 0.4% of it."""
    with terminal(command=altered(LIST_WHAT_IS_LOADED), env={"PYTHONPATH": ROOT}) as menu:
        assert menu.exit_code() == 0
    loaded = menu.sent.decode().rpartition("\nloaded")[2].split()
    ours = [name for name in loaded if name.startswith("arcade.")]
    assert "arcade.shell.screens.menu" in ours and len(ours) <= 80
    assert [name for name in ours if re.search(NOT_FOR_THE_MENU, name)] == []
    assert [name for name in loaded if name in HEAVY.split()] == []
    assert {name.partition(".")[0] for name in loaded} - sys.stdlib_module_names == {"arcade"}


def test_no_scores_yet(command):
    assert command("scores").stdout == "No scores yet.\n"
    assert command("scores", "--json").stdout == command("stats", "--json").stdout == "[]\n"


def test_scores_as_json_rank_first(command, scores):
    rows = json.loads(command("scores", "xonix", "--json").stdout)
    assert [row["score"] for row in rows] == [35, 10, 90]
    assert rows[2] == {
        "game": "xonix",
        "variant": "standard",
        "name": "Bo",
        "score": 90,
        "played_at": WHEN,
        "mark": "seed",
    }


def test_scores_as_csv_hold_no_formula(command, scores):
    rows = list(csv.DictReader(io.StringIO(command("scores", "--csv", env={"LC_ALL": "C"}).stdout)))
    assert [row["name"] for row in rows] == ["日本", "'@Ada", "Bo", "Cy"]


def test_stats_as_json(command, scores):
    xonix, quiz = json.loads(command("stats", "--json").stdout)
    assert (xonix["games"], xonix["best"], xonix["mean"]) == (3, 90, 45)
    assert (xonix["recent"], xonix["details"]["highest_level"]) == ([10, 90, 35], 9)
    assert [bin["games"] for bin in xonix["histogram"]] == [1, 0, 1, 0, 0, 0, 0, 0, 1]
    assert xonix["histogram"][0] == {"low": 10, "high": 19, "games": 1}
    assert {"Ohio": 1} in quiz["details"].values()


@pytest.mark.parametrize("name", ["scores", "stats", "banana" * 20])
def test_outside_utf8_only_ascii_is_printed(command, scores, name):
    done = command(name, env={"LC_ALL": "C"})
    assert (done.stdout + done.stderr).isascii()
