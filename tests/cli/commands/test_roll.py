import json
import re
import subprocess

import pytest

from tests.drivers.pseudo_terminal import ARCADE, environment


def test_a_seed_gives_the_same_roll_wherever_its_flag_stands(command):
    printed = command("roll", "5d6", "--seed", 1, "4D6KH3-1", 20).stdout
    assert printed == command("roll", "--seed", 1, "5d6", "4d6kh3", "-1", "d20").stdout
    plain, kept, one, total = printed.splitlines()
    assert re.fullmatch(r"5d6:( [1-6]){5} = \d+", plain)
    assert re.fullmatch(r"4d6kh3-1:( \d)* \(\d\)( \d)* - 1 = \d+", kept)
    assert total == f"Total: {sum(int(line.split()[-1]) for line in (plain, kept, one))}"


def test_a_seed_keeps_its_rolls(command):
    printed = command("roll", "2d18", "4d6kh3-1", "--seed", 1).stdout
    assert printed == "2d18: 7 4 = 11\n4d6kh3-1: 5 (3) 6 6 - 1 = 16\nTotal: 27\n"


def test_dice_can_be_dropped_and_taken_away(command):
    words = ("roll", "2d18", "-4d6dl1+2", "--seed", 1)
    assert command(*words).stdout.splitlines()[1:] == [
        "-4d6kh3+2: -5 (-3) -6 -6 + 2 = -15",
        "Total: -4",
    ]
    rolls = json.loads(command(*words, "--json").stdout)["rolls"]
    assert [roll["sign"] for roll in rolls] == [
        1,
        -1,
    ]


def test_a_number_before_the_dice_is_added(command):
    assert command("roll", "9+2d6", "--odds").stdout.startswith("2d6+9: 11 to 21, mean 16\n")


def test_json_names_the_seed_that_repeats_the_roll(command):
    data = json.loads(command("roll", "4d6kl3+2", "--json").stdout)
    (rolled,) = data["rolls"]
    assert sorted(rolled["dice"]) == sorted(rolled["kept"]) + rolled["dropped"]
    assert data["total"] == rolled["total"] == sum(rolled["kept"]) + 2
    assert json.loads(command("roll", "4d6kl3+2", "--json", "--seed", data["seed"]).stdout) == data


def test_the_odds_are_a_chart_in_ascii_where_the_locale_asks(command):
    assert command("roll", "2d2", "--odds", env={"LC_ALL": "C"}).stdout.splitlines() == [
        "2d2: 2 to 4, mean 3",
        "total   chance  at least",
        "    2   25.00%   100.00%  " + "#" * 20,
        "    3   50.00%    75.00%  " + "#" * 40,
        "    4   25.00%    25.00%  " + "#" * 20,
    ]


def test_the_odds_in_json_are_exact(command):
    data = json.loads(command("roll", "30d6", "--odds", "--json").stdout)
    assert sum(int(row["ways"]) for row in data["distribution"]) == int(data["outcomes"]) == 6**30
    assert data["distribution"][0] == {"total": 30, "ways": "1", "probability": 1 / 6**30}
    assert data["mean"] == 105


@pytest.mark.parametrize("words", ["banana", "d6 0d6", "10001d6", "10000d6 --odds", "\udcff\x1b[m"])
def test_bad_dice_get_one_line(command, words):
    done = command("roll", *words.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.removesuffix("\n").isprintable()


def test_head_causes_no_error():
    pipeline = ["sh", "-c", '"$@" | head -c 5', "sh", *ARCADE, "roll", "d9999", "--odds", "--json"]
    done = subprocess.run(pipeline, env=environment(), capture_output=True)
    assert (done.stdout, done.stderr) == (b'{"not', b"")


@pytest.mark.parametrize("words", ["roll d6", "isprime 7", "caesar --crack hi", "palindrome a"])
def test_the_tools_need_neither_curses_nor_the_store(command, home, words):
    done = command(*words.split(), env={"PYTHONPROFILEIMPORTTIME": 1, "TERM": None})
    assert done.returncode == 0 and "arcade.toolbox" in done.stderr
    assert not re.search(r"curses|sqlite|arcade\.store", done.stderr)
    assert not home.exists()
