import json

import pytest

from arcade.cli.main import main
from arcade.cli.parser import Parser
from arcade.games.yahtzee import advise
from arcade.games.yahtzee.scorecard import BOXES
from arcade.kit.errors import BadInput

ALL_BUT_CHANCE = (
    "ones=3,twos=6,threes=9,fours=12,fives=15,sixes=18,three-of-a-kind=20,four-of-a-kind=0,"
    "full-house=25,small-straight=30,large-straight=0,yahtzee=50"
)


def report(line):
    advise.configure(parser := Parser())
    return advise.report(parser.parse_args(line.split()))


def moves(line):
    return report(line).data["moves"]


def test_the_real_command_lists_every_legal_move_best_first(command):
    done = command("advise", "yahtzee", "11666", "--rolls-left", 2, "--json")
    listed = json.loads(done.stdout)["moves"]
    assert listed[0] == {"keep": "666", "expected": pytest.approx(265.113, abs=0.001)}
    assert {"score": "full-house", "expected": pytest.approx(253.909, abs=0.001)} in listed
    assert listed == sorted(listed, key=lambda move: -move["expected"])
    assert {move["score"] for move in listed if "score" in move} == {box.slug for box in BOXES}
    keeps = {"1" * ones + "6" * sixes for ones in range(3) for sixes in range(4)} - {"11666"}
    assert sorted(move["keep"] for move in listed if "keep" in move) == sorted(keeps)


def test_the_text_shows_what_each_move_gives_away():
    rows = [line.split() for line in report("11346 --rolls-left 1").text.splitlines()]
    assert rows[3:5] == [["keep", "34", "245.163", "best"], ["keep", "11", "245.141", "0.022"]]


@pytest.mark.parametrize(
    ("line", "total"), [("12346", 239), ("66666", 353), ("66666 --rules simple", 253)]
)
def test_expected_is_the_final_total_with_every_bonus(line, total):
    listed = moves(f"{line} --rolls-left 0 --card {ALL_BUT_CHANCE}")
    assert listed == [{"score": "chance", "expected": total}]


def test_a_joker_is_listed_only_where_it_may_go():
    assert [move["score"] for move in moves("44444 --rolls-left 0 --card yahtzee=0")] == ["fours"]


def test_dice_and_cards_can_be_spelled_in_several_ways():
    plain = moves("11666 --card ones=3,yahtzee=50")
    assert moves("6 1 6,1,6 --card Yahtzee=50 --card ones=3,") == plain


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("1166", '"1166" is not five dice'),
        ("11667", "five digits from 1 to 6"),
        ("١١٦٦٦", "five digits from 1 to 6"),
        ("11666 --rolls-left 3", "--rolls-left"),
        ("11666 --rules house", "--rules"),
        ("11666 --card twos=3", 'twos cannot hold "3". Give 0, 2, 4, 6, 8 or 10.'),
        ("11666 --card ones=-1", "ones cannot hold"),
        ("11666 --card yahtzee=150", "Give 0 or 50."),
        ("11666 --card chance=0", "Give 5 to 30."),
        ("11666 --card four-of-a-kind=4", "Give 0 or 5 to 30."),
        ("11666 --card sevens=7", 'no box "sevens"'),
        ("11666 --card ones", "ones has no score"),
        ("11666 --card ones=1,ones=2", "ones is on the card twice"),
        (f"11666 --card {ALL_BUT_CHANCE},chance=5", "the card is full"),
    ],
)
def test_impossible_input_names_the_cause(line, why):
    with pytest.raises(BadInput, match=why):
        report(line)


def test_bad_input_is_one_clean_line(capsys):
    assert main(["advise", "yahtzee", "11\x1b[2J\n66"]) == 2
    out, err = capsys.readouterr()
    assert not out
    assert err.removesuffix("\n").isprintable()
