"""Text measured in terminal cells, and made safe to show."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

# Letters and drawing glyphs known to fill one cell. wcwidth costs 10 MB and 30 ms to import,
# so it is loaded only for text with something else in it.
_NOT_PLAINLY_NARROW = re.compile(
    "[^ -~\xa0-\xac\xae-\u02ff\u2010-\u2027\u2039\u203a\u2190-\u22ff\u2500-\u25fc"
    "\u2605\u2606\u2660-\u2667\u2713-\u2727]"
)
# Variation selectors count as printable, but terminals disagree on the width they give.
# Joiners are spelling in Persian and Indic scripts, and bind emoji; elsewhere they only hide.
_JOINING = "[^\0-\u058f\u2000-\u218f]"
_SELECTORS = re.compile("[\ufe00-\ufe0f]")
_STRAY_JOINER = re.compile(f"(?<!{_JOINING})[\u200c\u200d](?!{_JOINING})")


class Report(NamedTuple):
    """What `--check` or `advise` prints: for a person, and with `--json`."""

    text: str
    data: object
    exit_code: int = 0  # of `advise`: 1 where the question is sound but has no answer


def clean(text: str) -> str:
    """The text without control or invisible characters; odd spaces become plain ones."""
    if not text.isprintable():
        text = "".join(" " if c.isspace() else c for c in text if c.isspace() or _is_shown(c))
    return text if text.isascii() else _STRAY_JOINER.sub("", _SELECTORS.sub("", text))


def _is_shown(character: str) -> bool:
    """Emoji that are newer than this Python do not count as printable."""
    is_emoji = "\U0001f300" <= character <= "\U0001faff"
    return character.isprintable() or is_emoji or character in "\u200c\u200d"


def width(text: str) -> int:
    """How many cells clean text fills."""
    return len(text) if _is_plain(text) else sum(map(_cells, text))


def _is_plain(text: str) -> bool:
    return text.isascii() or not _NOT_PLAINLY_NARROW.search(text)


@cache
def _cells(code_point: str) -> int:
    from wcwidth import wcwidth

    # Spacing marks, such as the vowel signs of Hindi, are 0 to wcwidth but not to ncurses.
    if unicodedata.category(code_point) == "Mc":
        return 2 if unicodedata.east_asian_width(code_point) == "W" else 1
    return max(wcwidth(code_point), 0)


def characters(text: str) -> list[str]:
    """Clean text split into characters as people see them: each with its accents and signs."""
    return list(_graphemes(text))


def _graphemes(text: str) -> Iterable[str]:
    if _is_plain(text):
        return text
    from wcwidth import iter_graphemes

    return iter_graphemes(text)


def head(text: str, cells: int) -> str:
    """The longest start of the text that fits."""
    return "".join(_fitting(_graphemes(text), cells))


def tail(text: str, cells: int) -> str:
    """The longest end of the text that fits."""
    return "".join(reversed(_fitting(reversed(characters(text)), cells)))


def _fitting(pieces: Iterable[str], cells: int) -> list[str]:
    kept = []
    for piece in pieces:
        if (cells := cells - width(piece)) < 0:
            break
        kept.append(piece)
    return kept


def shorten(text: str, cells: int) -> str:
    """Clean text that fits, with an ellipsis where it was cut."""
    text = clean(text)
    return text if width(text) <= cells else head(text, cells - 1) + "…"


def pad(text: str, cells: int) -> str:
    """Clean text that fills exactly so many cells."""
    text = shorten(text, cells)
    return text + " " * (cells - width(text))


def wrap(text: str, cells: int) -> list[str]:
    """Clean lines that fit, broken at spaces where there are any."""
    lines = [""]
    for word in clean(text).split():
        joined = f"{lines[-1]} {word}".lstrip()
        if width(joined) <= cells:
            lines[-1] = joined
            continue
        while word:
            piece = head(word, cells) or word[0]
            lines.append(piece)
            word = word[len(piece) :]
    return lines if lines[0] or len(lines) == 1 else lines[1:]


def without_accents(text: str) -> str:
    """The text with the marks taken off its Latin letters; other scripts keep theirs."""
    kept: list[str] = []
    for character in unicodedata.normalize("NFD", text):
        if not (unicodedata.combining(character) and kept and kept[-1] < "\u0250"):
            kept.append(character)
    return unicodedata.normalize("NFC", "".join(kept))


def folded(text: str) -> str:
    """What two spellings of a name share, in any case and however their accents are composed."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", text).casefold())


def is_number_within(text: str, low: int, high: int, *, digits: int) -> bool:
    """Plain digits only: `int` would also take signs, spaces and other scripts' numerals."""
    return text.isascii() and text.isdigit() and len(text) <= digits and low <= int(text) <= high


def as_clock(seconds: float) -> str:
    """'2:05', '1:02:05'."""
    minutes, rest = divmod(int(seconds), 60)
    return (
        f"{minutes // 60}:{minutes % 60:02}:{rest:02}" if minutes >= 60 else f"{minutes}:{rest:02}"
    )


def plural(count: int, noun: str, nouns: str = "") -> str:
    """'1 life', '3 lives'."""
    return f"{count:,} {noun if count == 1 else nouns or noun + 's'}"
