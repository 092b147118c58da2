import os
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz.answer_key import key
from arcade.games.quiz.answers import Lookalikes, accepted, is_near, is_right

RIGHT = [
    ("saint  PAUL", "Saint Paul"),
    ("saintpaul", "Saint Paul"),
    ("st johns", "St. John's"),
    ("sao tome", "São Tomé"),
    ("lodz", "Łódź"),
    ("strasse", "Straße"),
    ("ＴＯＫＹＯ", "Tokyo"),
    ("ｶﾞｿﾘﾝ", "ガソリン"),
    ("to tread on", "to step on, to tread on"),
    ("step on", "to step on, to tread on"),
    ("to tread on, to step on", "to step on, to tread on"),
    ("to rob", "to steal; to rob"),
    ("ward", "~ district, ~ ward"),
    ("to ring", "to sound, to ring (v.i.)"),
    ("singer", "musician/singer"),
    ("やっぱり", "やはり; やっぱり"),
    ("second", "first\nsecond"),
    ("-5", "−5"),
    ("1000", "1,000"),
    ("3.14", "3,14"),
    ("1914 - 1918", "1914–1918"),
    ("apollo 11", "Apollo-11"),
    ("h2o", "H₂O"),
    ("?", "?"),
    ("2,3,5", "2, 3, 5"),
    ("2, 3, 5", "2,3,5"),
    ("(3,4)", "(3, 4)"),
    ("(3, 4)", "(3,4)"),
    ("1 / 2", "1/2"),
    ("july 4,1776", "July 4, 1776"),
    ("x - y", "x-y"),
    ("x/y", "x ÷ y"),
    ("3*4", "3 × 4"),
    ("3x4", "3 × 4"),
    ("10^3", "10³"),
    ("x^2 - 1", "x²−1"),
    ("m2", "m²"),
    ("cl-", "Cl⁻"),
    ("anti", "anti-"),
    ("xray", "x-ray"),
    ("b52", "B-52"),
    ("house", "a house"),
    ("a minor", "A minor"),
    ("Trinidad & Tobago", "Trinidad and Tobago"),
    ("rock and roll", "rock & roll"),
    ("att", "AT&T"),
    ("Republic of Congo", "the Republic of the Congo"),
]
NEAR = [
    ("Juneu", "Juneau"),
    ("Pheonix", "Phoenix"),
    ("Talahasee", "Tallahassee"),
    ("to traed on", "to step on, to tread on"),
    ("Apolo 11", "Apollo 11"),
    ("Henri VIII", "Henry VIII"),
    ("Vitamine C", "Vitamin C"),
    ("7 milion", "7 million"),
    ("fourty", "forty"),
]
WRONG = [
    ("5", "-5"),
    ("-5", "5"),
    ("15", "1.5"),
    ("5", ".5"),
    ("5", "1,5"),
    ("12", "1/2"),
    ("102", "10²"),
    ("123457", "123456"),
    ("1776", "July 4, 1776"),
    ("Apollo 12", "Apollo 11"),
    ("Henry VII", "Henry VIII"),
    ("Ag", "Au"),
    ("C", "C++"),
    ("talk", "walk"),
    ("to set", "to see"),
    ("decrease", "increase"),
    ("Yes", "Yes, I do."),
    ("h", "km/h"),
    ("f", "f(x)"),
    ("Luna", "moon (Luna; ours)"),
    ("cat, dog", "cat, feline"),
    ("かき", "かぎ"),
    ("ありがとお", "ありがとう"),
    ("мои", "мой"),
    ("!", "?"),
    ("...", "Juneau"),
    ("x*y", "x-y"),
    ("x/y", "x*y"),
    ("x-y", "x/y"),
    ("xy", "x-y"),
    ("x", "x / y"),
    ("2", "√2"),
    ("3 ÷ 4", "3 × 4"),
    ("2/x", "2x"),
    ("x", "-x"),
    ("2x+1", "2(x+1)"),
    ("12", "12(x+1)"),
    ("Cl", "Cl-"),
    ("-.", ".-"),
    ("7 billion", "7 million"),
    ("sixth", "sixty"),
    ("Vitamin D", "Vitamin C"),
    ("Vitamin", "Vitamin C"),
    ("E minor", "A minor"),
    ("minor", "A minor"),
]


def verdict(typed, answer):
    return "right" if is_right(typed, [answer]) else "near" if is_near(typed, [answer]) else "wrong"


@pytest.mark.parametrize(
    ("typed", "answer", "expected"),
    [(*case, "right") for case in RIGHT]
    + [(*case, "near") for case in NEAR]
    + [(*case, "wrong") for case in WRONG],
)
def test_what_counts(typed, answer, expected):
    assert verdict(typed, answer) == expected


@given(st.text(min_size=1))
def test_an_answer_is_right_for_itself(answer):
    assert is_right(answer, [answer])


@given(st.text("abcéñü .'", min_size=1).map("x{}".format))
def test_case_and_spacing_do_not_matter(text):
    assert key(text) == key(text.upper()) == key(" ".join(text))


@given(st.decimals(-(10**6), 10**6, places=1), st.integers(-(10**7), 10**7))
def test_another_number_is_never_near(number, other):
    assert verdict(f"about {other} metres", f"about {number} metres") == "wrong"


@st.composite
def slipped(draw, word):
    """The word after up to three slips."""
    for _ in range(draw(st.integers(0, 3))):
        at, letter = draw(st.integers(0, len(word) - 1)), draw(st.sampled_from("abz"))
        here = word[at : at + 2]
        edits = [letter + here, here[1:], letter + here[1:], here[::-1]]
        word = word[:at] + draw(st.sampled_from(edits)) + word[at + 2 :]
    return word


@given(st.text("abcdefgh", min_size=5, max_size=12), st.data())
def test_lookalikes_are_what_a_plain_search_finds(answer, data):
    others = data.draw(st.lists(slipped(answer), min_size=5))
    near = accepted(other for other in others if is_near(other, [answer]))
    assert Lookalikes(others).of([answer]) == sorted(near - {answer})


@pytest.mark.parametrize("before", [{}, {"RAPIDFUZZ_IMPLEMENTATION": "cpp"}])
def test_rapidfuzz_is_loaded_light_and_the_environment_kept(before):
    script = (
        "import os, sys; before = dict(os.environ); import arcade.games.quiz.answers;"
        "assert os.environ == before;"
        "assert not [name for name in sys.modules if 'metrics_cpp' in name]"
    )
    subprocess.run([sys.executable, "-c", script], env=os.environ | before, check=True)
