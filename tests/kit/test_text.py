import ctypes
import locale
import sys
import unicodedata

import pytest
from hypothesis import given
from hypothesis import strategies as st
from wcwidth import wcwidth

from arcade.kit.text import (
    _NOT_PLAINLY_NARROW,
    characters,
    clean,
    head,
    pad,
    tail,
    width,
    without_accents,
    wrap,
)

pytestmark = pytest.mark.library("wcwidth")


def test_what_is_taken_for_narrow_is_narrow():
    narrow = [c for c in map(chr, range(0x3000)) if not _NOT_PLAINLY_NARROW.match(c)]
    assert [c for c in narrow if c.isprintable() and wcwidth(c) != 1] == []


@pytest.mark.skipif(sys.platform != "linux", reason="it asks glibc")
def test_the_scripts_of_india_are_as_wide_as_the_c_library_makes_them():
    before = locale.setlocale(locale.LC_CTYPE)
    locale.setlocale(locale.LC_CTYPE, "C.UTF-8")
    theirs = {chr(code): ctypes.CDLL(None).wcwidth(code) for code in range(0x900, 0xD00)}
    locale.setlocale(locale.LC_CTYPE, before)
    known = {c: cells for c, cells in theirs.items() if c.isprintable() and cells >= 0}
    assert len(known) > 600
    assert {c: width(c) for c in known} == known


@pytest.mark.parametrize(
    ("text", "cells", "seen"),
    [("भाषा", 4, "भा षा"), ("বাংলা", 5, "বাং লা"), ("தமிழ்", 4, "த மி ழ்"), ("e\u0301a", 2, "e\u0301 a")],
)
def test_a_letter_is_never_parted_from_its_signs(text, cells, seen):
    pieces = seen.split()
    assert (width(text), characters(text)) == (cells, pieces)
    assert head(text, cells - 1) == "".join(pieces[:-1])
    assert tail(text, cells - 1) == "".join(pieces[1:])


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
