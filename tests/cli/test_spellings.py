"""Ways to write a command that argparse alone would refuse or misread. Scripts rely on them."""

import json
import shlex

import pytest

from arcade.cli.main import main


@pytest.fixture
def output(capsys):
    def run(line, code=0):
        assert main(shlex.split(line)) == code
        return "".join(capsys.readouterr())

    return run


@pytest.mark.parametrize(
    ("spelling", "plain"),
    [
        ("roll 2d6 --seed 1 d8", "roll --seed 1 2d6 d8"),
        ("roll --seed=1 -- 2d6", "roll --seed 1 2d6"),
        ("isprime 7 --json 11", "isprime --json 7 11"),
        ("caesar --shift -1 IBM", "caesar --shift 25 IBM"),
        ("caesar H --shift=1 AL", "caesar --shift 1 H AL"),
        ("--theme light --ascii rot13 a", "rot13 a"),
        ("--theme=light rot13 a", "rot13 a"),
        ("advise yahtzee --json 1 1 6 6 6", "advise yahtzee 11666 --json"),
    ],
)
def test_two_spellings_mean_the_same(output, spelling, plain):
    assert output(spelling) == output(plain)


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("rot13 -- --help", "--uryc\n"),
        ("rot13 -", "-\n"),
        ("rot13 -- --a=--", "--n=--\n"),
        ("caesar --shift 1 -- --shift ---", "--tijgu ---\n"),
        ("isprime --json -- 7", '[{"number": "7", "prime": true, "proven": true}]\n'),
    ],
)
def test_after_two_dashes_all_is_text(output, line, printed):
    assert output(line) == printed


@pytest.mark.parametrize(
    ("line", "code", "said"),
    [
        ("rot13 -1d4 a -.5x -7", 0, "-1q4 n -.5k -7\n"),
        ("shuffle -1d4", 2, "unrecognized arguments: -1d4."),
        ("shuffle --seed -1d4", 2, '"-1d4" is not a whole number'),
        ("--theme -1d4", 2, "invalid choice: '-1d4'"),
        ("advise yahtzee 11666 --rules -1d4", 2, "invalid choice: '-1d4'"),
    ],
)
def test_what_starts_like_a_negative_number_is_no_flag(output, line, code, said):
    assert said in output(line, code)


@pytest.mark.parametrize("dashes", ["-", "--", "---"])
@pytest.mark.parametrize(
    "line", ["--separator {} FILE", "--separator={} FILE", "FILE --separator {}"]
)
def test_a_flags_value_may_be_all_dashes(output, tmp_path, line, dashes):
    (quiz := tmp_path / "quiz.txt").write_text(f"one {dashes} uno\ntwo {dashes} dos\n")
    words = line.format(dashes).replace("FILE", shlex.quote(str(quiz)))
    read = json.loads(output(f"quiz {words} --check --json"))
    assert read["pairs"][0] == {"question": "one", "answers": ["uno"]}


@pytest.mark.parametrize(
    "line",
    [
        "--theme=--",
        "shuffle --cut --",
        "shuffle --seed=--",
        "caesar --shift=-- a",
        "advise yahtzee 11666 --rules=--",
        "advise yahtzee 11666 --card=--",
    ],
)
def test_two_dashes_as_a_value_are_checked_like_any_other(output, line):
    said = output(line, code=2)
    assert said.count("\n") == 1
    assert '"--"' in said or "'--'" in said
