"""Whether what was typed is the answer, and how much of the answer a hint shows."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache

from rapidfuzz.distance import OSA
from rapidfuzz.process import extract

from arcade.kit.job import tracked
from arcade.kit.text import width

from .deck import built_in
from .spelling import (
    as_read,
    figures,
    genders,
    has_other_article,
    is_formula,
    is_romaji_for,
    is_spelling_of,
    key,
    noun_of,
    split_article,
    units,
    with_articles_first,
)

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
    r"(?:^\s*to|\bthe) +(?=\w)|^\s*an +(?=[aeiouh])"
    r"|^\s*a +(?=\w\w)(?!minor|major|flat|sharp|positive|negative)",
    re.IGNORECASE,
)
_PREFIX_DASH = re.compile(r"(?<=[^\W\dA-Z]{2})-$")  # of "anti-", but not of "Cl-"
_OR = r"[;\n；、]| [/|] |(?<=[^\W\dA-Z]{2})/(?=\(?[^\W\dA-Z]{2})"
_NUMBERING = re.compile(r"(?:^|[,;]?\s)(?:\(?[1-9]\)|[1-9]\.(?=\s))|[①-⑨]")  # 1) take, 2) seize
_WORD_CLASS = re.compile(r"\b(?:n|v[it]?|adj|adv|prep|conj|pron)\. ?(?=[一-鿿])")  # n.河
_ENDING = re.compile(r'[-¨"]+[^\W\d]{1,5}')
_MODEL_NAME = re.compile(r"[A-Z]\d+(-[A-Z]\d+)+")  # R2-D2 is no subtraction
_OUTSIDE_BRACKETS = r"(?![^()]*+\))"
_BETWEEN_MEANINGS = re.compile(f"(?:{_OR}){_OUTSIDE_BRACKETS}")
_COMMA = re.compile(f"[,，]{_OUTSIDE_BRACKETS}")
_MORE_REGIONS = re.findall(
    r"\w+",
    "AK AL AR AZ CA CO CT DC DE FL GA HI IA ID IL IN KS KY LA MA MD ME MI MN MO MS MT NC ND NE NH "
    "NJ NM NV NY OH OK OR PA RI SC SD TN TX UT VA VT WA WI WV WY England Scotland Wales",
)
_ALSO_WORDS = ("china", "turkey", "chile", "guinea", "colorado", "nevada")  # "porcelain, china"
_MOST_COMPARED = 20_000  # answers of the deck, with those of one question


def meanings(answer: str) -> list[str]:
    """The things that an answer lists. The commas of a sentence, a date or a series list none."""
    before, *senses = _NUMBERING.split(answer)
    if len(senses) > 1 and not before.strip():
        return [meaning for sense in senses for meaning in meanings(sense.strip())]
    if forms := genders(answer):
        return [*dict.fromkeys(meaning for form in forms for meaning in _listed(form))]
    return _listed(answer)


def _listed(answer: str) -> list[str]:
    answer = with_articles_first(_WORD_CLASS.sub(";", answer))
    if " / " in answer and is_formula(answer):
        answer = answer.replace(" / ", "/")
    outside = _ASIDE.sub("", answer).strip()
    is_whole = re.search(r"\d", outside) or (outside[:1].isupper() and outside[-1] in ".!?")
    parts = _BETWEEN_MEANINGS.split(answer)
    parts = parts if is_whole else [piece for part in parts for piece in _between_commas(part)]
    first, *others = [part.strip() for part in parts if any(map(str.isalnum, part))] or [answer]
    # The -er of "das Kind, -er" is no meaning, unless it stands among other endings.
    return [first, *(part for part in others if first[:1] == "-" or not _ENDING.fullmatch(part))]


def _between_commas(text: str) -> list[str]:
    """The country or state of "Paris, France" stays with its town."""
    *pieces, last = _COMMA.split(town := _without_region(text))
    return [*pieces, last + text[len(town) :]]


def _without_region(text: str) -> str:
    """Without the countries and states at its end, but for a second name: "Burma, Myanmar"."""
    while len(pieces := _COMMA.split(text)) > 1:
        if not (last := _region(pieces[-1])) or last == _region(pieces[-2]):
            break
        text = text[: -len(pieces[-1]) - 1]
    return text


def _region(name: str) -> str:
    if (bare := name.replace(".", "").strip()) in _MORE_REGIONS:
        return bare
    return "" if bare in _ALSO_WORDS else _regions().get(key(core(bare)), "")


@cache
def _regions() -> dict[str, str]:
    """The countries and states of the built-in quizzes, by each of their names."""
    return {
        key(core(name)): pair.question
        for deck in map(built_in, ("states", "world"))
        for pair in deck.pairs
        for name in (pair.question, *deck.other_names([pair.question]))
    }


def core(meaning: str) -> str:
    """Without a remark in brackets, a "the", or a leading "to" or "a"."""
    if meaning.isalpha():
        return meaning
    return _PREFIX_DASH.sub("", _PARTICLE.sub("", _without_asides(meaning)))


def _without_asides(meaning: str) -> str:
    if (rest := _ASIDE.sub("", meaning).strip()) == meaning:
        return meaning
    # In "f(x)" and "(a+b)2" the brackets are the point.
    needs_them = re.search(r"(\b\w|\d)\(|[)\]]\d|[-+*/=^×÷√] ?\(|\) ?[-+*/=^×÷]", meaning)
    return rest if any(map(str.isalnum, rest)) and not needs_them else meaning


def _forms(answer: str) -> set[str]:
    """The answer and each of its meanings, also as they are read and without their region."""
    parts = {answer, *meanings(answer)}
    return {*parts, *map(as_read, parts), *map(_without_region, parts)}


def _right_texts(answer: str) -> set[str]:
    if answer.isalpha():
        return {answer}
    parts = {answer.replace("-" if _MODEL_NAME.fullmatch(answer) else "&", " "), *_forms(answer)}
    return {*parts, *map(_without_asides, parts), *map(core, parts)}


def accepted(answers: Iterable[str]) -> set[str]:
    """The key of everything that is right for these answers."""
    return {key(text) for answer in answers for text in _right_texts(answer)}


def senses(question: str) -> set[tuple[str, str]]:
    """The key of each of its meanings, and that of the remark which sets it apart, if any."""
    if question.isalpha():
        return {(key(question), "")}
    return {(key(core(part)), key("".join(_ASIDE.findall(part)))) for part in meanings(question)}


def is_right(typed: str, answers: Iterable[str], *, strict: bool = False) -> bool:
    """Whether it is an answer, one of an answer's meanings, or several of them in any order."""
    right = {text for answer in answers for text in _right_texts(answer)}

    def is_meaning(part: str) -> bool:
        return any(
            is_spelling_of(attempt, text, strict=strict) or is_romaji_for(part, key(text))
            for attempt in {part, _PARTICLE.sub("", part)}
            for text in right
        )

    # The comma of "July 4,1776" may be a decimal comma, or lack its space.
    readings = [typed], [typed.replace(",", ", ")], meanings(typed)
    return any(all(map(is_meaning, pieces)) for pieces in readings)


def is_near(typed: str, answers: Iterable[str]) -> bool:
    return bool(nearest(typed, answers))


def nearest(typed: str, answers: Iterable[str]) -> str:
    """The answer that is a slip of the fingers away, with the same numbers and labels, if any."""
    attempt = core(typed)
    near = (
        (OSA.distance(key(attempt), key(spelling)), spelling)
        for spelling in _spellings(answers)
        if _is_slip(key(attempt), key(spelling)) and not _names_another(attempt, spelling)
    )
    return min(near, default=(0, ""))[1]


def lacks_article(typed: str, answers: Iterable[str], allows_slips: bool) -> bool:
    """Whether it is the noun of an answer that has an article, with no article of its own."""
    nouns = [noun for spelling in _spellings(answers) if (noun := noun_of(spelling)) != spelling]
    if split_article(typed)[0] or typed != core(typed):
        return False
    return is_right(typed, nouns) or (allows_slips and is_near(typed, nouns))


def hint(full_answer: str, hints: int) -> str:
    """The answer with _ for each hidden letter: all but one, then a quarter fewer each time."""
    answer = _without_asides(meanings(full_answer)[0])
    start = len(answer) - len(core(answer))  # "to" is no hint
    places = [at for at, letter in enumerate(answer) if at >= start and letter.isalnum()]
    noun = len(answer) - len(noun_of(answer))
    places.sort(key=lambda at: at < noun)  # An article comes last.
    places = places or list(range(len(answer)))
    shown = 1 + (hints - 1) * max(len(places) // 4, 1) if hints else 0
    hidden = set(places[min(shown, len(places) - 1) :])
    return "".join("_" if at in hidden else letter for at, letter in enumerate(answer))


class Lookalikes:
    """Finds, among all the answers of a deck, those that would pass for a near miss.

    A near miss has the same figures, and keeps the first letter or the last. So the keys are
    shelved by those and by their length, and only a few shelves are searched.
    """

    def __init__(self, everything: Iterable[str]) -> None:
        self._shelves: defaultdict[tuple[str, int, int, str], list[str]] = defaultdict(list)
        # In the deck's order, which is their order in memory: a set's is much slower to search.
        distinct = dict.fromkeys(everything)
        for answer in tracked(distinct, "Comparing answers", len(distinct)):
            for found in accepted([answer]):
                for place in _places(found, [len(found)]):
                    self._shelves[place].append(found)

    def of(self, answers: Sequence[str], most: int) -> list[str]:
        """Up to `most` keys that are near these answers but not right. A crowd is not searched."""
        near, right, work = set[str](), accepted(answers), 0
        for target in sorted(map(key, _spellings(answers))):
            slips = _slips_allowed(target)
            lengths = range(len(target) - slips, len(target) + slips + 1) if slips else ()
            for place in _places(target, lengths):
                shelf = self._shelves.get(place, [])
                if len(near) < most and (work := work + len(shelf)) <= _MOST_COMPARED:
                    close = extract(
                        target, shelf, scorer=OSA.distance, score_cutoff=slips, limit=2 * most
                    )
                    near.update(k for k, _, _ in close if k not in right and _is_slip(k, target))
        return sorted(near)[:most]


def _places(text_key: str, lengths: Iterable[int]) -> list[tuple[str, int, int, str]]:
    numbers = "" if text_key.isalpha() else " ".join(figures(text_key))
    ends = (0, text_key[:1]), (-1, text_key[-1:])
    return [(numbers, length, *end) for length in lengths for end in ends]


def _spellings(answers: Iterable[str]) -> set[str]:
    return {core(part) for answer in answers for part in _forms(answer)}


def _names_another(attempt: str, spelling: str) -> bool:
    """Whether a small difference is no slip: Vitamin D for C, sixth for sixty, die for der."""
    if has_other_article(attempt, spelling):
        return True
    typed, meant = attempt.lower(), spelling.lower()
    other_numbers = set(_NUMBER_WORD.findall(typed)).difference(_NUMBER_WORD.findall(meant))
    other_units = units(typed) - units(meant)
    return bool(other_numbers or other_units) or _LABEL.findall(typed) != _LABEL.findall(meant)


def _slips_allowed(target: str) -> int:
    """None in a short word, where a letter makes another word; nor where a sign is a word."""
    letters = sum(map(str.isalpha, target))
    if letters < 5 or width(target) > len(target):
        return 0
    return 1 if letters < 9 else 2


def _is_slip(attempt: str, target: str) -> bool:
    slips = min(_slips_allowed(target), 2 if attempt[:1] == target[:1] else 1)
    # OSA counts the letters added, dropped, changed or swapped with a neighbour.
    return OSA.distance(attempt, target) <= slips and figures(attempt) == figures(target)
