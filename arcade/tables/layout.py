"""What a player can say about a file, where the file alone leaves doubt."""

import codecs
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

AUTO = "auto"

# Each separator that has a name, and the other ways to ask for it.
SEPARATOR_NAMES = {
    "tab": ("\t", "\\t"),
    "comma": (",",),
    "semicolon": (";",),
    "colon": (":",),
    "pipe": ("|",),
    "dash": (" - ",),
    "dashes": ("--", "---"),
    "equals": ("=",),
    "arrow": ("->", "=>"),
    "slash": (" / ",),
    "space": (" ",),
    "spaces": ("  ",),
    "line": ("\n", "\\n"),
}
# The old encodings that the preview offers, the Latin ones first, each with what it is for.
CODE_PAGES = {
    "cp1252": "Western",
    "cp1254": "Turkish",
    "cp1250": "Central",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Chinese",
    "cp950": "Chinese",
    "cp949": "Korean",
    "euc_jp": "Japanese",
    "koi8-r": "Cyrillic",
    "iso8859-2": "Central",
    "mac-roman": "Western",
    "cp850": "Western",
}


class Layout(NamedTuple):
    """Each is the value of the flag of its name."""

    separator: str = AUTO
    header: str = AUTO
    encoding: str = AUTO
    sheet: str = AUTO


class Doubt(BadInput):
    """What only the player can settle, with the option that settles it and its likelier value."""

    def __init__(self, cause: str, flags: str, option: str, guess: str = AUTO) -> None:
        super().__init__(cause, flags)
        self.option, self.guess = option, guess


def file_name(path: str) -> str:
    """What a message calls the file."""
    return shorten(os.path.basename(os.path.normpath(path)), 60)


@contextmanager
def naming(path: str) -> Iterator[None]:
    """Put the file's name before any refusal that lacks it."""
    try:
        yield
    except BadInput as problem:
        if not problem.cause.startswith("there is no file"):
            problem.cause = f"{file_name(path)}: {problem.cause}"
        raise
    except MemoryError:
        cause = f"{file_name(path)}: this is too large for the memory that is free."
        raise BadInput(cause, "Split it into parts.") from None


def without_flags(finding: str) -> str:
    """A finding for a screen: without its "see --columns"."""
    return re.sub(r"; see --[\w-]+| \(see --[\w-]+\)", "", finding)


def parse_separator(text: str) -> str:
    for name, spellings in SEPARATOR_NAMES.items():
        if text.lower() == name or text in spellings:
            return name
    if not (text.strip() and text.isprintable() and len(text) <= 20) or '"' in text:
        raise BadInput("that cannot be a separator. Give a name such as tab, or the signs used.")
    return text


def parse_columns(text: str) -> str:
    names = [name.strip() for name in text.split(",")]
    fit = all(name and name.strip("0") and name.isprintable() and len(name) < 60 for name in names)
    if not fit or len(names) != 2 or names[0] == names[1]:
        raise BadInput(
            f'columns cannot be "{shorten(text, 30)}". '
            "Give the question's and the answer's, by number or by name, as in 1,3."
        )
    return ",".join(names)


def parse_encoding(text: str) -> str:
    try:
        return codecs.lookup(text).name
    except (LookupError, ValueError):
        cure = "Try utf-8, utf-16, cp1252, cp1251 or shift_jis."
        raise BadInput(f'there is no encoding "{shorten(text, 30)}". {cure}') from None


def parse_sheet(text: str) -> str:
    if not (text.strip() and text.isprintable() and len(text) < 100):
        raise BadInput("that cannot be a sheet. Give its name or its number.")
    return text
