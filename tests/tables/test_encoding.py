import gzip
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.errors import BadInput
from arcade.tables.encoding import decode
from arcade.tables.layout import Doubt, Layout
from arcade.tables.read import MOST_MEGABYTES, read_table
from arcade.tables.table import Wanted
from tests.tables.reading import INPUTS, read_file

pytestmark = pytest.mark.library("chardet")

WESTERN = "café\tcoffee\nStraße\tstreet – “road”\n"
JAPANESE = "一\tいち\n社会\tしゃかい\n"


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    ("text", "mark", "codec", "name"),
    [
        (WESTERN, "", "utf-8", "UTF-8"),
        (WESTERN, "\ufeff", "utf-8", "UTF-8"),
        (WESTERN, "", "cp1252", "Windows-1252"),
        (WESTERN, "\ufeff", "utf-16-le", "UTF-16"),
        (WESTERN, "\ufeff", "utf-16-be", "UTF-16"),
        (WESTERN, "\ufeff", "utf-32-le", "UTF-32"),
        (WESTERN, "", "utf-16-le", "UTF-16-LE"),
        (WESTERN, "", "utf-16-be", "UTF-16-BE"),
        (JAPANESE, "", "utf-16-le", "UTF-16-LE"),
        (JAPANESE, "", "utf-16-be", "UTF-16-BE"),
    ],
)
def test_every_usual_form_gives_the_same_text(text, mark, codec, name, ending):
    assert decode((mark + text.replace("\n", ending)).encode(codec)) == (text, name, None)


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("dog\tсобака\ncat\tкошка\n", "cp1251"),
        ("society\t社会人です\n", "shift_jis"),
        ("dom\tmały\n", "cp1250"),
        ("čaj;tea\n", "cp1250"),
        ("město;city\n", "cp1250"),
        ("tři;three, tří\n", "cp1250"),
        ("łatwy;easy\n", "cp1250"),
        ("kış;winter\n", "cp1254"),
        *(
            (f"{words}\n", "cp1252")
            for words in ("où ère crème", "più così è", "conèixer", "øl søen", "þýska það", "naïve")
        ),
    ],
)
def test_an_old_code_page_is_read_rightly_or_is_one_of_the_two_on_offer(text, codec):
    found, _, doubt = decode(text.encode(codec))
    assert f"--encoding {codec}" in str(doubt) if doubt else found == text
    assert decode(text.encode(codec), codec) == (text, codec, None)


@pytest.mark.parametrize(
    ("name", "both_ways"),
    [
        ("hungarian_cp1250.csv", '"erdő" (cp1250) or "erdõ" (cp1252)'),
        ("polish_cp1250.csv", '"masło" (cp1250) or "mas³o" (cp1252)'),
    ],
)
def test_a_doubt_shows_one_word_both_ways_and_names_the_flag(name, both_ways):
    with pytest.raises(Doubt) as doubt:
        read_file(INPUTS / name)
    assert f"{both_ways}. Add --encoding cp1250 or" in str(doubt.value)


def test_greek_opens_unasked_and_its_encoding_is_named():
    pairs, _, assumed = read_file(INPUTS / "greek_cp1253.csv")
    assert pairs["sky"] == ["ουρανός"] and "The encoding is Windows-1253." in assumed


def test_the_whole_file_decides():
    text = "tea,Tee\n" * 40_000 + "coffee,café\n"
    assert decode(text.encode("cp1252")).text == text


def test_a_stray_byte_in_utf8_is_found_by_its_line():
    with pytest.raises(Doubt, match="line 3"):
        decode(WESTERN.encode() + b"th\xe9\ttea\n", "utf-8")


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x10\0\0\0\x10\x08\x06", "not a text file"),
        (gzip.compress(WESTERN.encode(), mtime=0), "not a text file"),
        (random.Random(1).randbytes(5000), "not a text file"),
        (b"{\\rtf1\\ansi", "rich-text"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_text_is_refused(data, cause):
    with pytest.raises(BadInput, match=cause):
        decode(data)


def test_what_is_not_a_small_file_is_refused(tmp_path):
    with open(tmp_path / "huge", "wb") as huge:
        huge.truncate(MOST_MEGABYTES * 2**20 + 1)
    (tmp_path / "cut").write_bytes(b"PK\x03\x04rest")
    causes = {
        "cut": "spreadsheet",
        "huge": "larger than 100 MB",
        "absent": "no file absent",
        ".": "a folder",
    }
    if hasattr(os, "mkfifo"):
        os.mkfifo(tmp_path / "pipe")
        causes["pipe"] = "a device or a pipe"
    for name, cause in causes.items():
        with pytest.raises(BadInput, match=cause):
            read_table(str(tmp_path / name), Wanted(Layout(), pairs=True))


@given(st.binary(), st.sampled_from(["auto", "auto", "utf-16", "ascii", "rot13", "nonsense"]))
def test_any_bytes_give_text_or_one_clear_line(data, encoding):
    try:
        text = decode(data, encoding)[0]
    except BadInput as error:
        assert str(error).isprintable()
    else:
        assert text.strip() and not {"\r", "\0"} & set(text)
