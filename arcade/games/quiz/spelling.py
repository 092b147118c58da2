"""The ways to write one answer, so that two can be compared.

Its key is the answer reduced to what matters in it. Its accents may be left out or spelled out, its
article may stand apart, it may have two genders, and its kana may be typed as romaji.
"""

import re
import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase
from typing import TypeAlias

from arcade.kit.text import without_accents

_Rewrites: TypeAlias = tuple[tuple[str, str | Callable[[re.Match[str]], str]], ...]

# Letters whose stroke is no accent to Unicode.
_PLAIN_LETTERS = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
)
_KEYBOARD_TWINS = str.maketrans(
    {"−": "-", "–": "-", "⁄": "/", "÷": "/", "⋅": "*", "♯": "#", "ʻ": "", "ʼ": "", "ς": "σ"}
    | {"\u064a": "\u06cc", "\u0643": "\u06a9"}  # Arabic's yeh and kaf, and Persian's
)
# Marks that everyday writing leaves out. Those of й, of kana and of Thai or Hindi are spelling.
_OPTIONAL_MARKS = re.compile(
    "(?<=[α-ω])[\u0300-\u036f]+"  # Greek accents
    "|(?<=[аеиоуыэюяєі\u0308])[\u0300\u0301]|(?<=е)\u0308"  # Cyrillic stress, and the dots of ё
    "|[\u0591-\u05bd\u05bf-\u05c7]"  # Hebrew points
    "|(?<=\u0627)[\u064b-\u0655]+|[\u0640\u064b-\u0652\u0670]"  # Arabic vowels, and alef's hamza
)
_JOINERS = re.compile("[\u200c\u200d]")
_SIGNS = "+−×÷^√±<>=≤≥≠⟨⟩#♭"  # C++ is not C
_POWER = re.compile("[¹²³⁰⁴-⁹]+|⁻[¹²³⁰⁴-⁹]+|ⁿ")  # 10² is not 102
_FRACTION = re.compile("(?=[¼-¾])")
_NUMBER = re.compile(r"((?:^- *|(?<![\w)])-)?(?:(?<![\w.])\.)?\d+(?:[.,/:]\d+)*)")
_THOUSANDS = r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})++(?![\d,])"
_SERIES = r"(?<!\d)\d++(?:,\d++){2,}|\(-?\d+,\d+\)"
_WORD = re.compile(r"(?![xyz]{2})[^\W\d¹²³⁰-₉]{2}|[^\W\da-zα-ω¹²³⁰-₉]", re.IGNORECASE)
_CODE_NAME = re.compile(r"[a-w]-\d+|\d+-[a-w]|n/a|i/o|w/o", re.IGNORECASE)  # B-52, 3-D
_BETWEEN_TERMS = re.compile(r"(?<=[\w)]) *(?=[-+−] *[\w(√])(?![^()]*+\))")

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
        text = _POWER.sub(r"^\g<0>", _FRACTION.sub(" ", _JOINERS.sub("", text)))
        text = unicodedata.normalize("NFKC", text)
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


def units(text: str) -> set[str]:
    """The symbols that a key leaves out, such as %, $ and °."""
    symbols = {*unicodedata.normalize("NFKC", text).translate(_KEYBOARD_TWINS)} - {*_SIGNS, *"~|"}
    return {c for c in symbols if c in "%‰" or unicodedata.category(c) in ("Sc", "Sm", "So")}


def is_same_sum(typed: str, answer: str) -> bool:
    """Whether two formulas differ only in the order of what they add up: y+x and x+y."""

    def terms(formula: str) -> list[list[str]]:
        sides = (_BETWEEN_TERMS.split(side) for side in formula.split("="))
        return [sorted(key(term.strip().removeprefix("+")) for term in side) for side in sides]

    is_sum = (
        is_formula(answer) and _BETWEEN_TERMS.search(answer) and not re.search("[<>≤≥≠]", answer)
    )
    return bool(is_sum) and terms(typed) == terms(answer)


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


# Accents and tones: they may be left out, or spelled as on a keyboard without them.

_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})
_SAME_MARKS = str.maketrans("\u0326\u0306", "\u0327\u030c")  # ș is printed as ş, and ǎ as ă
_TONES = {"1": "\u0304", "2": "\u0301", "3": "\u030c", "4": "\u0300"}
_NUMBERED_SYLLABLE = re.compile(r"([iuü]?[aeo]|[iuü]{1,2})([iou]?(?:ng?)?r?)([0-5])(?!\d)")
_SYLLABLE = "(?:[zcs]h|[b-df-hj-np-tw-z])?(?:[iuüv]?[aeo][iou]?|[iuüv]{1,2})(?:ng?)?r?"
# Not the o of CO2, nor a lone vowel as in a4.
_NUMBERED_PINYIN = re.compile(rf"(?![aeiou]\d$)(?:(?![^bpmfw]o\d){_SYLLABLE}[1-5]\W*+)++")


def is_spelling_of(typed: str, answer: str, *, strict: bool = False) -> bool:
    """Whether it has the answer's key, and no accent, tone or unit that the answer lacks."""
    if not units(typed) <= units(answer):
        return False
    if key(typed, strict=True) == key(answer, strict=True) or is_same_sum(typed, answer):
        return True
    if _is_numbered_pinyin(answer):
        answer = _with_tone_marks(answer.lower())
    if typed.isascii() and answer.isascii():
        return False
    typed, answer = (unicodedata.normalize("NFC", text.lower()) for text in (typed, answer))
    toned = _with_tone_marks(typed), _with_tone_marks(answer)
    if key(toned[0], strict=True) == key(toned[1], strict=True):
        return bool(_accents(typed) or _accents(answer))
    readings = [(typed, answer), (typed.translate(_SPELLED_OUT), answer.translate(_SPELLED_OUT))]
    if not re.search("[05]", typed):  # A neutral tone is not one that was left out.
        readings.append((toned[0], answer))
    return not strict and any(_lacks_only_accents(*reading) for reading in readings)


def _lacks_only_accents(typed: str, answer: str) -> bool:
    if key(typed) != key(answer):
        return False
    # Russian, Arabic or Hebrew that is written without marks says nothing about them.
    is_silent = not _accents(answer) and not re.search("[a-z]", key(answer))
    return is_silent or _accents(typed) <= _accents(answer)


def _accents(text: str) -> set[tuple[int, str]]:
    """Each mark or stroked letter, with its place among the plain letters."""
    found, place = set(), 0
    for sign in unicodedata.normalize("NFD", key(text.replace("i\u0307", "i"), strict=True)):
        if unicodedata.combining(sign) or sign in "łøđħı":
            found.add((place, sign.translate(_SAME_MARKS)))
        place += len(_unmarked(sign)) if sign.isalpha() else 0
    return found


def _with_tone_marks(pinyin: str) -> str:
    """'ni3 hao3' as 'nǐ hǎo', and 'lv4' as 'lǜ'."""
    pinyin = re.sub(r"(?<=[ln])(v|u:)(?=e?(\d|\b))", "ü", pinyin)
    return _NUMBERED_SYLLABLE.sub(lambda s: s[1] + _TONES.get(s[3], "") + s[2], pinyin)


def _is_numbered_pinyin(answer: str) -> bool:
    """Only one of several syllables may have a capital: Li3 Ming2, but not Li2."""
    is_name = answer[:2].istitle() and len(re.findall(r"[a-z]\d", answer)) > 1
    return bool(_NUMBERED_PINYIN.fullmatch(answer.lower() if is_name else answer))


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


# Two genders in one word: amigo/a, petit(e), Lehrer/in.

# Each feminine ending, and what it takes the place of.
_FEMININE = {
    "a": r"[oy]|(?<=\w{3})e|(?<=or|ol|án|ón|ín|és)",
    "ana": "án",
    "esa": "és",
    "ona": "ón",
    "ora": "or",
    "ã": "ão",
    "á": "ý",
    "as": "os|es",
    "e": "",
    "ne": "(?<=[eo]n)",
    "le": "(?<=el)",
    "se": "(?<=eu)[xr]",
    "euse": "eu[xr]",
    "ve": "(?<=[iu])f",
    "ive": "if",
    "rice": "eur|ore",
    "trice": "teur|tore",
    "ère": "er",
    "in": r"(?<=\w\w(?:er|nt|nd|or|st))",
}
_TWO_GENDERS = re.compile(r"\b([^\W\d]{2,})(?:/-?| / |\*|,? -|\(-?| \(-)([a-zãáè]{1,5})\b\)?")


def genders(answer: str) -> list[str]:
    """'el/la amigo/a' as 'el amigo' and 'la amiga'. Empty if no word has two endings."""

    def form(found: re.Match[str], is_feminine: bool) -> str:
        word, ending = found.groups()
        old = ending in _FEMININE and re.search(f"(?:{_FEMININE[ending]})$", word)
        if not old or (ending == "in" and word.islower()):
            return found[0]
        return word[: old.start()] + ending if is_feminine else word

    his = _TWO_GENDERS.sub(lambda found: form(found, False), answer)
    if his == answer:
        return []
    hers = _TWO_GENDERS.sub(lambda found: form(found, True), answer)
    return [_EITHER.sub(r"\1 \3", his), _EITHER.sub(r"\2 \3", hers)]


# A word with its reading in brackets: 食（た）べる, 食べる [たべる], 你好 (nǐ hǎo).

_KANJI = "[㐀-鿿々〆ヶ\U00020000-\U0003ffff]"
_SOUNDS = (
    r"(?!する\W)[ぁ-ゖァ-ヺーㄅ-ㄩˊˇˋ˙가-힣 ]+",  # The する of 勉強（する） is grammar.
    r"(?=[a-zü ]+[1-5]|[a-zü ]*[à-úā-ǜ])[a-zà-üā-ǜ1-5' ]+",  # pinyin with its tones
    r"(?<=（)(?:[^\Waeiou]{0,2}[aeiou]+(?:ng?)? ?)++",  # plain syllables, as <ruby> is shown
)
_READING = rf" ?[（(\[【]({'|'.join(_SOUNDS)})[）)\]】]"
_AFTER_KANJI = re.compile(f"(?<!{_KANJI})({_KANJI}++){_READING}", re.IGNORECASE)
_AFTER_WORD = re.compile(f"((?:{_KANJI}|[ぁ-ヺー])++){_READING}", re.IGNORECASE)


def as_read(answer: str) -> str:
    """'食（た）べる' and '食べる（たべる）' as 'たべる'."""
    if whole := _AFTER_WORD.fullmatch(answer):
        word, reading = whole.groups()
        if fnmatchcase(reading, re.sub(_KANJI, "?*", word)) or not _KANA.search(reading):
            return reading
    # The な of 綺麗（な） is too short to be its reading.
    return _AFTER_KANJI.sub(lambda ruby: ruby[2 if len(ruby[2]) >= len(ruby[1]) else 0], answer)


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
