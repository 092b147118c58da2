"""Whether what was typed is the answer."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from arcade.kit.text import width

from .answer_key import figures, is_formula, key
from .edit_distance import edit_distance

# The C of "Vitamin C", and the VIII of "Henry VIII".
_LABEL = re.compile(
    r"(?<![\w'’.])[a-z](?![\w'’]|\.\w)|\b(?=[ivx]{2})x{0,3}(?:ix|iv|v?i{0,3})\b", re.IGNORECASE
)
_NUMBER_WORD = re.compile(
    r"\b(?:zero|one|two|three|five|nine|twelve|first|second|third|(?:fif|eigh|nin|twelf)th"
    r"|(?:four|six|seven|eight|ten|eleven|hundred|thousand|(?:m|b|tr)illion)(?:th)?"
    r"|(?:thir|four|fif|six|seven|eigh|nine)teen(?:th)?"
    r"|(?:twen|thir|for|fif|six|seven|eigh|nine)t(?:y|ieth))\b"
)
_ASIDE = re.compile(r"[(\[（][^()\[\]（）]*[)\]）]")
_PARTICLE = re.compile(
    r"(?:^\s*to|\bthe) +(?=\w)|^\s*a +(?=\w\w)(?!minor|major|flat|sharp|positive|negative)",
    re.IGNORECASE,
)
_PREFIX_DASH = re.compile(r"(?<=[^\W\dA-Z]{2})-$")  # of "anti-", but not of "Cl-"
_OR = r"[;\n；、]| [/|] |(?<=[^\W\dA-Z]{2})/(?=[^\W\dA-Z]{2})"
_OUTSIDE_BRACKETS = r"(?![^()]*+\))"
_BETWEEN_MEANINGS = re.compile(f"(?:{_OR}|[,，]){_OUTSIDE_BRACKETS}")
_BETWEEN_SENTENCES = re.compile(f"(?:{_OR}){_OUTSIDE_BRACKETS}")


def meanings(answer: str) -> list[str]:
    """The things that an answer lists. The commas of a sentence, a date or a series list none."""
    if " / " in answer and is_formula(answer):
        answer = answer.replace(" / ", "/")
    outside = _ASIDE.sub("", answer).strip()
    is_whole = re.search(r"\d", outside) or (outside[:1].isupper() and outside[-1] in ".!?")
    parts = (_BETWEEN_SENTENCES if is_whole else _BETWEEN_MEANINGS).split(answer)
    return [part.strip() for part in parts if any(map(str.isalnum, part))] or [answer]


def core(meaning: str) -> str:
    """Without a remark in brackets, a "the", or a leading "to" or "a"."""
    return _PREFIX_DASH.sub("", _PARTICLE.sub("", without_asides(meaning)))


def without_asides(meaning: str) -> str:
    rest = _ASIDE.sub("", meaning).strip()
    # In "f(x)" and "(a+b)2" the brackets are the point.
    needs_them = re.search(r"(\b\w|\d)\(|[)\]]\d|[-+*/=^×÷√] ?\(|\) ?[-+*/=^×÷]", meaning)
    return rest if any(map(str.isalnum, rest)) and not needs_them else meaning


def accepted(answers: Iterable[str]) -> set[str]:
    """The key of everything that is right for these answers."""
    keys = set()
    for answer in answers:
        if answer.isalpha():
            keys.add(key(answer))
            continue
        parts = {answer, answer.replace("&", " "), *meanings(answer)}
        keys.update(map(key, parts | {*map(without_asides, parts), *map(core, parts)}))
    return keys


def is_right(typed: str, answers: Iterable[str]) -> bool:
    """Whether it is an answer, one of an answer's meanings, or several of them in any order."""
    right = accepted(answers)
    # The comma of "July 4,1776" may be a decimal comma, or lack its space.
    readings = [typed], [typed.replace(",", ", ")], meanings(typed)
    return any(
        all(key(part) in right or key(_PARTICLE.sub("", part)) in right for part in pieces)
        for pieces in readings
    )


def is_near(typed: str, answers: Iterable[str]) -> bool:
    """Whether it is a slip of the fingers away from an answer, with its numbers and labels."""
    attempt = core(typed)
    return any(
        _is_slip(key(attempt), key(spelling)) and not _names_another(attempt, spelling)
        for spelling in _spellings(answers)
    )


class Lookalikes:
    """Finds, among all the answers of a deck, those that would pass for a near miss."""

    def __init__(self, everything: Iterable[str]) -> None:
        self._by_start: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        self._by_end: defaultdict[tuple[int, str], list[str]] = defaultdict(list)
        # In the deck's order, which is their order in memory: a set's is much slower to search.
        for answer in dict.fromkeys(everything):
            for found in accepted([answer]):
                self._by_start[len(found), found[:1]].append(found)
                self._by_end[len(found), found[-1:]].append(found)

    def of(self, answers: Sequence[str]) -> list[str]:
        """The keys that are near these answers, but not right."""
        near = {other for target in map(key, _spellings(answers)) for other in self._near(target)}
        return sorted(near - accepted(answers))

    def _near(self, target: str) -> Iterator[str]:
        """A near miss keeps the first letter or the last, and loses at most a letter to a slip."""
        if slips := _slips_allowed(target):
            lacking = set(target).difference
            for length in range(len(target) - slips, len(target) + slips + 1):
                for other in self._by_start[length, target[0]] + self._by_end[length, target[-1]]:
                    if len(lacking(other)) <= slips and _is_slip(other, target):
                        yield other


def _spellings(answers: Iterable[str]) -> set[str]:
    return {core(part) for answer in answers for part in (answer, *meanings(answer))}


def _names_another(attempt: str, spelling: str) -> bool:
    """Whether a small difference is no slip: Vitamin D for Vitamin C, or sixth for sixty."""
    typed, meant = attempt.lower(), spelling.lower()
    other_numbers = set(_NUMBER_WORD.findall(typed)).difference(_NUMBER_WORD.findall(meant))
    return bool(other_numbers) or _LABEL.findall(typed) != _LABEL.findall(meant)


def _slips_allowed(target: str) -> int:
    """None in a short word, where a letter makes another word; nor where a sign is a word."""
    letters = sum(map(str.isalpha, target))
    if letters < 5 or width(target) > len(target):
        return 0
    return 1 if letters < 9 else 2


def _is_slip(attempt: str, target: str) -> bool:
    slips = min(_slips_allowed(target), 2 if attempt[:1] == target[:1] else 1)
    return edit_distance(attempt, target) <= slips and figures(attempt) == figures(target)
