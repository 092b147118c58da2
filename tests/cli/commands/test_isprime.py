import json

import pytest


def test_each_number_gets_a_line_and_one_no_is_exit_1(command):
    done = command("isprime", 77, 771, 701, 1, -7, 2**64 + 1)
    assert done.returncode == 1
    assert done.stdout.splitlines() == [
        "77 is not prime: 7 x 11",
        "771 is not prime: 3 x 257",
        "701 is prime",
        "1 is not prime",
        "-7 is not prime",
        "18446744073709551617 is not prime: 274177 x 67280421310721",
    ]


def test_json_tells_proven_from_probable(command):
    done = command("isprime", "+0701", "--json", 10**999 + 7)
    assert done.returncode == 0
    assert json.loads(done.stdout) == [
        {"number": "701", "prime": True, "proven": True},
        {"number": str(10**999 + 7), "prime": True, "proven": False},
    ]


def test_a_trace_is_bounded_in_length_and_width(command):
    lines = command("isprime", "--trace", 35, 2**521 - 1).stdout.splitlines()
    assert lines[1:5] == [
        "  35 / 2 = 17 remainder 1",
        "  35 / 3 = 11 remainder 2",
        "  35 / 5 = 7",
        "  5 is a factor.",
    ]
    assert lines[5].endswith("is probably prime")
    assert len(lines[6:]) == 101 and max(map(len, lines[6:])) <= 80


def test_a_trace_in_json_has_the_factor(command):
    (nine,) = json.loads(command("isprime", 9, "--trace", "--json").stdout)
    assert nine["factor"] == "3"
    assert nine["trace"] == [{"divisor": 2, "remainder": 1}, {"divisor": 3, "remainder": 0}]


@pytest.mark.parametrize("word", ["7.5", "", "1_1", "٧", "7" * 1001, "7" * 5000], ids=len)
def test_a_bad_number_gets_one_line_and_no_other_is_tested(command, word):
    done = command("isprime", 7, word)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
