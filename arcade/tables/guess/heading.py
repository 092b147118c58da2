"""What stands above the rows: titles, and the names of the columns."""

import re
from collections.abc import Sequence

from arcade.tables.cloze import CLOZE
from arcade.tables.guess.column_names import (
    GROUP,
    WORD_COLUMN,
    are_languages,
    are_names,
    is_name,
    is_telling,
    plain_name,
)
from arcade.tables.guess.columns import is_numbers
from arcade.tables.guess.separators import ARTICLE, SPACE, TAB, Separator
from arcade.tables.layout import AUTO, Doubt
from arcade.tables.table import SAMPLE, Row, Skip, Table, Wanted, lines_named, most, quote

_DEEPEST_HEADER = 8  # rows
_SECTION = r"(chapter|lesson|unit|week|part|section) \d"
_TITLE_WORDS = re.compile(
    rf"\w (quiz|vocabulary|vocab|flashcards)\b|\b{_SECTION}|^(title|topic):"
    r"|\b(year|grade|class|form) \d\d?[a-z]?\b|[,:–-] (mrs?|ms|miss)\.? \w+\s*$",
    re.IGNORECASE,
)
LIST_TITLE = re.compile(rf"\b(words?|list|spellings?|vocab\w*|{GROUP.pattern})\b", re.IGNORECASE)
_SECTION_HEADING = re.compile(rf"\s*+{_SECTION}+ ?[,:–—-] ", re.IGNORECASE)
_UNIT = re.compile(r"\(.*\)|\[.*\]")
_TO_FILL_IN = re.compile(r"\s*+(?=[A-Z])(?i:name|date|class|period|score|teacher)\W*___+(\s|$)")


def split_heading(table: Table, separator: Separator, wanted: Wanted) -> None:
    """Take the titles and the header off the table's rows."""
    _Heading(table, separator, wanted).split()


class _Heading:
    """Judges the first rows of one table."""

    def __init__(self, table: Table, separator: Separator, wanted: Wanted) -> None:
        self._table, self._separator = table, separator
        self._header, self._pairs = wanted.layout.header, wanted.pairs

    def split(self) -> None:
        table, header = self._table, self._header
        rows = table.rows if table.is_anki else self._without_captions()
        top = rows[:SAMPLE]
        named_at = None if header == "no" else self._find_names(top)
        titles = named_at or 0
        while named_at is None and titles < 3 and self._is_title(top[titles:], titles):
            titles += 1
        if named_at is None and header == AUTO:
            titles += self._is_cut_title(top[titles:])
        for row in rows[:titles]:
            table.aside.append((row, "title"))
            if named_at and not self._is_caption(row, rows[named_at]):
                table.skipped.append(Skip(row.line, f"{quote(row.text)} stands above the header."))
            else:
                table.assumed.append(f"Line {row.line}, {quote(row.text)}, is a title.")
        table.rows = rows = rows[titles:]
        if not rows:
            return
        first, names = rows[0], rows[0].filled
        if named_at is not None or header == "yes" or (header == AUTO and self._stands_out(rows)):
            table.assumed.append(f"Line {first.line} is a header.")
            table.aside.append((first, "heading"))
            table.names = [cell.strip() for cell in first.cells]
            # Files that were joined have their header again at each seam.
            again = names if len(names) > 1 else None
            table.rows = [
                row for row in rows[1:] if names[0] not in row.text or row.filled != again
            ]
            if _is_second_header(table.rows[:SAMPLE]):
                second = table.rows.pop(0)
                table.assumed.append(f"Line {second.line}, {quote(second.text)}, is a header too.")
                table.aside.append((second, "heading"))
        else:
            table.assumed.append(f"No header: line {first.line} is a question.")

    def _without_captions(self) -> list[Row]:
        """The rows less a worksheet's `Name: ____` and `Unit 2: Food`, unless it asks those."""
        table = self._table
        sections = [row for row in table.rows if self._pairs and _SECTION_HEADING.match(row.text)]
        if 3 * len(sections) > len(table.rows) or (
            len(sections) == 1 and not sections[0].after_gap
        ):
            sections = []
        blanks = [row for row in table.rows[:_DEEPEST_HEADER] if _TO_FILL_IN.match(row.text)]
        table.aside += [(row, "blank to fill in") for row in blanks]
        lines = {row.line for row in sections + blanks}
        if lines:
            table.assumed.append(f"Headings are left out: {lines_named(sorted(lines))}.")
        return [row for row in table.rows if row.line not in lines]

    def _find_names(self, rows: Sequence[Row]) -> int | None:
        """Where the header is: a row of names with only captions, or else a gap, above it."""
        for index, row in enumerate(rows[:_DEEPEST_HEADER]):
            below = rows[index + 1 : index + 4]
            if not (are_names(row.cells) if self._pairs else below and _heads_words(rows, index)):
                continue
            if below and below[0].after_gap and not index and are_names(below[0].cells):
                continue  # "State capitals", a gap, and then the header itself
            if below and are_languages(row.filled) and are_languages(below[0].filled):
                return None  # a lesson on the names of languages
            if _defines_a_name(row, below):
                return None
            set_apart = row.after_gap and not any(other.after_gap for other in below)
            if set_apart or all(self._is_caption(other, row) for other in rows[:index]):
                return index
        return None

    def _is_caption(self, row: Row, header: Row) -> bool:
        return (
            len(row.filled) < 2
            or len(row.filled) != len(header.filled)
            or bool(_TITLE_WORDS.search(row.text))
            or (self._is_prose(row) and not self._is_prose(header))
        )

    def _is_title(self, rows: Sequence[Row], depth: int) -> bool:
        """Whether the first row is plainly not one of the others."""
        if len(rows) < 2 or rows[0].text.rstrip().endswith("?") or CLOZE.search(rows[0].text):
            return False
        first, *others = rows
        if self._pairs:
            is_widest = all(len(first.cells) > len(row.cells) for row in others)
            sentence = self._separator is SPACE and is_widest
            set_apart = len(first.filled) < 2 and others[0].after_gap
            return sentence or set_apart or (len(first.cells) < 2 and not depth)
        is_phrase = " " in first.filled[0]
        if is_phrase and LIST_TITLE.search(first.filled[0]):
            return len(first.filled) < 2 < len(rows) or not LIST_TITLE.search(others[-1].filled[0])
        if len(first.filled) > 1 or len(others) < 2:
            return False
        set_apart = others[0].line - first.line > others[1].line - others[0].line
        unlike = set_apart or most(len(row.filled) > 1 for row in others)
        return unlike and (is_phrase or _has_the_only_capitals(first.filled, others))

    def _is_cut_title(self, rows: Sequence[Row]) -> bool:
        """Whether a first row that has the separator in it is a title: `Capitals, part 1`."""
        if len(rows) < 3 or "?" in rows[0].text or not self._is_prose(rows[0]):
            return False
        first, *others = rows
        worded = [_TITLE_WORDS.search(row.text) for row in rows]
        has_title_words = bool(worded[0]) and not most(worded)
        set_apart = others[0].after_gap and not any(row.after_gap for row in others[1:])
        punctuated = len(first.filled) <= len(others[0].filled) and not any(
            self._is_prose(row) for row in others
        )
        wordy = len(first.text.split()) > max(len(row.text.split()) for row in others) + 1
        signs = [has_title_words, others[0].after_gap, punctuated and (wordy or has_title_words)]
        if first.underlined or sum(signs) > 1:
            return True
        if has_title_words or (len(others) > 2 and (set_apart or (punctuated and wordy))):
            self._table.doubts.append(_doubt(first, "a title", "no"))
        return False

    def _is_prose(self, row: Row) -> bool:
        """Whether the separator has a space after it here, as it would in a title."""
        spaced = rf"(?:{self._separator.pattern})(?: |(?<= ))"
        return self._separator is not TAB and bool(re.search(spaced, row.text))

    def _stands_out(self, rows: Sequence[Row]) -> bool:
        """Whether a first row of unknown words is likely a header, to judge by those under it."""
        first, others = rows[0], [row for row in rows[1:SAMPLE] if len(row.filled) > 1]
        top = first.filled[:2]
        if len(top) < 2 or any(re.search(r"[\d?]", cell) or len(cell.split()) > 3 for cell in top):
            return False
        columns = list(zip(*(row.filled[:2] for row in others), strict=True))
        over_numbers = len(others) > 2 and any(map(is_numbers, columns))
        if first.underlined or (over_numbers and len(first.filled) > 2):
            return True
        capitals = _has_the_only_capitals(top, others if self._pairs else rows[1:25])
        unlike = over_numbers or (capitals and len(rows) > 2 + self._pairs)
        if unlike and any(map(is_name, top)):
            return True
        # One cell is surely a column's name, and the other might be: `English,Klingon`.
        half_named = not all(map(is_name, top)) and any(
            is_telling(cell) and not is_telling(column[0])
            for cell, column in zip(top, columns, strict=False)
        )
        is_phrase = any(" of " in cell or ARTICLE.match(cell) for cell in top)
        if unlike or (half_named and not is_phrase):
            likely = unlike or top[0][0].isupper()
            self._table.doubts.append(_doubt(first, "a header", "yes" if likely else "no"))
            return likely
        return False


def _heads_words(rows: Sequence[Row], index: int) -> bool:
    """A word list's header needs more than names, since `book, river, city` may be its words."""
    cells = rows[index].filled
    if any(WORD_COLUMN.fullmatch(plain_name(cell)) for cell in cells[:SAMPLE]):
        have_begun = any(row.filled[0].isalpha() for row in rows[:index])
        return len(cells) > 1 or (len(rows[index + 1].filled) == 1 and not have_begun)
    if len(cells) > 1 and all(map(GROUP.fullmatch, cells)):
        return True
    marked = any(map(is_telling, cells)) or cells[0] == "id" or cells[0][0].isupper()
    return marked and are_names(cells)


def _defines_a_name(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row of names is a question all the same, as `verb - action word` is."""
    term, meaning = row.filled[0], row.filled[-1]
    if len(row.filled) != 2 or row.underlined or is_telling(term) or is_telling(meaning):
        return False
    among_its_like = most(is_name(other.filled[0]) for other in below)
    is_gloss = term.istitle() and meaning.islower() and " " in meaning
    return term.isalpha() and (among_its_like or is_gloss) and not GROUP.match(f"{term}1")


def _is_second_header(rows: Sequence[Row]) -> bool:
    """Whether a first row is names or units, as `#,en,(kg)`, over a column of numbers."""
    if len(rows) < 4 or not most(is_name(c) or _UNIT.fullmatch(c) for c in rows[0].filled):
        return False
    return any(
        is_numbers([row.cell(at).strip() for row in rows[1:]])
        for at, cell in enumerate(rows[0].cells[:SAMPLE])
        if cell.strip() and not re.search(r"\d", cell)
    )


def _has_the_only_capitals(cells: Sequence[str], others: Sequence[Row]) -> bool:
    below = "".join(cell[0] for row in others for cell in row.filled[:2])
    return all(cell[0].isupper() for cell in cells) and below.islower() and below.isalpha()


def _doubt(row: Row, kind: str, guess: str) -> Doubt:
    cause = f"line {row.line}, {quote(row.text)}, may be {kind} or a question."
    return Doubt(cause, "Add --header to leave it out, or --no-header to ask it.", "header", guess)
