"""The bullets and running numbers of a list from a word processor or from Markdown."""

import re
from collections.abc import Sequence
from itertools import pairwise

from . import separators
from .findings import Findings
from .layout import AUTO

_TITLE_LINES = 3  # that may stand above a list
_NUMBER = re.compile(r"\s*\(?(\d{1,6})[.)](?:\s+(?=\S)|(?=[^\W\d_]{2}))")
_BULLET = re.compile(r"\s*(?:[-–*•◦▪‣·]\s+|[a-z]\)\s+|•)(?=\S)")
_ANY_SEPARATOR = r"[\t,;:|=–—→]| - |--|->| / |  "


def without_list_marks(text: str, separator_name: str, findings: Findings) -> str:
    """The text without bullets or running numbers, if most of its lines start with one."""
    lines = text.split("\n")
    filled = [line for line in lines if line.strip()]
    for mark, what in ((_NUMBER, "Line numbers"), (_BULLET, "Bullets")):
        marks = [found for line in filled if (found := mark.match(line))]
        if marks and _is_list(marks, filled) and not _are_questions(marks, separator_name):
            findings.assume(f"{what} are dropped.")
            return "\n".join(
                line[found.end() :] if (found := mark.match(line)) else line for line in lines
            )
    return text


def _is_list(marks: Sequence[re.Match[str]], lines: Sequence[str]) -> bool:
    titles = min(lines.index(marks[0].string), _TITLE_LINES)
    if len(marks) < max(0.7 * (len(lines) - titles), 2):
        return False
    # A list may have lost an item or start again, but "1. Mai" and "3. Oktober" are dates.
    numbers = [int(found[1]) for found in marks if found.re is _NUMBER]
    steps = [after in (number + 1, 1) for number, after in pairwise(numbers)]
    return 2 * sum(steps) >= len(steps)


def _are_questions(marks: Sequence[re.Match[str]], separator_name: str) -> bool:
    """Whether the marks are a column of their own, with only an answer after the tab."""
    sign = _ANY_SEPARATOR if separator_name == AUTO else separators.named(separator_name).pattern
    alone = sum(
        "\t" in found[0].lstrip() and not re.search(sign, found.string[found.end() :].rstrip())
        for found in marks
    )
    return 2 * alone > len(marks)
