import gzip
import os
import random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.errors import BadInput
from arcade.tables.encoding import code_pages, decode
from arcade.tables.layout import Doubt, Layout
from arcade.tables.read import MOST_MEGABYTES, read_table
from arcade.tables.table import Wanted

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
    assert decode((mark + text.replace("\n", ending)).encode(codec)) == (text, name)


@pytest.mark.parametrize(
    ("text", "codec"),
    [
        ("dog\tсобака\n", "cp1251"),
        ("society\t社会人です\n", "shift_jis"),
        ("dom\tmały\n", "cp1250"),
        ("čaj;tea\n", "cp1250"),
        ("město;city\n", "cp1250"),
        ("tři;three, tří\n", "cp1250"),
        ("łatwy;easy\n", "cp1250"),
        ("kış;winter\n", "cp1254"),
        ("tea\tthé\n", "mac_roman"),
    ],
)
def test_another_code_page_is_offered_with_a_sample_and_never_guessed(text, codec):
    with pytest.raises(Doubt, match="line 1") as doubt:
        decode(text.encode(codec))
    offered = code_pages(text.encode(codec)).items()
    [sample] = [sample for name, sample in offered if decode(text.encode(codec), name)[0] == text]
    assert sample[:10] in str(doubt.value)
    assert all(word in text for word in sample.split()) and not sample.isascii()
    assert decode(text.encode(codec), codec)[0] == text


@pytest.mark.parametrize(
    "words", ["où ère crème", "più così è", "conèixer", "øl søen", "þýska það", "maçã 5 m³"]
)
def test_western_languages_pass_for_windows_1252(words):
    assert decode(words.encode("cp1252")) == (words + "\n", "Windows-1252")


def test_a_stray_byte_does_not_garble_a_utf8_file():
    with pytest.raises(Doubt, match="line 3"):
        decode(WESTERN.encode() + b"th\xe9\ttea\n")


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
