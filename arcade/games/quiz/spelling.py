"""The ways to write one answer, so that two can be compared.

Its key is the answer reduced to what matters in it. Its article may stand apart, and its kana may
be typed as romaji.
"""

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
    text = _rewritten(text, _EVERYWHERE + _IN_A_FORMULA * is_formula(text))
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


def _rewritten(text: str, rewrites: _Rewrites) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text


def _unmarked(text: str) -> str:
    decomposed = unicodedata.normalize("NFD", text.casefold())
    return without_accents(_OPTIONAL_MARKS.sub("", decomposed)).translate(_PLAIN_LETTERS)


def _letters(text: str) -> str:
    return "".join(
        c for c in text if c.isalnum() or c in _SIGNS or unicodedata.category(c)[0] == "M"
    )


# Articles that are part of an answer, because they tell a noun's gender: der Hund, l'eau.

_ARTICLES = {
    "German": "der die das den dem des ein eine",
    "French": "le la les un une",
    "Spanish": "el la los las un una unos unas",
    "Italian": "il lo la gli le un uno una",
    "Portuguese": "o os as um uma",  # Its "a" cannot be told from the English one.
    "Dutch": "de het een",
    "Scandinavian": "en ett et ei",
    "Greek": "ο η το οι τα",
}
_ANY = "|".join(" ".join(_ARTICLES.values()).split())
# Only a small "i" is Italian.
_LEADING = re.compile(rf"\s*(?:({_ANY}|(?-i:i)) +|(l|un)['’] *)(?=[^\W\d]{{2}})", re.IGNORECASE)
_ALONE = re.compile(rf"{_ANY}|a|i|l['’]?|un['’]", re.IGNORECASE)
_NAME = re.compile(r"(?!D(er|ie|as) )[A-Z]\w+ [A-Z]")  # La Paz and Des Moines have no article.
_BEHIND = re.compile(r"([A-ZÄÖÜ]\w+)(?:, *(der|die|das)| *\((der|die|das)\))")
_EITHER = re.compile(rf"\b({_ANY}) ?/ ?({_ANY}) +([^\W\d]+)")


def split_article(text: str) -> tuple[str, str]:
    """The leading article in small letters, which may be empty, and the rest."""
    if found := _LEADING.match(text):
        return (found[1] or found[2]).lower(), text[found.end() :]
    return "", text


def noun_of(answer: str) -> str:
    """The answer without its article."""
    return answer if _NAME.match(answer) else split_article(answer)[1]


def has_other_article(typed: str, answer: str) -> bool:
    return split_article(typed)[0] != split_article(answer)[0] and not _NAME.match(answer)


def is_article(text: str) -> bool:
    return bool(_ALONE.fullmatch(text))


def with_articles_first(answer: str) -> str:
    """'Hund, der' as 'der Hund', and 'el/la artista' as 'el artista; la artista'."""
    if found := _BEHIND.fullmatch(answer):
        return f"{found[2] or found[3]} {found[1]}"
    return _EITHER.sub(r"\1 \3; \2 \3", answer) if "/" in answer else answer


# Kana typed in Latin letters: in Hepburn, in Kunrei, or as one would for an input method.

_KANA = re.compile("[ぁ-ゖァ-ヺー]+")
_LONG_VOWEL = re.compile("([aiueo])[\u0304\u0302]")  # ō or ô, decomposed

# Each pattern with what takes its place, in order. Unicode names the kana as Kunrei spells them.
# Here the small ones are in capitals, and ー is a dash.
_JOIN_SYLLABLES = (
    (r"[iu](?=Y)", ""),  # きゃ kya
    (r"(?<=[sztd])i(?=E)", "y"),  # しぇ sye
    (r"\bu(?=[IEO])", "w"),  # うぃ wi
    (r"(?<=[hvtd])[ueo](?=[AIUEO])|(?<=[td])e(?=Y)", ""),  # ふぁ ha, てぃ ti
    (r" ", ""),
    (r"TU(?=([^aiueo]))", r"\1"),  # った tta
    (r"TU", ""),
    (r"(?i)([aiueo])-", r"\1\1"),
)
_ONE_SPELLING = (
    (r"[tc]ch", "tty"),
    (r"ch", "ty"),
    (r"sh", "sy"),
    (r"jj", "zzy"),
    (r"jy?|dy", "zy"),
    (r"(?<=[stz])yi", "i"),
    (r"ts", "t"),
    (r"di", "zi"),
    (r"dz?u", "zu"),
    (r"f", "h"),
    (r"m(?=[bpm])|nn(?![aiueoy])", "n"),
    (r"wo|(?<=o)u", "o"),
)


def is_romaji_for(typed: str, kana: str) -> bool:
    """Whether the typed letters are a way to write the kana. The length of a vowel counts."""
    if not _KANA.fullmatch(kana):
        return False
    # After the start of a phrase, は and へ may be particles, which are said "wa" and "e".
    spelling = _rewritten(_romaji(kana), _ONE_SPELLING)
    pattern = spelling[:1] + spelling[1:].replace("ha", "[hw]a").replace("he", "h?e")
    letters = _LONG_VOWEL.sub(r"\1\1", unicodedata.normalize("NFD", typed.lower()))
    # A dash may part words (o-cha), or lengthen a vowel (ko-hi-).
    readings = letters, re.sub("([aiueo])-", r"\1\1", letters)
    return any(
        re.fullmatch(pattern, _rewritten(re.sub(r"\W", "", reading), _ONE_SPELLING))
        for reading in readings
    )


def _romaji(kana: str) -> str:
    syllables = " ".join(map(_syllable, kana))
    return _rewritten(re.sub(" (?=[AIUEOY])", "", syllables), _JOIN_SYLLABLES).lower()


def _syllable(sign: str) -> str:
    *kind, sound = unicodedata.name(sign).split()
    return "-" if sign == "ー" else sound if "SMALL" in kind else sound.lower()
