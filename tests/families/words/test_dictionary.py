"""The shipped lists, and the search of the dictionary."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.families.words.dictionary import anagrams, answers
from arcade.kit.assets import asset

COMMON, HARD = set(answers("common")), set(answers("hard"))
LINES = [line.split() for line in asset("words/dictionary.txt").read_text().splitlines()]
BY_LETTERS = {"".join(sorted(words[0])): words for words in LINES}


def test_decimal_has_its_twins():
    assert {"decimal", "medical", "claimed", "declaim"} <= set(anagrams("acdeilm"))


@pytest.mark.parametrize("words", [LINES[0], LINES[1], LINES[-2], LINES[-1]], ids=str)
def test_the_search_reaches_both_ends(words):
    assert anagrams(words[0]) == words


@given(st.text("aeinrstzé", max_size=7))
def test_the_search_agrees_with_a_plain_look_up(letters):
    assert anagrams(letters) == BY_LETTERS.get("".join(sorted(letters)), [])


@pytest.mark.parametrize("word", ["colour", "color", "realise", "realize", "cats", "jumped"])
def test_any_spelling_and_any_form_is_a_word_but_is_never_set(word):
    assert word in anagrams(word)
    assert word not in COMMON | HARD


def test_every_answer_is_in_the_dictionary():
    assert all(word in BY_LETTERS["".join(sorted(word))] for word in COMMON | HARD)


def test_the_levels_are_large_and_apart():
    assert len(COMMON) > 5000
    assert len(HARD) > 9000
    assert not COMMON & HARD


@pytest.mark.parametrize(
    "word", ["thing", "glass", "hundred", "teacher", "contest", "morning", "forest", "ceiling"]
)
def test_a_word_that_only_looks_inflected_is_kept(word):
    assert word in COMMON


@pytest.mark.parametrize("word", ["boxes", "tries", "stopped", "making", "lying", "bigger"])
def test_plain_forms_are_not_answers(word):
    assert word not in COMMON | HARD


def test_no_excluded_word_is_an_answer():
    lines = asset("words/excluded.txt").read_text().splitlines()
    excluded = {word for line in lines for word in line.partition("#")[0].split()}
    assert {"smith", "bastard", "retard"} <= excluded
    assert not excluded & (COMMON | HARD)
