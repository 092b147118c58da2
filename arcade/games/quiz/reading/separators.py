"""Which sign stands between question and answer."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import IntEnum
from itertools import islice
from statistics import median_high
from typing import NamedTuple

from arcade.kit.errors import BadInput

from .anki import CLOZE
from .column_names import are_names

# A comment at the end of a line. One space is not enough: "press the # key".
REMARK = re.compile(r"(?<=[^\s,;:|-]) {2,}+# .*")
ARTICLE = re.compile(r"(the|an?|to|el|l[aeo]s?|il|un[ae]?|der|die|das|de|het) ", re.IGNORECASE)

_SAMPLE_LINES = 2000
_SAMPLE_CHARACTERS = 200_000


class Separator(NamedTuple):
    name: str  # as --separator takes it
    pattern: str
    telling: str = ""  # a use of it that running text would not make; by default, any
    in_number: str = "(?!)"  # a use of it that may be part of a number, a time or an address

    def split(self, line: str) -> list[str]:
        return re.split(self.pattern, line)


TAB = Separator("tab", "\t", r"[^,;:]\t")
COMMA = Separator("comma", ",", r"(?<!\d),(?=\S)|,(?=[^\s\d])", r"(?<=\d),(?=\d)")
SEMICOLON = Separator("semicolon", ";", r";\S| ;")
COLON = Separator("colon", "(?<!:):(?!:)", r"(?<!\d):[^\s/]|:[^\s\d/]| :", r"(?<=\d):(?=\d)|://")
PIPE = Separator("pipe", r"\|")
DASH = Separator("dash", r"\s[-–](?!\S)|—", r"\D\s[-–]\s|\s[-–]\s\D|—", r"(?<=\d) [-–] (?=\d)")
SPACE = Separator("space", r"(?<=\S)[ \xa0]++(?=\S)", "(?!)", r"\s")
_NAMED = (
    TAB,
    COMMA,
    SEMICOLON,
    COLON,
    PIPE,
    DASH,
    Separator("dashes", r"--++(?!>)"),
    # In "2x = 8, 4" the sign is as likely to be part of the question.
    Separator("equals", "(?<![=<>!])=(?![=>])", r"=(?![^,;:]{0,30}[\d?+*^²³][^,;:]{0,30}[,;:] )"),
    Separator("arrow", "(?<![-=])<?[-=]++>|[→↔]"),
    Separator("spaces", r"(?<=[^\s,;:|=>–—-])(?: {2,}+|\u3000++)(?=[^\s,;:|=–—-])"),
    Separator("slash", " / ", "(?!)", "/"),
    SPACE,
)
_WIDE = tuple(Separator(sign, sign, "(?!)") for sign in "，：；")
# These also stand for the gap in a sentence; underscores beside a space hardly do anything else.
_GAPS = {
    ".": Separator("..", r"\.\.+", "(?!)"),
    "_": Separator("__", "__+", "(?!)", r"(?<!\w)_++|(?<!_)_++(?!\w)"),
}
_RUN = re.compile(r"([~!@#$%^&*+=:./\\<>_])\1+")
# Signs in these separate nothing: quoted fields, clozes, HTML, links and remarks in brackets.
_ENCLOSED = re.compile(
    r'(?<![^\s,;|:])"(?:[^"]++|"")*+"(?![^\s,;|:])|\{\{c\d[^\t\n]{0,500}\}\}'
    r"|</?[a-z][^<>\n\t]*+>|&#?\w++;|://|\([^()\n\t]*+\)"
)
_NO_EVIDENCE = re.compile(r"\s*(#+\s|//\s|```|[\W_]*$)")


class _Weight(IntEnum):
    """How surely a sign was put there to separate."""

    FAINT = 0
    PROSE = 1
    TELLING = 2
    DECISIVE = 3


class _Evidence(NamedTuple):
    separator: Separator
    pairs: int  # lines that it cuts into two parts or more
    weight: _Weight
    finds_header: bool
    regular: bool  # whether those lines all have as many parts


def named(name: str) -> Separator:
    """The separator of this name, or else these very signs."""
    known = next((separator for separator in _NAMED if separator.name == name), None)
    is_run = len(name) > 1 and len(set(name)) == 1
    return known or Separator(name, re.escape(name) + "+" * is_run)


def detect(text: str) -> Separator:
    """The one separator that the start of the text speaks for. Raises BadInput."""
    sample = _ENCLOSED.sub("q", REMARK.sub("", start := text[:_SAMPLE_CHARACTERS]))
    telling = (line.strip(" ") for line in sample.split("\n") if not _NO_EVIDENCE.match(line))
    lines = list(islice(telling, _SAMPLE_LINES))
    found = [clue for sign in _candidates(lines) if (clue := _weigh(sign, lines))]
    if 2 * sum(bool(CLOZE.search(line)) for line in start.split("\n")) > len(lines):
        # Cloze notes are sentences, and need no second column.
        found = [clue for clue in found if clue.weight >= _Weight.TELLING]
        if not found:
            return TAB
    if not found:
        raise BadInput(
            "nothing separates question from answer on most lines. "
            "Put a tab or a comma between them, or name the sign with --separator."
        )
    best, *others = _strongest(found)
    if others:
        first, second = best.separator.name, others[0].separator.name
        raise BadInput(
            f"either {first} or {second} could separate question from answer. "
            f"Add --separator {_quoted(first)} or --separator {_quoted(second)}."
        )
    if best.separator is SPACE and _has_one_side_a_line(sample, lines):
        raise BadInput(
            "each line seems to hold only a question or only an answer. "
            "Put both on one line with a tab between, or add --separator space."
        )
    return best.separator


def _has_one_side_a_line(sample: str, lines: Sequence[str]) -> bool:
    """Whether lines of two words come in twos, as cards do, or are nouns with their articles."""
    blocks = [block.count("\n") + 1 for block in re.split(r"\n\s*\n", sample.strip())]
    in_twos = len(blocks) > 1 and set(blocks[len(blocks) > 2 :]) == {2}
    return in_twos or 2 * sum(bool(ARTICLE.match(line)) for line in lines) > max(len(lines), 2)


def _quoted(name: str) -> str:
    return name if name.isalpha() else f'"{name}"'


def _candidates(lines: Sequence[str]) -> Iterator[Separator]:
    yield from (*_NAMED, *_WIDE)
    runs = Counter(sign for line in lines for sign in sorted(set(_RUN.findall(line))))
    for sign, _ in runs.most_common(2):
        yield _GAPS.get(sign) or _run_of(sign)


def _run_of(sign: str) -> Separator:
    """Between digits it may be arithmetic: 2**3."""
    run = re.escape(sign * 2)
    return named(sign * 2)._replace(
        telling=rf"(?<![\d{run}]){run}|{run}(?![\d{run}])", in_number=rf"(?<=\d){run}(?=\d)"
    )


def _weigh(separator: Separator, lines: Sequence[str]) -> _Evidence | None:
    """What speaks for a separator, if it cuts at least half of the lines."""
    rows = [separator.split(line) for line in lines]
    filled = [sum(bool(cell.strip()) for cell in row) for row in rows]
    is_pair = [count == 2 if separator is SPACE else count >= 2 for count in filled]
    # The first line may be a title, which counts neither against a sign nor for it over others.
    body = range(len(lines) > 1 and not is_pair[0], len(lines))
    pairs = [index for index in body if is_pair[index]]
    unanswered = sum(filled[index] < 2 <= len(rows[index]) for index in body)
    finds_header = separator is not SPACE and any(map(are_names, rows[:5]))
    if not pairs:
        return _Evidence(separator, 0, _Weight.FAINT, True, True) if finds_header else None
    weight = median_high(_weight(separator, lines[index]) for index in pairs)
    share = len(pairs) / (len(body) - unanswered)
    if share < (0.5 if weight >= _Weight.TELLING else 0.6) and not finds_header:
        return None
    regular = len({len(rows[index]) for index in pairs}) == 1
    return _Evidence(
        separator, len(pairs) - (is_pair[0] and len(lines) > 2), weight, finds_header, regular
    )


def _weight(separator: Separator, line: str) -> _Weight:
    if re.search(separator.telling or separator.pattern, line):
        return _Weight.DECISIVE if separator is TAB else _Weight.TELLING
    padding = separator is TAB  # after a comma or a colon, a tab only lines things up
    if padding or not re.search(separator.pattern, re.sub(separator.in_number, "", line)):
        return _Weight.FAINT
    return _Weight.PROSE


def _strongest(found: list[_Evidence]) -> list[_Evidence]:
    """One separator, or those that the evidence cannot tell apart."""
    if decisive := [clue for clue in found if clue.weight is _Weight.DECISIVE]:
        return decisive
    most = max(clue.pairs for clue in found)
    found = [clue for clue in found if clue.pairs >= 0.75 * most]
    found = [clue for clue in found if clue.finds_header] or found
    best = max((clue.weight, clue.pairs, clue.regular) for clue in found)
    winners = [clue for clue in found if (clue.weight, clue.pairs, clue.regular) == best]
    # A weaker sign that is on clearly more lines is still in the running.
    return winners + [clue for clue in found if clue.weight and 0.9 * clue.pairs > best[1]]
