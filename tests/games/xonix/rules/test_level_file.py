import json
import re
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.engine.canvas import Frame, Size
from arcade.games.xonix.field import STRAIGHTS
from arcade.games.xonix.progress import NUMBERS, path_of
from arcade.games.xonix.rules import play
from arcade.games.xonix.rules.level_file import read, read_file
from arcade.games.xonix.rules.levels import planned_game
from arcade.games.xonix.rules.signs import GROUNDS
from arcade.games.xonix.rules.state import Advance, Steer
from arcade.games.xonix.view.level_view import LevelView
from arcade.games.xonix.view.pictures import painting
from arcade.kit.errors import BadInput
from tests.drivers.pseudo_terminal import ROOT

POND = """\
name: Café pond
goal: beacons, 60%

####@#######
#..........#
#..*....o..#
#..........#
############
"""
ONE_LINE = re.compile(r"pond\.txt line \d+, column \d+: [^\n\x00-\x1f]+")


def test_a_level_is_its_settings_and_its_map():
    plan = read(POND, "pond.txt")
    assert (plan.name, plan.goals, plan.percent) == ("Café pond", ("beacons", "percent"), 60)
    game = planned_game(plan, 0)
    assert (game.setup.width, game.setup.height, game.first_sea) == (80, 40, 120)
    assert [enemy.kind for enemy in game.enemies] == ["ball"]


def test_a_bare_map_is_a_level():
    plan = read("#####\n# o #\n#####", "my pond.txt")
    assert (plan.name, plan.goals, plan.percent) == ("my pond", ("percent",), 75)
    assert planned_game(plan, 0).first_sea == 12


@pytest.mark.parametrize(
    "saved",
    [
        POND.replace("\n", "\r\n").encode(),
        POND.replace("\n", "\r").encode(),
        POND.encode("utf-8-sig"),
        POND.encode("utf-16"),
        POND.encode("cp1252"),
        POND.rstrip().encode(),
        POND.replace("#\n", "#  \t\n").encode(),
        POND.replace(".", " ").encode(),
        ("\n; a comment: with a colon\n" + POND.replace("\n", "\n    ") + "\n\n").encode(),
        POND.replace("goal: beacons, 60%", "GOAL : Beacons 60 %").encode(),
    ],
)
def test_it_reads_a_file_however_an_editor_saved_it(tmp_path, saved):
    (path := tmp_path / "pond.txt").write_bytes(saved)
    assert read_file(str(path)) == read(POND, "pond.txt")


def test_ragged_rows_give_the_level_its_outline():
    plan = read("  ####\n ##..##\n#..o...#\n########", "hill.txt")
    assert planned_game(plan, 0).first_sea == 32


@pytest.mark.parametrize(
    ("old", "new", "place", "words"),
    [
        ("..*", "..z", (6, 4), '"z" is not a sign'),
        ("..*", ".\x1b*", (6, 3), r"U\+001B is not a sign"),
        ("####@", "##o#@", (4, 3), "ball is on land"),
        (
            "#..........#\n#..*....o..#\n#..........#",
            "#......###.#\n#..*...#o#.#\n#......###.#",
            (6, 9),
            "ball is on land",
        ),
        ("####@", "## #@", (4, 3), "gap"),
        ("o..#", "o...", (6, 12), "gap"),
        ("o..#", "o..", (6, 11), "gap"),
        ("..*.", "....", (2, 7), "out of reach without a beacon"),
        ("60%", "101%", (2, 7), "from 1% to 100%"),
        ("beacons, 60%", "split", (2, 7), "two balls"),
        (
            "#..........#\n#..*....o..#\n#..........#",
            "#..=.......#\n#.=*=...o..#\n#..=.......#",
            (6, 4),
            "out of reach",
        ),
        (
            "#..........#\n#..*....o..#\n#..........#",
            "#..A.......#\n#.=*=...o..#\n#..=.......#",
            (5, 4),
            "no key",
        ),
        (
            "#..........#\n#..*....o..#\n#..........#",
            "#..AA......#\n#.=*a=..o..#\n#..==......#",
            (6, 4),
            "out of reach",
        ),
        (
            "####@#######\n#..........#\n#..*....o..#\n#..........#\n############",
            "####@=======\n#....=.....=\n#..*.=..o..=\n#....=.....=\n============",
            (2, 7),
            "only 44%",
        ),
        ("@###", "@#@#", (4, 7), "second start"),
        ("@###", "@" + "#" * 200, (4, 101), "too wide"),
        ("o..#\n", "o..#\n" + "#..........#\n" * 60, (64, 1), "too tall"),
        ("name:", "nmae:", (1, 1), "not a setting"),
        ("name: Café pond", "goal: 5%", (2, 1), "set in line 1"),
        ("name: Café pond", "pace: fast", (1, 7), "from 10 to 150"),
        ("name: Café pond", "boss: crab", (1, 7), "no place for the boss"),
        ("..o..", "$.o..", (6, 7), "no boss is named"),
    ],
)
def test_a_fault_is_told_with_its_line_and_column(old, new, place, words):
    assert old in POND
    with pytest.raises(BadInput, match="line {}, column {}: .*{}".format(*place, words)):
        read(POND.replace(old, new), "pond.txt")


def read_or_refuse(text, turns=()):
    """Any text is refused in one line, or is a level that can be played."""
    try:
        game = planned_game(read(text, "pond.txt"), 0)
    except BadInput as problem:
        assert ONE_LINE.fullmatch(str(problem))
        return
    for way, wait in turns:
        for move in (Steer(way), *[Advance()] * wait):
            game = play.apply(game, move)
    assert 0 <= game.percent <= 100
    frame = Frame(Size(game.setup.width, game.setup.height // 2))
    view = LevelView(game, painting(game.plan.picture, game.setup.width, game.setup.height))
    view.draw(frame.canvas(), game, pointer="", progress=1)
    assert not frame.cut_off


SIGNS = st.sampled_from([*GROUNDS])
TURNS = st.lists(st.tuples(st.sampled_from(STRAIGHTS), st.integers(1, 40)), min_size=8, max_size=12)


@given(st.text() | st.text("#.@o\n\r :name"))
def test_any_text(text):
    read_or_refuse(text)


@given(st.sampled_from(NUMBERS), st.data(), TURNS)
def test_any_slips_in_a_built_in_level(number, data, turns):
    text = [*Path(path_of(number)).read_text()]
    slips = st.tuples(st.integers(0, len(text) - 1), SIGNS | st.text(max_size=1))
    for index, sign in data.draw(st.lists(slips, max_size=3)):
        text[index] = sign
    read_or_refuse("".join(text), turns)


@given(
    st.lists(
        st.text(st.sampled_from("......#=o%!x&*aA<>^vNT"), min_size=4, max_size=4), max_size=4
    ),
    st.sampled_from(["", "goal: split", "goal: turrets", "tide: 5", "sight: 4", "pickups: on"]),
    TURNS,
)
def test_any_signs_inside_a_border(rows, setting, turns):
    read_or_refuse("\n".join([setting, "######", *(f"#{row}#" for row in rows), "######"]), turns)


def test_check_says_what_was_read_and_that_the_bot_won(command, tmp_path):
    manual = (ROOT / "docs/xonix-levels.md").read_text()
    (path := tmp_path / "mine.txt").write_text(re.search("```text\n(.*?)```", manual, re.S)[1])
    done = command("xonix", "--level", str(path), "--check", "--json")
    assert done.returncode == 0
    assert json.loads(done.stdout).items() >= {"name": "Duck Pond", "bot_won": True}.items()
    assert "The bot won it in 0:" in command("xonix", "--level", "3", "--check").stdout


def test_check_passes_a_valid_level_that_the_bot_cannot_win(command, tmp_path):
    (path := tmp_path / "mine.txt").write_text(
        "goal: split\n" + "\n".join(["=@=", *["=o="] * 20, "==="])
    )
    done = command("xonix", "--level", str(path), "--check", "--json")
    assert (done.returncode, json.loads(done.stdout)["bot_won"]) == (0, False)


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--level BAD", "bad.txt line 6, column 4"),
        ("--level nowhere.txt --check", "there is no file nowhere.txt"),
        ("--level 0", "1 to 24"),
        ("--check", "Name one"),
        ("--level 2 --mode arcade", "--level works only in the campaign"),
        ("--level 2 --speed 5", "--speed works only outside the campaign"),
        ("--mode campaign --size fit", "--size works only in classic and arcade"),
        ("--mode campaign --land-enemies on", "--land-enemies works only in classic"),
        ("--level 2 --daily", "daily"),
        ("--mode campaign --daily", "daily"),
    ],
)
def test_what_cannot_be_played_gets_one_line_and_exit_2(command, tmp_path, flags, words):
    (path := tmp_path / "bad.txt").write_text(POND.replace("*", "?"), encoding="utf-8")
    done = command("xonix", *flags.replace("BAD", str(path)).split())
    assert (done.returncode, done.stderr.count("\n")) == (2, 1)
    assert words in done.stderr
