"""The marks, and what follows from them."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.deduce.clues import Clue, best_marks, found_at, mark, objection, ruled_out_at
from arcade.games.deduce.solver import Splits

# From so few letters, most words repeat one.
words = st.text("abcd", min_size=5, max_size=5)


@pytest.mark.parametrize(
    ("guess", "word", "marks"),
    [
        ("speed", "abide", "00101"),
        ("speed", "erase", "10110"),
        ("hello", "alley", "01210"),
        ("geese", "these", "00222"),
    ],
)
def test_repeated_letters(guess, word, marks):
    assert mark(guess, word) == marks


@given(words, st.lists(words, min_size=1))
def test_all_words_at_once_are_marked_as_each_alone(guess, some):
    assert [*Splits(some).marks(guess)] == [int(mark(guess, word), 3) for word in some]


@given(words, words, st.lists(words, min_size=30))
def test_a_clue_objects_to_just_the_words_that_do_not_fit(guess, word, others):
    clue = Clue(guess, mark(guess, word))
    for other in (word, word[::-1], *others):
        assert bool(objection(clue, other)) == (mark(guess, other) != clue.marks)


@pytest.mark.parametrize(
    ("guess", "word", "tried", "reason"),
    [
        ("crate", "abide", "daily", "the last letter is E"),
        ("crate", "abide", "noise", "the word has at least one A"),
        ("crate", "abide", "table", "the word has no T"),
        ("crate", "abide", "shame", "the third letter is not A"),
        ("speed", "erase", "raise", "the word has at least two Es"),
        ("speed", "abide", "elude", "the word has only one E"),
    ],
)
def test_the_objection_names_what_is_known(guess, word, tried, reason):
    assert objection(Clue(guess, mark(guess, word)), tried) == reason


def test_what_is_known_of_letters_and_places():
    clues = [Clue(guess, mark(guess, "abide")) for guess in ("speed", "crate")]
    assert [found_at(clues, place) for place in range(5)] == ["", "", "", "", "e"]
    assert [ruled_out_at(clues, place) for place in range(4)] == [[], [], ["a", "e"], ["e"]]
    assert [best_marks(clues)[letter] for letter in "eds"] == ["2", "1", "0"]
