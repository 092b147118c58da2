"""An answer reduced to what matters in it, so that two can be compared."""

import re
import unicodedata
from collections.abc import Callable
from typing import TypeAlias

from arcade.kit.text import without_accents

_Rewrites: TypeAlias = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# Letters whose stroke is no accent to Unicode.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_KEYBOARD_TWINS = str.maketrans(
    {"−": "-", "–": "-", "⁄": "/", "÷": "/", "⋅": "*", "♯": "#", "ʻ": "", "ʼ": "", "ς": "σ"}
)
# Marks that everyday writing leaves out. Those of й, of kana and of Thai or Hindi are spelling.
_OPTIONAL_MARKS = re.compile(
    "(?<=[α-ω])[\u0300-\u036f]+"  # Greek accents
    "|(?<=[аеиоуыэюяєі\u0308])[\u0300\u0301]|(?<=е)\u0308"  # Cyrillic stress, and the dots of ё
    "|[\u0591-\u05bd\u05bf-\u05c7]"  # Hebrew points
    "|(?<=\u0627)[\u064b-\u0655]+|[\u0640\u064b-\u0652\u0670]"  # Arabic vowels, and alef's hamza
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


def key(text: str, *, strict: bool = False) -> str:
    """Small letters, signs that count, and numbers between spaces. Only `strict` keeps accents."""
    if (letters := text.replace(" ", "")).isascii() and letters.isalpha():
        return letters.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _POWER.sub(r"^\g<0>", _FRACTION.sub(" ", text)))
        text = (text.lower() if strict else _unmarked(text)).translate(_KEYBOARD_TWINS)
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


def _unmarked(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return without_accents(_OPTIONAL_MARKS.sub("", decomposed)).translate(_PLAIN_LETTERS)


def _letters(text: str) -> str:
    return "".join(
        c for c in text if c.isalnum() or c in _SIGNS or unicodedata.category(c)[0] == "M"
    )
