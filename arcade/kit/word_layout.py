"""Finds the entries in a word list: one to a line, many to a line, or a column of a table."""

import re
from collections.abc import Iterator, Sequence
from heapq import merge
from itertools import chain, zip_longest
from typing import NamedTuple

from arcade.kit.text import plural, shorten
from arcade.kit.word_cells import Row, bare, is_one_word, most, word_and_note
from arcade.kit.word_headings import Header, count_titles, find_header
from arcade.kit.word_letters import LONGEST_WORD
from arcade.kit.word_rows import SAMPLE, read_sheet

AUTO, ALL = "auto", "all"  # what --column may be, besides a number

_TOTAL = re.compile(r"\s*total\W+\d", re.IGNORECASE)
_ANKI_COLUMN = re.compile(r"^#\w+ column:(\d\d?)$", re.MULTILINE)
_PART_OF_SPEECH = re.compile(r"n|v|noun|verb|adj(ective)?|adv(erb)?|prep(osition)?|pronoun")
_CLUE = re.compile(r"(an?|it|you|something|someone) \S+ ")
_COLUMNS_SHOWN = 5


class Entry(NamedTuple):
    line: int
    text: str
    passed_over: str = ""  # why the layout says that this is not one of the words
    had_note: bool = False


class Layout(NamedTuple):
    entries: Iterator[Entry]
    assumed: str
    remarks: list[str]  # what is in no entry, and how to have the file read otherwise


def lay_out(text: str, choice: str = AUTO) -> Layout:
    """`choice` is the player's --column."""
    sheet = read_sheet(text, one_column=choice.isdigit(), every_word=choice == ALL)
    rows = sheet.rows
    header = None if sheet.is_run else find_header(rows)
    several = most(len(row.filled()) > 1 for row in rows[:SAMPLE])
    start = header.at + 1 if header else count_titles(rows, several=several)
    body = rows[start:]
    sample = body[:SAMPLE]
    named = header.column if header and header.column is not None else _anki_column(text)

    if choice.isdigit():
        layout = _one_column(body, int(choice) - 1)
    elif choice == ALL or sheet.is_run or (named is None and _is_all_words(header, sample)):
        layout = _every_cell(body)
    elif named or most(len(row.filled()) > 1 for row in sample):
        layout = _one_column(body, _likeliest_column(sample) if named is None else named)
    else:
        layout = _one_to_a_line(body)

    above = (
        _whole(row, "taken for a heading" if header and at == header.at else "taken for a title")
        for at, row in enumerate(rows[:start])
    )
    fields = (_whole(row, "taken for a blank to fill in") for row in sheet.form_fields)
    entries = merge(above, fields, layout.entries, key=lambda entry: entry.line)
    if comments := sheet.comments:
        layout.remarks.append(
            f"Not played: {plural(len(comments), 'comment')}, from line {comments[0]}."
        )
    return layout._replace(entries=entries)


def _one_to_a_line(rows: Sequence[Row]) -> Layout:
    def entries(row: Row) -> Iterator[Entry]:
        cells = row.filled()
        first, *rest = [cell for cell in cells if any(map(str.isalpha, cell))] or cells
        yield _entry(row, first)
        if rest:
            yield Entry(row.line, ", ".join(rest), "taken for a note (see --column all)")

    has_phrases = most(" " in bare(row.filled()[0]) for row in rows[:SAMPLE])
    remarks = ["--column all plays each word of a phrase by itself."] if has_phrases else []
    return Layout(chain.from_iterable(map(entries, rows)), "one word or phrase to a line", remarks)


def _every_cell(rows: Sequence[Row]) -> Layout:
    entries = (_entry(row, cell) for row in rows for cell in row.filled() if bare(cell))
    remark = "--column N plays just one column; --column 1 keeps a phrase whole."
    return Layout(entries, "several words to a line", [remark])


def _one_column(rows: Sequence[Row], column: int) -> Layout:
    def entry(row: Row) -> Entry:
        if row is rows[-1] and _TOTAL.match(" ".join(row.cells)):
            return _whole(row, "taken for a total")
        if cell := row.cell(column):
            return _entry(row, cell)
        return _whole(row, f"nothing in column {column + 1}")

    examples = {at: cell for row in reversed(rows) for at, cell in enumerate(row.cells) if cell}
    others = [
        f'column {at + 1} ("{shorten(cell[:200].strip(), 20)}")'
        for at, cell in sorted(examples.items())
        if at != column and cell.strip()
    ]
    if len(others) > _COLUMNS_SHOWN:
        others[_COLUMNS_SHOWN:] = [f"and {len(others) - _COLUMNS_SHOWN:,} more"]
    remark = f"Not played: {', '.join(others)}. Choose with --column N or --column all."
    assumed = f"a table, with the words in column {column + 1}"
    return Layout(map(entry, rows), assumed, [remark] if others else [])


def _entry(row: Row, cell: str) -> Entry:
    if cell.rstrip(" [").endswith(":") or (row.is_underlined and len(row.filled()) == 1):
        return Entry(row.line, cell, "taken for a heading")
    word, had_note = word_and_note(cell)
    return Entry(row.line, word, had_note=had_note)


def _whole(row: Row, why: str) -> Entry:
    return Entry(row.line, ", ".join(row.filled()), why)


def _anki_column(text: str) -> int | None:
    """In an export from Anki, the first column that is not its own bookkeeping."""
    own = {int(number) - 1 for number in _ANKI_COLUMN.findall(text[:1000])}
    is_anki = own or text.startswith("#separator:")
    return min(set(range(len(own) + 1)) - own) if is_anki else None


def _columns(rows: Sequence[Row]) -> list[list[str]]:
    across = zip_longest(*(row.cells[:SAMPLE] for row in rows), fillvalue="")
    return [[bare(cell).lower() for cell in cells if cell.strip()] for cells in across]


def _is_category(cells: Sequence[str]) -> bool:
    """Whether a column sorts the rows into kinds: it repeats itself, or has parts of speech."""
    repeats = len(cells) >= max(4, 2 * len(set(cells)))
    return repeats or (len(cells) > 1 and all(map(_PART_OF_SPEECH.fullmatch, cells)))


def _likeliest_column(rows: Sequence[Row]) -> int:
    """The first that has text, and is neither categories nor sentences if that can be helped."""

    def merits(cells: Sequence[str]) -> tuple[bool, ...]:
        words = [word_and_note(cell)[0] for cell in cells]
        return (
            2 * len(cells) >= len(rows),
            most(word[:1].isalpha() and not word[-1].isdigit() for word in words),
            not _is_category(cells),
            not most(len(word) > LONGEST_WORD or _CLUE.match(word) for word in words),
        )

    ranks = [*map(merits, _columns(rows))]
    return ranks.index(max(ranks))


def _is_all_words(header: Header | None, rows: Sequence[Row]) -> bool:
    """Whether every cell is a word to play. Two full columns are words and their meanings."""
    several = [cells for cells in map(Row.filled, rows) if len(cells) > 1]
    if header and header.kind != "topics":
        return header.kind == "groups"
    if len(rows) == 1 or not several:
        return bool(several)
    if most(len(row.filled()) == 2 for row in rows) or any(map(_is_category, _columns(rows))):
        return False
    cells = [bare(cell) for row in several for cell in row]
    return len(set(filter(is_one_word, cells))) >= 0.8 * len(cells)
