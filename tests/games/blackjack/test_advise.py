import json

import pytest

from arcade.cli.main import main


@pytest.fixture
def advise(capsys):
    def run(words):
        assert main(["advise", "blackjack", *words.split(), "--json"]) == 0
        return {
            row["move"]: row["expected"] for row in json.loads(capsys.readouterr().out)["moves"]
        }

    return run


def test_the_real_command_prints_json_best_first(command):
    done = command("advise", "blackjack", "10,6", "--dealer", "10", "--json")
    assert json.loads(done.stdout) == {
        "moves": [
            {"move": "surrender", "expected": -0.5},
            {"move": "hit", "expected": -0.534676},
            {"move": "stand", "expected": -0.540954},
            {"move": "double", "expected": -1.069351},
        ]
    }


def test_the_text_names_the_hand_and_the_best_move(capsys):
    main(["advise", "blackjack", "a,7", "--dealer", "2"])
    heading, best, *_ = capsys.readouterr().out.splitlines()
    assert heading == "A,7 (soft 18) against 2. 6 decks; the dealer stands on soft 17."
    assert best.split() == ["stand", "+0.124001", "best"]


@pytest.mark.parametrize("words", ["K,6 --dealer q", "6 t --dealer J", "6, 10 --dealer 10"])
def test_spelling_does_not_matter(advise, words):
    assert advise(words) == advise("10,6 --dealer 10")


@pytest.mark.parametrize(
    ("hand", "moves"),
    [("K,10", "double hit split stand surrender"), ("A,A,9", "hit stand"), ("2,4,K", "hit stand")],
)
def test_only_the_moves_of_that_hand_are_listed(advise, hand, moves):
    assert sorted(advise(f"{hand} --dealer 9")) == moves.split()


def test_a_blackjack_stands_for_three_to_two(advise):
    assert next(iter(advise("A,K --dealer 10").items())) == ("stand", 1.5)


def test_the_options_reach_the_odds(advise):
    options = ("", "--decks 1", "--hit-soft-17")
    assert len({advise(f"10,7 --dealer 6 {option}")["stand"] for option in options}) == 3


def test_the_longest_hand_of_all(advise):
    assert advise(f"{'A,' * 21} --dealer A --decks 8")["hit"] == -1


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("10,X --dealer 5", '"X" is no card'),
        ("1,5 --dealer 5", '"1" is no card'),
        ("10,6 --dealer 11", '"11" is no card'),
        ("\x1b[2J,6 --dealer 5", "is no card"),
        ("10 --dealer 5", "at least two cards"),
        ("10,6 --dealer 5,5", "shows one card"),
        ("10,6", "--dealer"),
        ("K,Q,2 --dealer 5", "bust at 22"),
        ("2,2,2,2 --dealer 2 --decks 1", "2 is there 5 times"),
        ("10,6 --dealer 5 --decks 0", "from 1 to 8"),
    ],
)
def test_bad_input_gets_one_line(capsys, words, cause):
    assert main(["advise", "blackjack", *words.split()]) == 2
    out, error = capsys.readouterr()
    assert not out
    assert cause in error
    assert error[:-1].isprintable()
