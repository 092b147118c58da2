import codecs

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.toolbox.ciphers.caesar import ROT13, crack, shift_bytes, shift_text


@given(st.text())
def test_rot13_is_the_standard_one(text):
    assert shift_text(text, ROT13) == codecs.encode(text, "rot13")


@given(st.binary(), st.integers(), st.integers())
def test_shifts_add_up(data, first, second):
    assert shift_bytes(shift_bytes(data, first), second) == shift_bytes(data, first + second)
    assert shift_bytes(shift_bytes(data, first), -first) == data


@pytest.mark.parametrize("places", [1, 13, 25])
def test_only_ascii_letters_move(places):
    every = bytes(range(256))
    moved = bytes(a for a, b in zip(every, shift_bytes(every, places), strict=True) if a != b)
    assert len(moved) == 52 and moved.isalpha()


@pytest.mark.parametrize(
    "text",
    [
        b"Hello, World!",
        b"attack at dawn",
        b"The quick brown fox jumps over the lazy dog",
        b"NOSPACESANDALLINCAPITALSASTHEROMANSWROTE",
        b"caf\xc3\xa9 and \xff other bytes",
    ],
)
def test_every_shift_of_english_is_found(text):
    assert [crack(shift_bytes(text, places)) for places in range(26)] == [*range(26)]


def test_no_letters_give_no_shift():
    assert crack("12 + 3 é".encode()) is None
