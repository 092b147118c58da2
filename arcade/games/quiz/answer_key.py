"""An answer reduced to what matters in it, so that two can be compared."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeAlias

from arcade.kit.text import without_accents

_Rewrites: TypeAlias = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# Letters whose stroke is no accent to Unicode, and signs that have a twin on the keyboard.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"−": "-", "–": "-", "⁄": "/", "÷": "/", "⋅": "*", "♯": "#", "ʻ": "", "ʼ": ""}
)
_SIGNS = "+−×÷^√±<>=≤≥≠⟨⟩#♭"  # C++ is not C
_POWER = re.compile("[¹²³⁰⁴-⁹]+|⁻[¹²³⁰⁴-⁹]+|ⁿ")  # 10² is not 102
_FRACTION = re.compile("(?=[¼-¾])")
_NUMBER = re.compile(r"((?:^- *|(?<![\w)])-)?(?:(?<![\w.])\.)?\d+(?:[.,/:]\d+)*)")
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})++(?![\d,])"
_SERIES = r"(?<!\d)\d++(?:,\d++){2,}|\(-?\d+,\d+\)"
_WORD = re.compile(r"(?![xyz]{2})[^\W\d¹²³⁰-₉]{2}|[^\W\da-zα-ω¹²³⁰-₉]", re.IGNORECASE)
_CODE_NAME = re.compile(r"[a-w]-\d+|\d+-[a-w]", re.IGNORECASE)  # B-52, 3-D

# Each pattern with what takes its place, in order. A sign that counts becomes one of _SIGNS.
_EVERYWHERE: _Rewrites = (
    (_THOUSANDS, lambda number: re.sub("[, ]", "", number[0])),
    (_SERIES, lambda series: series[0].replace(",", ", ")),
    (r"(?<=\d) ?/ ?(?=\d)", "/"),
    (r"(?<=[\w)]) ?\* ?(?=[\w(√-])|(?<=\d) ?x ?(?=\d)|(?<=\w\w) x (?=\w\w)", "×"),
    (r"(?<=[a-z])\^(?=\d)", ""),  # m2 will do for m²
    (r"(?<=\w) ?& ?(?=\w)", " and "),
    (r"(?<=\w)-$", "−"),  # Cl-
)
_IN_A_FORMULA: _Rewrites = (
    (r"(?<=\d)(-| - )(?=\d)", " "),  # 1914-1918
    (r"-", "−"),
    (r"(?<!\d)/|/(?!\d)", "÷"),
    (r"\(([^(),]*[+−×÷][^(),]*)\)", r"⟨\1⟩"),
)


def key(text: str) -> str:
    """Letters without case or accents, signs that count, and numbers between spaces."""
    if (letters := text.replace(" ", "")).isascii() and letters.isalpha():
        return letters.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _POWER.sub(r"^\g<0>", _FRACTION.sub(" ", text)))
        text = without_accents(text.casefold()).translate(_PLAIN)
    text = text.lower().strip()
    if (letters := text.replace(" ", "").replace(",", "")).isalpha():
        return letters
    for pattern, replacement in _EVERYWHERE + _IN_A_FORMULA * is_formula(text):
        text = re.sub(pattern, replacement, text)
    pieces = [
        f" {piece.replace(' ', '').replace(',', '.')} " if index % 2 else _letters(piece)
        for index, piece in enumerate(_NUMBER.split(text))
    ]
    return "".join(pieces) or "".join(text.split())  # An answer may be all punctuation.


def is_formula(text: str) -> bool:
    """Whether it has only numbers, signs and lone letters, so that `-` and `/` are arithmetic."""
    return not _WORD.search(text) and not _CODE_NAME.fullmatch(text) and any(map(str.isalnum, text))


def figures(text_key: str) -> list[str]:
    """The numbers and signs in a key."""
    return text_key.split(" ")[1::2] + [c for c in text_key if c in _SIGNS]


def _letters(text: str) -> str:
    return "".join(
        c for c in text if c.isalnum() or c in _SIGNS or unicodedata.category(c)[0] == "M"
    )
