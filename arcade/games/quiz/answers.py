"""Whether what was typed is the answer."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from arcade.kit.text import width, without_accents

# Letters whose stroke is no accent to Unicode, and dashes that stand for a minus.
_PLAIN = str.maketrans(
    {"ł": "l", "ø": "o", "đ": "d", "ð": "d", "ħ": "h", "ı": "i", "æ": "ae", "œ": "oe", "þ": "th"}
    | {"−": "-", "–": "-", "⁄": "/", "♯": "#", "ʻ": "", "ʼ": ""}
)
_MEANINGFUL_SIGNS = "+#<>=♭"  # C++ is not C
_RAISED = re.compile("(?<=[0-9])(?=[¹²³⁰⁴-⁹¼-¾])")  # 10² is not 102
_THOUSANDS = re.compile(r"(?<![\d.,])[1-9]\d{0,2}(?:[, ]\d{3})++(?![\d,])")
_NUMBER = re.compile(r"((?:^- *|(?<![\w)])-)?(?:(?<![\w.])\.)?\d+(?:[.,/:]\d+)*)")
_ROMAN = re.compile(r"\b(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})\b", re.IGNORECASE)
_ASIDE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_PARTICLE = re.compile(r"^\s*(to|the) +(?=\w)", re.IGNORECASE)
_OR = r"[;\n；、]| [/|] |(?<=[^\W\dA-Z]{2})/(?=[^\W\dA-Z]{2})"
_OUTSIDE_BRACKETS = r"(?![^()]*+\))"
_BETWEEN_MEANINGS = re.compile(f"(?:{_OR}|[,，]){_OUTSIDE_BRACKETS}")
_BETWEEN_SENTENCES = re.compile(f"(?:{_OR}){_OUTSIDE_BRACKETS}")


def key(text: str) -> str:
    """What is left to compare: letters without case or accents, and numbers between spaces."""
    if (letters := text.replace(" ", "")).isascii() and letters.isalpha():
        return letters.lower()
    if not text.isascii():
        text = unicodedata.normalize("NFKC", _RAISED.sub(" ", text))
        text = without_accents(text.casefold()).translate(_PLAIN)
    text = _THOUSANDS.sub(lambda number: re.sub("[, ]", "", number[0]), text.lower().strip())
    pieces = [
        f" {piece.replace(' ', '').replace(',', '.')} " if index % 2 else _letters(piece)
        for index, piece in enumerate(_NUMBER.split(text))
    ]
    return "".join(pieces) or "".join(text.split())  # An answer may be all punctuation.


def _letters(text: str) -> str:
    return "".join(
        c
        for c in text
        if c.isalnum() or c in _MEANINGFUL_SIGNS or unicodedata.category(c)[0] == "M"
    )


def meanings(answer: str) -> list[str]:
    """The things that an answer lists. The commas of a sentence, a date or a series list none."""
    outside = _ASIDE.sub("", answer).strip()
    is_whole = re.search(r"\d", outside) or (outside[:1].isupper() and outside[-1] in ".!?")
    parts = (_BETWEEN_SENTENCES if is_whole else _BETWEEN_MEANINGS).split(answer)
    return [part.strip() for part in parts if any(map(str.isalnum, part))] or [answer]


def core(meaning: str) -> str:
    """Without a remark in brackets, or a leading "to" or "the"."""
    return _PARTICLE.sub("", without_asides(meaning))


def without_asides(meaning: str) -> str:
    rest = _ASIDE.sub("", meaning).strip()
    # In "f(x)" and "(a+b)2" the brackets are the point.
    is_formula = re.search(r"\b\w\(|[)\]]\d|[-+*/=^] ?\(|\) ?[-+*/=^]", meaning)
    return rest if any(map(str.isalnum, rest)) and not is_formula else meaning


def accepted(answers: Iterable[str]) -> set[str]:
    """The key of everything that is right for these answers."""
    keys = set()
    for answer in answers:
        if answer.isalpha():
            keys.add(key(answer))
            continue
        parts = {answer, *meanings(answer)}
        keys.update(map(key, parts | {*map(without_asides, parts), *map(core, parts)}))
    return keys


def is_right(typed: str, answers: Iterable[str]) -> bool:
    """Whether it is an answer, one of an answer's meanings, or several of them in any order."""
    right = accepted(answers)
    whole, parts = [typed], meanings(typed)
    return any(
        all(key(part) in right or key(_PARTICLE.sub("", part)) in right for part in pieces)
        for pieces in (whole, parts)
    )


def is_near(typed: str, answers: Iterable[str]) -> bool:
    """Whether it is a slip of the fingers away from an answer, with every number exact."""
    attempt = key(core(typed))
    return any(
        _is_slip(attempt, key(spelling)) and _numerals(typed) == _numerals(spelling)
        for spelling in _spellings(answers)
    )


class Lookalikes:
    """Finds, among all the answers of a deck, those that would pass for a near miss."""

    def __init__(self, everything: Iterable[str]) -> None:
        self._by_length: defaultdict[int, list[str]] = defaultdict(list)
        # In the deck's order, which is their order in memory: a set's is much slower to search.
        for answer in dict.fromkeys(everything):
            for found in accepted([answer]):
                self._by_length[len(found)].append(found)

    def of(self, answers: Sequence[str]) -> list[str]:
        """The keys that are near these answers, but not right."""
        near = {other for target in map(key, _spellings(answers)) for other in self._near(target)}
        return sorted(near - accepted(answers))

    def _near(self, target: str) -> Iterator[str]:
        if slips := _slips_allowed(target):
            for length in range(len(target) - slips, len(target) + slips + 1):
                close = process.extract(
                    target,
                    self._by_length[length],
                    scorer=OSA.distance,
                    score_cutoff=slips,
                    limit=None,
                )
                yield from (other for other, _, _ in close if _is_slip(other, target))


def _spellings(answers: Iterable[str]) -> set[str]:
    return {core(part) for answer in answers for part in (answer, *meanings(answer))}


def _numerals(text: str) -> list[str]:
    return _ROMAN.findall(text.lower())


def _slips_allowed(target: str) -> int:
    """None in a short word, where a letter makes another word; nor where a sign is a word."""
    letters = sum(map(str.isalpha, target))
    if letters < 5 or width(target) > len(target):
        return 0
    return 1 if letters < 9 else 2


def _is_slip(attempt: str, target: str) -> bool:
    slips = min(_slips_allowed(target), 2 if attempt[:1] == target[:1] else 1)
    return OSA.distance(attempt, target) <= slips and _figures(attempt) == _figures(target)


def _figures(text_key: str) -> list[str]:
    return text_key.split(" ")[1::2] + [c for c in text_key if c in _MEANINGFUL_SIGNS]
