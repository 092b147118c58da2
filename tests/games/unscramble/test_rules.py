from contextlib import suppress
from functools import reduce

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.families.words.dictionary import anagrams, answers
from arcade.games.unscramble import rules
from arcade.games.unscramble.options import LADDERS
from arcade.games.unscramble.rules import (
    Clear,
    Hint,
    Skip,
    apply,
    deal,
    judge,
    place_letter,
    scramble,
    shuffle,
)
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput, Refused
from arcade.kit.letters import keys_of


def move(game, sign):
    signs = {"!": judge(game.puzzle), "?": Hint(), " ": shuffle(game), "<": Clear(), ">": Skip()}
    return signs.get(sign) or place_letter(game.puzzle, sign)


def played(word, signs):
    game = deal([word], None, seed=1)
    for sign in signs:
        game = apply(game, move(game, sign))
    return game.puzzle


@pytest.mark.parametrize(
    ("word", "signs", "solution", "tries", "points"),
    [
        ("decimal", "decimal!", "decimal", 1, 70),
        ("decimal", "MEDICAL!", "medical", 1, 70),
        ("decimal", "dec  imal!", "decimal", 1, 70),
        ("decimal", "lamiced!decimal!", "decimal", 2, 65),
        ("decimal", "me??cimal!", "decimal", 1, 40),
        ("decimal", "?me<ecimal!", "decimal", 1, 55),
        ("milk", "???k!", "milk", 1, 5),
        ("élève", "eleve!", "élève", 1, 50),
        ("ice cream", "icecream!", "ice cream", 1, 80),
        ("decimal", ">", "decimal", 0, 0),
    ],
)
def test_words_finished(word, signs, solution, tries, points):
    puzzle = played(word, signs)
    assert (puzzle.solution, puzzle.tries, puzzle.points) == (solution, tries, points)
    assert puzzle.attempt == solution.replace(" ", "")


@pytest.mark.parametrize(
    ("signs", "why"),
    [
        ("z", "no Z among"),
        ("mm", "no M left"),
        ("4", "not a letter"),
        ("mil!", "1 tile to go"),
        ("klim!klim!", "already tried"),
        ("????", "last letter"),
        ("milk!m", "over"),
    ],
)
def test_a_slip_is_refused_with_its_reason(signs, why):
    with pytest.raises(Refused, match=why):
        played("milk", signs)


@given(
    st.sampled_from(["tea", "eel", "stop", "least", "élève", "decimal"]),
    st.text("aelstop!? <", max_size=30),
    st.integers(0, 10**9),
)
def test_the_tiles_always_hold_every_letter_and_never_spell_an_answer(word, signs, seed):
    game = deal([word], None, seed)
    for sign in f" {signs}":
        with suppress(Refused):
            game = apply(game, move(game, sign))
        tiles, placed = game.puzzle.tiles, game.puzzle.placed
        assert sorted(tiles) == sorted(word)
        assert keys_of(tiles) not in [keys_of(word), *anagrams(keys_of(word))]
        assert len(set(placed)) == len(placed)


def test_a_shuffle_changes_the_order_and_keeps_what_is_typed():
    before, after = played("decimal", "de"), played("decimal", "de ")
    assert after.tiles != before.tiles
    assert after.attempt == "de"


def test_a_twin_with_other_accents_is_right():
    game = deal(["pâte", "tapé"], None, seed=1)
    (twin,) = game.puzzle.twins
    for sign in f"{twin}!":
        game = apply(game, move(game, sign))
    assert (game.puzzle.solution, game.score) == (twin, 40)


def test_a_record_does_not_depend_on_which_letters_count_as_the_same(monkeypatch):
    first = last = deal(["señal"], None, seed=1)
    moves = []
    for sign in "lanse! ?e<enal!":
        moves.append(move(last, sign))
        last = apply(last, moves[-1])
    for name in ("key_of", "keys_of", "scramble"):
        monkeypatch.delattr(rules, name)
    assert reduce(apply, moves, first) == last
    assert last.score == 30


@pytest.mark.parametrize("level", LADDERS)
def test_ten_words_climb_the_ladder(level):
    game = deal(answers("hard" if level == "hard" else "common"), LADDERS[level], seed=5)
    assert tuple(len(puzzle.word) for puzzle in game.puzzles) == LADDERS[level]


def test_twins_on_a_list_are_right_for_each_other_and_never_both_set():
    (puzzle,) = deal(["zorbl", "blorz"], None, seed=1).puzzles
    assert puzzle.answers == ("blorz", "zorbl")
    assert {puzzle.word, *puzzle.twins} == {"blorz", "zorbl"}


def test_a_twin_from_the_dictionary_alone_is_right_but_is_not_volunteered():
    (puzzle,) = deal(["this"], None, seed=1).puzzles
    assert "hits" in puzzle.answers
    assert puzzle.other_solutions == []


def test_a_word_with_no_scramble_is_passed_over():
    stuck = ["xxy", "xyx", "yxx"]
    assert [puzzle.word for puzzle in deal([*stuck, "milk"], None, seed=1).puzzles] == ["milk"]
    with pytest.raises(BadInput, match="longer words"):
        deal(stuck, None, seed=1)


def test_a_scramble_is_never_rude():
    orders = {scramble("this", ["this"], Chance(seed)) for seed in range(300)}
    assert len(orders) > 10
    assert "shit" not in orders


@pytest.mark.soak
def test_every_built_in_word_can_be_scrambled():
    words = answers("common") + answers("hard")
    assert [word for word in words if not scramble(word, anagrams(word), Chance(1))] == []
