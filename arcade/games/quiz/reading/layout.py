"""What a player can say about a file, where the file alone leaves doubt."""

import codecs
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
}


class Layout(NamedTuple):
    """Each is the value of the flag of its name."""

    separator: str = AUTO
    columns: str = AUTO
    header: str = AUTO
    encoding: str = AUTO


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
