import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.quiz.answers import is_near, is_right, key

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
]
NEAR = [
    ("Juneu", "Juneau"),
    ("Pheonix", "Phoenix"),
    ("Talahasee", "Tallahassee"),
    ("to traed on", "to step on, to tread on"),
    ("Apolo 11", "Apollo 11"),
    ("Henri VIII", "Henry VIII"),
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
