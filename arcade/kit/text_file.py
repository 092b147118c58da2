"""A player's own text file, however it was saved."""

import codecs
import os
import re
import stat
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

MAX_MEGABYTES = 20

_MAX_BYTES = MAX_MEGABYTES * 1024 * 1024
_SAMPLE = 1 << 16  # how much of a file is enough to tell its kind
_CURE = "Save it as UTF-8 text."
# UTF-32's little-endian mark starts with UTF-16's, so it comes first.
_MARKS = {
    codecs.BOM_UTF32_LE: "UTF-32",
    codecs.BOM_UTF32_BE: "UTF-32",
    codecs.BOM_UTF8: "UTF-8",
    codecs.BOM_UTF16_LE: "UTF-16",
    codecs.BOM_UTF16_BE: "UTF-16",
}
_SIGNATURES = {
    b"PK\x03\x04": "a spreadsheet, a document or an archive",
    b"\xd0\xcf\x11\xe0": "an Excel or Word file",
    b"%PDF-": "a PDF file",
    b"{\\rtf": "a rich-text file",
}
# Bell, backspace and escape are left out: text with terminal codes in it is still text.
_NOT_TEXT = re.compile("[\0-\x06\x0e-\x19\x1c-\x1e\ue000-\uf8ff]")
_LINE_END = re.compile("\r+\n|[\r\x85\u2028\u2029]")
_UTF8_LETTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}")
_HIGH_BYTE = re.compile(rb"[\x80-\xff]")
# What other code pages look like through Windows-1252.
_GARBLED = re.compile(
    "[^\0-\x7f\xa0–—‘’“”…«»]{4,}"  # Cyrillic, Greek, CJK: whole words of accents
    "|[a-z][¹³¿¾¥£¼±¶‚„][a-z]|(?<![a-z0-9])³[a-z]{2}"  # Polish, DOS: signs in a word
    "|[a-z][ŽŠŸŒƒˆ‡‰˜]"  # old Macs
    "|[èÈ][aoáí]|[ìù][a-z]|[øØ][áí]|[áí]ø"  # Czech, Slovak, Croatian: č, ě, ů and ř
    "|ýþ|þý[^ðrs]|[aeiou]þ(?![a-zá-ý])"  # Turkish: ı and ş
)


class Decoded(NamedTuple):
    text: str  # every line ends in "\n"
    encoding: str


class UnknownEncoding(BadInput):
    """Text that might be read if its encoding were named."""


def read_text(path: str, encoding: str = "") -> Decoded:
    """The text of a file, in the given encoding or else in the one that it shows."""
    name = file_name(path)
    return decode_text(_read_bytes(path, name), name, encoding)


def file_name(path: str) -> str:
    """What a message calls the file."""
    return shorten(os.path.basename(os.path.normpath(path)), 60)


def decode_text(data: bytes, name: str, encoding: str = "") -> Decoded:
    """The same for bytes that are at hand; `name` is for the messages."""
    for signature, kind in _SIGNATURES.items():
        if data.startswith(signature):
            raise BadInput(f"{name} is {kind}, not plain text. Export it as CSV or text.")
    chosen = encoding or _evident_encoding(data)
    try:
        text = data.decode(chosen)
    except LookupError:
        raise BadInput(f'there is no encoding "{shorten(chosen, 30)}". Try utf-8.') from None
    except UnicodeError as error:
        _refuse_binary(data.decode("latin-1").replace("\0", "" if encoding else "\0"), name)
        line = data.count(b"\n", 0, getattr(error, "start", 0)) + 1
        kind = chosen if encoding else "in an encoding that can be recognised"
        raise UnknownEncoding(f"{name} line {line} is not {kind}. {_CURE}") from None
    # Joined files have a mark at each seam, and DOS ended a file with Ctrl-Z.
    text = _LINE_END.sub("\n", text.replace("\ufeff", "").rstrip("\0\x1a"))
    _refuse_binary(text, name)
    if not encoding and chosen == "Windows-1252" and (garbled := _GARBLED.search(text)):
        line = text.count("\n", 0, garbled.start()) + 1
        raise UnknownEncoding(f"{name} line {line} seems neither UTF-8 nor Windows-1252. {_CURE}")
    if not text.strip():
        raise BadInput(f"{name} is empty. Choose a file with some text in it.")
    return Decoded(text if text.endswith("\n") else text + "\n", chosen)


def _read_bytes(path: str, name: str) -> bytes:
    try:
        # Asked first, because merely opening a pipe waits for its writer.
        status = os.stat(path)
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "a device or a pipe"
            raise BadInput(f"{name or path} is {kind}. Name a text file.")
        if status.st_size > _MAX_BYTES:
            raise BadInput(f"{name} is larger than {MAX_MEGABYTES} MB. Split it into parts.")
        with open(path, "rb") as file:
            return file.read(status.st_size)
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise BadInput(f"there is no file {name}. Check its name and its folder.") from None
    except OSError as error:
        cause = (error.strerror or "unknown error").lower()
        raise BadInput(f"{name} cannot be read: {cause}. Try a copy of it.") from None


def _evident_encoding(data: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if data.startswith(mark):
            return encoding
    if wide := _unmarked_utf16(data[:_SAMPLE].rstrip(b"\0")):
        return wide
    try:
        data.decode()
    except UnicodeDecodeError:
        # A file that is largely UTF-8 is damaged or mixed; Windows-1252 would garble the rest.
        in_utf8 = sum(map(len, _UTF8_LETTER.findall(data[:_SAMPLE])))
        if 3 * in_utf8 <= len(_HIGH_BYTE.findall(data[:_SAMPLE])):
            return "Windows-1252"
    return "UTF-8"


def _unmarked_utf16(sample: bytes) -> str:
    """In UTF-16 every space, separator and line end has a zero byte, always on the same side."""
    if b"\0" not in sample:
        return ""
    even = sample + b"\0" * (len(sample) % 2)
    plain = {
        encoding: len(re.findall("[\t\n\r -~]", even.decode(encoding, "replace")))
        for encoding in ("UTF-16-LE", "UTF-16-BE")
    }
    best = max(plain, key=plain.__getitem__)
    return best if plain[best] * 50 >= len(even) and plain[best] > 2 * min(plain.values()) else ""


def _refuse_binary(text: str, name: str) -> None:
    sample = text[:_SAMPLE]
    if len(_NOT_TEXT.findall(sample)) > 2 + len(sample) // 50:
        raise BadInput(f"{name} is not a text file. {_CURE}")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise BadInput(f"{name} is not a text file: line {line} holds a zero byte. {_CURE}")
