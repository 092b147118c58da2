import pytest

from arcade.families.words.dictionary import anagrams, answers
from arcade.games.unscramble.deal import deal
from arcade.games.unscramble.options import LADDERS
from arcade.games.unscramble.scramble import scramble
from arcade.kit.chance import Chance
from arcade.kit.errors import BadInput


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
