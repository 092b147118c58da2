"""Bytes as text, however they were saved. An old code page is never guessed."""

import codecs
import re
from contextlib import suppress
from itertools import islice

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.tables.layout import AUTO, CODE_PAGES, Doubt

_SAMPLE = 1 << 16  # how much of a file is enough to tell its kind
_CURE = "Save it as UTF-8 text."
_LISTED = 8  # encodings in a message
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text",
}
# Bell, backspace and escape are left out: text with terminal codes in it is still text.
_NOT_TEXT = re.compile("[\0-\x06\x0e-\x19\x1c-\x1e\ue000-\uf8ff]")
_LINE_END = re.compile("(?<!\r)\r++\n|[\r\x85\u2028\u2029]")
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_FOREIGN_WORD = re.compile(rb"(?<![^\0- ,;])[^\0- ,;\x80-\xff]*+[\x80-\xff][^\0- ,;]*")
_MIXED = re.compile("[a-z][\u0370-\u1dff\u2e80-\uffff]|[\u0370-\u1dff\u2e80-\uffff][a-z]")
# What other code pages look like through Windows-1252.
_GARBLED = re.compile(
    "[^\0-\x7f\xa0–—‘’“”…«»]{4,}"  # Cyrillic, Greek, CJK: whole words of accents
    "|[a-z][¹³¿¾¥£¼±¶‚„][a-z]|(?<![a-z0-9])³[a-z]{2}"  # Polish, DOS: signs in a word
    "|[a-z][ŽŠŸŒƒˆ‡‰˜]"  # old Macs
    "|[èÈ][aoáí]|[ìù][a-z]|[øØ][áí]|[áí]ø"  # Czech, Slovak, Croatian: č, ě, ů and ř
    "|ýþ|þý[^ðrs]|[aeiou]þ(?![a-zá-ý])"  # Turkish: ı and ş
)


def decode(data: bytes, encoding: str = AUTO) -> tuple[str, str]:
    """The text, with "\\n" after every line, and the name of its encoding. Raises BadInput."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadInput(f"this is {kind} file. Export it as CSV or text.")
    is_named = encoding != AUTO
    chosen = encoding if is_named else _evident_encoding(data)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise BadInput(f'there is no encoding "{shorten(chosen, 30)}". Try utf-8.') from None
    except UnicodeError as error:
        _refuse_binary(data.decode("latin-1").replace("\0", "" if is_named else "\0"))
        raise _doubt(data, getattr(error, "start", 0), encoding) from None
    if chosen == "Windows-1252" and (garbled := _GARBLED.search(text)):
        _refuse_binary(text)
        raise _doubt(data, garbled.start(), encoding)
    # Joined files have a mark at each seam, and DOS ended a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\0\x1a"))
    _refuse_binary(text)
    if not text or text.isspace():
        raise BadInput("this file is empty. Choose one with some text in it.")
    return text if text.endswith("\n") else text + "\n", chosen


def code_pages(data: bytes) -> dict[str, str]:
    """The encodings that can read these bytes, likeliest first, each with some of its words."""
    from charset_normalizer import from_bytes

    words = b" ".join(found[0] for found in islice(_FOREIGN_WORD.finditer(data), 2000))[:_SAMPLE]
    matches = from_bytes(words, cp_isolation=[*CODE_PAGES], threshold=1, enable_fallback=False)
    found: dict[str, str] = {}  # by sample: of encodings that read alike, one is enough
    for name in ("utf-8", *(codecs.lookup(match.encoding).name for match in matches), *CODE_PAGES):
        with suppress(UnicodeError):
            data.decode(name)
            found.setdefault(words.decode(name, "ignore"), name)
    # On a few words its ranks are poor; at least no word is half Latin and half something else.
    ranked = sorted(
        found, key=lambda text: 3 * len(_MIXED.findall(text)) // len(text.split() or "x")
    )
    return {found[text]: shorten(text[:200], 60) for text in ranked}


def _doubt(data: bytes, at: int, named: str) -> Doubt:
    line = data.count(b"\n", 0, at) + 1
    cause = f"line {line} is not {'UTF-8 or Windows-1252' if named == AUTO else named}."
    listed = [f'{name} "{shorten(sample, 16)}"' for name, sample in code_pages(data).items()]
    cure = f"Save it as UTF-8, or add --encoding with the right one: {', '.join(listed[:_LISTED])}."
    return Doubt(cause, cure, "encoding")


def _evident_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    sample = data[:_SAMPLE].rstrip(b"\0")
    if b"\0" in sample:
        # In UTF-16 every space, separator and line end has a zero byte, always on the same side.
        even = sample + b"\0" * (len(sample) % 2)
        (fewer, _), (plain, wide) = sorted(
            (len(re.findall("[\t\n\r -~]", even.decode(name, "replace"))), name)
            for name in ("UTF-16-LE", "UTF-16-BE")
        )
        if plain * 50 >= len(even) and plain > 2 * fewer:
            return wide
    with suppress(UnicodeDecodeError):
        data.decode()
        return "UTF-8"
    # A file that is largely UTF-8 is damaged or mixed; Windows-1252 would garble the rest.
    in_utf8 = sum(map(len, _UTF8_LETTER.findall(sample)))
    return "UTF-8" if 3 * in_utf8 > sum(byte > 127 for byte in sample) else "Windows-1252"


def _refuse_binary(text: str) -> None:
    sample = text[:_SAMPLE]
    if len(_NOT_TEXT.findall(sample)) > 2 + len(sample) // 50:
        raise BadInput(f"this is not a text file. {_CURE}")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput(f"this is not a text file: line {line} holds a zero byte. {_CURE}")
