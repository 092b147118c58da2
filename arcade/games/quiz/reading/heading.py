"""What stands above the questions: titles, and a row of column names."""

import re
from collections.abc import Sequence
from itertools import pairwise

from arcade.kit.errors import BadInput

from .anki import CLOZE
from .column_names import are_languages, are_names, is_name, is_telling
from .findings import Findings, lines_named, quote
from .rows import Row
from .separators import ARTICLE, SPACE, TAB, Separator

_DEEPEST_HEADER = 8  # rows
_SAMPLE = 200
_SECTION = r"(chapter|lesson|unit|week|part|section) \d"
_TITLE_WORDS = re.compile(
    rf"\w (quiz|vocabulary|vocab|flashcards)\b|\b{_SECTION}|^(title|topic):"
    r"|\b(year|grade|class|form) \d\d?[a-z]?\b|[,:–-] (mrs?|ms|miss)\.? \w+\s*$",
    re.IGNORECASE,
)
_SECTION_HEADING = re.compile(rf"\s*{_SECTION}+ ?[,:–—-] ", re.IGNORECASE)
_TO_FILL_IN = re.compile(r"\s*(name|date|class|period|score|teacher)\W*___+(\s|$)", re.IGNORECASE)
_NUMERIC = re.compile(r"[-+$]?\d[\d.,/: %-]*")


def without_captions(rows: list[Row], findings: Findings) -> list[Row]:
    """Without a worksheet's `Name: ____` and `Unit 2: Food`, unless such rows are the quiz."""
    sections = [row for row in rows if _SECTION_HEADING.match(row.text)]
    if 3 * len(sections) > len(rows) or (len(sections) == 1 and not sections[0].after_gap):
        sections = []
    blanks = [row for row in rows[:_DEEPEST_HEADER] if _TO_FILL_IN.match(row.text)]
    lines = {row.line for row in sections + blanks}
    if lines:
        findings.assume(f"Headings are left out: {lines_named(sorted(lines))}.")
    return [row for row in rows if row.line not in lines]


def split_heading(
    rows: list[Row], separator: Separator, header: str, findings: Findings
) -> tuple[list[str], list[Row]]:
    """The names of the columns, if there are any, and the rows below. Raises BadInput."""
    named_at = None if header == "no" else _find_names(rows, separator)
    top = _count_titles(rows, separator) if named_at is None else named_at
    rest = rows[top:]
    if named_at is None and header == "auto" and _is_title(rest, separator):
        top, rest = top + 1, rest[1:]
    for row in rows[:top]:
        if named_at and not _is_caption(row, rest[0], separator):
            findings.skip(row.line, f"{quote(row.text)} stands above the header.")
        else:
            findings.assume(f"Line {row.line}, {quote(row.text)}, is a title.")
    if not rest:
        return [], []
    first = rest[0]
    if named_at is None and not (header == "yes" or (header == "auto" and _stands_out(rest))):
        findings.assume(f"No header: line {first.line} is a question.")
        return [], rest
    findings.assume(f"Line {first.line} is a header.")
    names = first.filled
    # Files that were joined have their header again at each seam.
    body = [row for row in rest[1:] if names[0] not in row.text or row.filled != names]
    return [cell.strip() for cell in first.cells], body


def _find_names(rows: Sequence[Row], separator: Separator) -> int | None:
    """Where the header is: a row of names with only captions, or else a gap, above it."""
    for index, row in enumerate(rows[:_DEEPEST_HEADER]):
        if not are_names(row.cells):
            continue
        below = rows[index + 1 : index + 2]
        if below and below[0].after_gap and not index and are_names(below[0].cells):
            continue  # "State capitals", a gap, and then the header itself
        if below and are_languages(row.filled) and are_languages(below[0].filled):
            return None  # a lesson on the names of languages
        if _defines_a_name(row, rows[index + 1 : index + 4]):
            return None
        set_apart = row.after_gap and not any(r.after_gap for r in rows[index + 1 : index + 4])
        if set_apart or all(_is_caption(other, row, separator) for other in rows[:index]):
            return index
    return None


def _defines_a_name(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of names is a question all the same, as `verb - action word` is."""
    term, meaning, *more = row.filled
    if more or row.underlined or not term.isalpha() or is_telling(term) or is_telling(meaning):
        return False
    among_its_like = 2 * sum(is_name(other.filled[0]) for other in below) > len(below)
    return among_its_like or (term.istitle() and meaning.islower() and " " in meaning)


def _is_caption(row: Row, header: Row, separator: Separator) -> bool:
    return (
        len(row.filled) < 2
        or len(row.filled) != len(header.filled)
        or bool(_TITLE_WORDS.search(row.text))
        or (_is_prose(row, separator) and not _is_prose(header, separator))
    )


def _count_titles(rows: Sequence[Row], separator: Separator) -> int:
    """How many rows at the top are plainly no questions."""
    count = 0
    for row, below in pairwise(rows[:4]):
        sentence = separator is SPACE and all(
            len(row.cells) > len(other.cells) for other in rows[count + 1 : _SAMPLE]
        )
        set_apart = len(row.filled) < 2 and below.after_gap
        asks = row.text.rstrip().endswith("?") or CLOZE.search(row.text)
        if asks or not (sentence or set_apart or (len(row.cells) < 2 and not count)):
            break
        count += 1
    return count


def _is_title(rows: Sequence[Row], separator: Separator) -> bool:
    """Whether a first row that has the separator in it is a title: `Capitals, part 1`."""
    if len(rows) < 3 or "?" in rows[0].text or not _is_prose(rows[0], separator):
        return False
    first, *others = rows[:_SAMPLE]
    worded = [bool(_TITLE_WORDS.search(row.text)) for row in (first, *others)]
    has_title_words = worded[0] and 2 * sum(worded) <= len(worded)
    set_apart = others[0].after_gap and not any(row.after_gap for row in others[1:])
    punctuated = len(first.filled) <= len(others[0].filled) and not any(
        _is_prose(row, separator) for row in others
    )
    wordy = len(first.text.split()) > max(len(row.text.split()) for row in others) + 1
    signs = [has_title_words, others[0].after_gap, punctuated and (wordy or has_title_words)]
    if first.underlined or sum(signs) > 1:
        return True
    if has_title_words or (len(others) > 2 and (set_apart or (punctuated and wordy))):
        raise _doubt(first, "a title")
    return False


def _is_prose(row: Row, separator: Separator) -> bool:
    """Whether the separator has a space after it here, as it would in a title."""
    return separator is not TAB and bool(
        re.search(rf"(?:{separator.pattern})(?: |(?<= ))", row.text)
    )


def _stands_out(rows: Sequence[Row]) -> bool:
    """Whether a first row of unknown words is a header, to judge by the rows under it."""
    first, *others = rows[:_SAMPLE]
    top = first.filled[:2]
    below = [cells[:2] for row in others if len(cells := row.filled) > 1]
    if len(top) < 2 or any(re.search(r"[\d?]", cell) or len(cell.split()) > 3 for cell in top):
        return False
    if first.underlined:
        return True
    columns = list(zip(*below, strict=True))
    over_numbers = any(all(map(_NUMERIC.fullmatch, column)) for column in columns)
    capitals = all(cell[0].isupper() for cell in top)
    over_small_letters = capitals and all(cell[0].islower() for row in below for cell in row)
    unlike_the_rest = len(below) > 2 and (over_numbers or over_small_letters)
    if unlike_the_rest and any(map(is_name, top)):
        return True
    if unlike_the_rest or _is_half_named(top, columns):
        raise _doubt(first, "a header")
    return False


def _is_half_named(top: Sequence[str], columns: Sequence[Sequence[str]]) -> bool:
    """Whether one cell is surely a column's name and the other might be: `English,Klingon`."""
    if all(map(is_name, top)) or any(" of " in cell or ARTICLE.match(cell) for cell in top):
        return False
    return any(
        is_telling(cell) and not is_telling(column[0])
        for cell, column in zip(top, columns, strict=False)
    )


def _doubt(row: Row, kind: str) -> BadInput:
    return BadInput(
        f"line {row.line}, {quote(row.text)}, may be {kind} or a question. "
        "Add --header to leave it out, or --no-header to ask it."
    )
