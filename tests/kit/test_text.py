import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from arcade.kit.text import _NOT_PLAINLY_NARROW, clean, pad, width, without_accents, wrap


def test_what_is_taken_for_narrow_is_narrow():
    narrow = [c for c in map(chr, range(0x3000)) if not _NOT_PLAINLY_NARROW.match(c)]
    assert [c for c in narrow if c.isprintable() and wcwidth(c) != 1] == []


@given(st.text())
def test_clean_text_has_no_control_characters(text):
    assert not {unicodedata.category(c) for c in clean(text)} & {"Cc", "Cf", "Cs", "Zl", "Zp"}


@given(st.text("ab 日é\u0301\x1b"), st.integers(2, 12))
def test_padded_and_wrapped_text_fits(text, cells):
    assert width(pad(text, cells)) == cells
    lines = wrap(text, cells)
    assert all(width(line) <= cells for line in lines)
    assert "".join(lines).replace(" ", "") == clean(text).replace(" ", "")


@pytest.mark.parametrize(("text", "plain"), [("Bogotá", "Bogota"), ("が", "が"), ("й", "й")])
def test_only_latin_letters_lose_their_marks(text, plain):
    assert without_accents(text) == plain
