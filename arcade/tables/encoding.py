"""Bytes as text, however they were saved."""

import re
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.tables.layout import AUTO, Doubt

WESTERN = "cp1252"

_SIGNATURES = {
    b"\xd0\xcf\x11\xe0": "an old Excel or Word",
    b"%PDF-": "a PDF",
    b"{\\rtf": "a rich-text",
}
_NAMES = {"ASCII": "UTF-8", "UTF-8-SIG": "UTF-8"}
# A few accents cannot tell these pages apart. The Turkish one is Western but for Icelandic's ð ý þ.
_LOOK_ALIKES = {
    **{f"Windows-{page}": (f"cp{page}", WESTERN) for page in (1250, 1254, 1257, 1258)},
    "Windows-1252": (WESTERN, "cp1254"),
}
_NOT_TEXT = "this is not a text file. Save it as UTF-8 text."


class Decoded(NamedTuple):
    text: str  # with "\n" after every line
    encoding: str
    doubt: Doubt | None  # the text is then the likelier reading


def decode(data: bytes, encoding: str = AUTO) -> Decoded:
    """Raises BadInput."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadInput(f"this is {kind} file. Export it as CSV or text.")
    name = _detect(data) if encoding == AUTO else encoding
    try:
        text = data.decode(name)
    except LookupError:
        raise BadInput(f'there is no encoding "{shorten(name, 30)}". Try utf-8.') from None
    except UnicodeError as error:
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        cure = "Save it as UTF-8, or name its encoding with --encoding."
        raise Doubt(f"line {line} is not {name}.", cure, "encoding") from None
    doubt = _doubt(data, *_LOOK_ALIKES[name]) if encoding == AUTO and name in _LOOK_ALIKES else None
    # Joined files have a mark at each seam, and DOS ended a file with Ctrl-Z.
    text = text.replace("\ufeff", "").rstrip("\0\x1a")
    for line_end in ("\r\r\n", "\r\n", *"\r\x85\u2028\u2029"):
        text = text.replace(line_end, "\n")
    if "\0" in text:
        raise BadInput(_NOT_TEXT)
    if not text or text.isspace():
        raise BadInput("this file is empty. Choose one with some text in it.")
    return Decoded(text if text.endswith("\n") else text + "\n", name, doubt)


def _detect(data: bytes) -> str:
    from chardet import EncodingEra, detect

    found = detect(data, encoding_era=EncodingEra.MODERN_WEB, max_bytes=len(data) + 1)["encoding"]
    if not found:
        raise BadInput(_NOT_TEXT)
    name = found.upper().replace("WINDOWS", "Windows")
    return _NAMES.get(name, name)


def _doubt(data: bytes, likelier: str, other: str) -> Doubt | None:
    """The first word that the two pages read differently, if both can read the file."""
    try:
        text, rival = data.decode(likelier), data.decode(other)
    except UnicodeError:
        return None
    if text == rival:
        return None
    at = next(at for at, letter in enumerate(text) if letter != rival[at])
    start = at - len(re.split(r"\W", text[max(at - 15, 0) : at])[-1])
    end = at + 1 + len(re.split(r"\W", text[at + 1 : at + 15])[0])
    line = text.count("\n", 0, at) + 1
    word, other_word = (shorten(reading[start:end], 30) for reading in (text, rival))
    cause = f'line {line} may say "{word}" ({likelier}) or "{other_word}" ({other}).'
    return Doubt(cause, f"Add --encoding {likelier} or --encoding {other}.", "encoding", likelier)
