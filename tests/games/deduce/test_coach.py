"""The best guesses, skill and luck, and `arcade advise deduce`."""

import json
from collections import Counter
from dataclasses import replace

import pytest

from arcade.cli.main import main
from arcade.games.deduce import coach, vocabulary
from arcade.games.deduce.clues import Clue, mark
from arcade.games.deduce.rules import Deduce, Guess
from arcade.games.deduce.solver import (
    Position,
    best_guesses,
    best_of,
    luck,
    played_by_coach,
    skill,
)


def after(word, *guesses, hard=False):
    return Position(tuple(Clue(guess, mark(guess, word)) for guess in guesses), hard)


def plainly_expected(guess, left):
    return sum(n * n for n in Counter(mark(guess, word) for word in left).values()) / len(left)


def test_the_coach_says_the_same_whichever_word_is_hidden():
    position = after("winch", "crate")
    games = [Deduce(word, clues=position.clues) for word in position.left]
    assert len(games) > 30
    assert {coach.question(game) for game in games} == {position}
    assert len({coach.judge(game, Guess("pinch", True)) for game in games}) == 1


def test_it_needs_no_word_at_all():
    game = Deduce("winch", clues=after("winch", "crate").clues)
    blind = replace(game, word=None)
    assert coach.judge(blind, Guess("pinch", True)) == coach.judge(game, Guess("pinch", True))


def test_the_best_guesses_are_those_of_a_plain_search():
    position = after("winch", "crate")
    plain = sorted(plainly_expected(guess, position.left) for guess in vocabulary.fit_to_suggest())
    assert [rated.expected_left for rated in best_guesses(position)] == plain[:10]


def test_the_shipped_openings_are_the_best():
    assert best_guesses(Position()) == best_of(vocabulary.fit_to_suggest(), vocabulary.answers())


@pytest.mark.parametrize("guesses", [["crate", "solid", "pinch"], ["crate", "pinch", "finch"]])
def test_among_equals_it_names_a_word_that_may_win(guesses):
    position = after("winch", *guesses)
    assert len(position.left) <= 2 and best_guesses(position)[0].guess in position.left


def test_in_hard_mode_and_at_the_last_guess_it_keeps_to_the_clues():
    clue = Clue("crate", "10000")
    assert all(mark("crate", r.guess) == "10000" for r in best_guesses(Position((clue,), True)))
    last = after("sight", "fuzzy", "jumpy", "vodka", "queue", "eight")
    assert len(last.left) > 3
    assert {rated.guess for rated in best_guesses(last)} == set(last.left)
    assert (skill(last, "sight"), skill(last, "snarl")) == (100, 0)


def test_skill_is_apart_from_luck():
    start = Position()
    assert skill(start, "raise") == 100 > skill(start, "cloud") > skill(start, "fuzzy")
    assert luck(start, Clue("fuzzy", "22222")) == 100
    assert luck(start, Clue("raise", "00000")) < 10
    two = after("winch", "crate", "solid", "pinch")
    assert [luck(two, Clue("finch", mark("finch", word))) for word in two.left] in (
        [75, 25],
        [25, 75],
    )
    assert skill(two, "finch") == 100 > skill(two, "flown") > skill(two, "queue") == 0


def test_trying_one_of_three_is_as_good_as_telling_them_apart():
    three = after("winch", "crate", "child")
    assert len(three.left) == 3 and not best_guesses(three)[0].may_win
    assert skill(three, "pinch") == 100


@pytest.mark.parametrize("word", ["sight", "mummy", "watch", "joker"])
def test_it_finds_awkward_words(word):
    *_, last = played_by_coach(Position(), word)
    assert last.clues[-1].is_hit


def test_advice_as_json(command):
    done = command("advise", "deduce", "CRATE=01002", "--json")
    advice = json.loads(done.stdout)
    assert advice["left"] == sorted(w for w in vocabulary.answers() if mark("crate", w) == "01002")
    figures = [move["expected_left"] for move in advice["moves"]]
    assert (done.returncode, len(figures), figures) == (0, 10, sorted(figures))
    best = advice["moves"][0]["guess"]
    assert figures[0] == pytest.approx(plainly_expected(best, advice["left"]), abs=1e-4)


def test_advice_as_text(capsys):
    assert main(["advise", "deduce", "crate=10000", "pinch=02222", "--hard"]) == 0
    assert "2 answers fit: finch, winch." in capsys.readouterr().out


def test_clues_that_nothing_fits(capsys):
    assert main(["advise", "deduce", "crate=22221", "--json"]) == 1
    assert json.loads(capsys.readouterr().out) == {"left": [], "moves": []}


@pytest.mark.parametrize("clue", ["crate", "crate=0100", "crate=01003", "cr4te=01002", "a\x1b\n=1"])
def test_a_malformed_clue(capsys, clue):
    assert main(["advise", "deduce", clue]) == 2
    out, error = capsys.readouterr()
    assert (out, error.count("\n")) == ("", 1) and "crate=01002" in error
