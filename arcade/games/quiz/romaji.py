"""Kana typed in Latin letters: in Hepburn, in Kunrei, or as one would for an input method."""

import re
import unicodedata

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


def spells(typed: str, kana: str) -> bool:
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


def _rewritten(text: str, rewrites: tuple[tuple[str, str], ...]) -> str:
    for pattern, replacement in rewrites:
        text = re.sub(pattern, replacement, text)
    return text
