"""Finds the entries in a word list: one to a line, many to a line, or a column of a table."""

import csv
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from arcade.kit.word_letters import LONGEST_WORD

_SAMPLE = 200  # rows that are enough to tell the layout
_PREAMBLE = 5  # rows that may hold a title and the column names

_NOT_CONTENT = re.compile(r"\s*+(#|//|```|sep=.$|[\W_]*$)")
_DELIMITERS = "\t;|,"
# Columns that are set apart with spaces: lined up, or a word and its count.
_COLUMN_GAP = re.compile(r"(?<=\S)( {2,}(?=\S)| (?=[\d.]+\s*$))")
_BULLET = re.compile(r"^([-*•·▪◦–]\s+|[•·▪◦]|\(?\d+[.):]\s*|\d+\s+(-\s+)?)")
_GLOSS = re.compile(r"\s[-–—]\s|[:=(]|\s#")
_WRAPPING = " \"'“”‘’„«»[]*_.!?,;"
_TOTAL = re.compile(r"\s*total\W+\d", re.IGNORECASE)
_TITLE = re.compile(r"\b(words?|list|spellings?|vocab\w*)\b", re.IGNORECASE)
_WORD_COLUMN = re.compile(r"words?|terms?|headword|expression|vocab(ulary)?|wort|mot|palabra")
_ANY_COLUMN = re.compile(
    rf"{_WORD_COLUMN.pattern}"
    r"|id|no|name|front|back|question|answer|clue|hint|definition|meaning|translation|notes?"
    r"|category|count|frequency|english|french|german|spanish"
)
_ANKI_COLUMN = re.compile(r"^#\w+ column:(\d\d?)$", re.MULTILINE)


class Row(NamedTuple):
    line: int
    cells: Sequence[str]


class Entry(NamedTuple):
    line: int
    text: str
    passed_over: str = ""  # why the layout says that this is not one of the words


class Layout(NamedTuple):
    entries: Iterator[Entry]
    assumed: str


def lay_out(text: str) -> Layout:
    rows = _rows(text)
    header, column = _header(rows)
    body = rows[header + 1 :]
    column = _anki_column(text) if column is None else column
    many = header < 0 and column is None and _is_run_of_words(body[:_SAMPLE])
    tabular = not many and _most([len(_filled(row)) > 1 for row in body[:_SAMPLE]])
    titles = header if header >= 0 else _titles(rows, several=many or tabular)

    def entries() -> Iterator[Entry]:
        for index, row in enumerate(rows):
            if index < titles or index == header:
                why = "taken for a title" if index < titles else "taken for a heading"
                yield Entry(row.line, ", ".join(_filled(row)), why)
            elif tabular and row is rows[-1] and _TOTAL.match(" ".join(row.cells)):
                yield Entry(row.line, ", ".join(_filled(row)), "taken for a total")
            else:
                yield from _entries(row, column, many=many, tabular=tabular)

    if many:
        return Layout(entries(), "several words to a line")
    if tabular:
        which = "the first column of text" if column is None else f"column {column + 1}"
        return Layout(entries(), f"a table, with the words in {which}")
    return Layout(entries(), "one word or phrase to a line")


def _most(votes: Sequence[object]) -> bool:
    return 2 * sum(map(bool, votes)) > len(votes)


def _filled(row: Row) -> list[str]:
    return [cell for cell in map(str.strip, row.cells) if cell]


def _bare(cell: str) -> str:
    return _BULLET.sub("", cell.strip()).strip(_WRAPPING)


def _rows(text: str) -> list[Row]:
    lines = ["" if _NOT_CONTENT.match(line) else line for line in text.split("\n")]
    sample = [*filter(None, lines)][:_SAMPLE]
    delimiter = max(_DELIMITERS, key=lambda mark: sum(mark in line for line in sample))
    if not _most([delimiter in line for line in sample]):
        if _most([_COLUMN_GAP.search(line) for line in sample]):
            lines = [_COLUMN_GAP.sub(delimiter, line) for line in lines]
        elif _is_prose(sample):
            lines = [delimiter.join(line.split()) for line in lines]
    try:
        return [*_read_csv(lines, delimiter)]
    except csv.Error:  # A stray quote is not to swallow the lines after it.
        return [Row(number, line.split(delimiter)) for number, line in enumerate(lines, 1) if line]


def _read_csv(lines: Sequence[str], delimiter: str) -> Iterator[Row]:
    reader = csv.reader(
        (f"{line}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = 1
    for cells in reader:
        if "".join(cells).strip():
            yield Row(line, cells)
        line = reader.line_num + 1


def _is_prose(lines: Sequence[str]) -> bool:
    """Whether spaces part the words, rather than join them into phrases."""
    if any(map(_GLOSS.search, lines)):
        return False
    bare = [*map(_bare, lines)]
    return (
        len(bare) == 1
        or all(len(line.split()) > 2 for line in bare)
        or _most([len(line) > LONGEST_WORD for line in bare])
    )


def _header(rows: Sequence[Row]) -> tuple[int, int | None]:
    """Which row names the columns (-1 for none), and which column it says has the words."""
    for index, row in enumerate(rows[:_PREAMBLE]):
        names = [_bare(cell).lower() for cell in row.cells]
        column = next((at for at, name in enumerate(names) if _WORD_COLUMN.fullmatch(name)), None)
        known = [_ANY_COLUMN.fullmatch(name) for name in names if name]
        if (len(known) > 1 and _most(known)) or (column is not None and row != rows[-1]):
            return index, column
        filled = _filled(row)
        if len(filled) == len(_filled(rows[-1])) and _bare(filled[0]).isalpha():
            break  # The words have begun.
    return -1, None


def _anki_column(text: str) -> int | None:
    """In an export from Anki, the first column that is not its own bookkeeping."""
    own = {int(number) - 1 for number in _ANKI_COLUMN.findall(text[:1000])}
    return min(set(range(len(own) + 1)) - own) if own else None


def _is_run_of_words(rows: Sequence[Row]) -> bool:
    """Whether every cell is a word to play. Two full columns are words and their meanings."""
    several = [cells for cells in map(_filled, rows) if len(cells) > 1]
    if len(rows) == 1 or not several:
        return bool(several)
    if _most([len(_filled(row)) == 2 for row in rows]):
        return False
    cells = [_bare(cell) for row in several for cell in row]
    words = {cell for cell in cells if cell.replace("-", "").replace("'", "").isalpha()}
    return len(words) >= 0.8 * len(cells)


def _titles(rows: Sequence[Row], *, several: bool) -> int:
    """How many rows at the top are a title: phrases that are set apart, or speak of the list."""
    if len(rows) < 3:
        return 0
    for index, row in enumerate(rows[: min(_PREAMBLE, len(rows) - 2)]):
        first, *rest = _filled(row)
        below, further = rows[index + 1].line, rows[index + 2].line
        set_apart = below - row.line > further - below
        if rest or " " not in _bare(first) or not (several or set_apart or _TITLE.search(first)):
            return index
    return index + 1


def _entries(row: Row, column: int | None, *, many: bool, tabular: bool) -> Iterator[Entry]:
    cells = _filled(row)
    if len(cells) == 1 and cells[0].isalpha() and not column:
        yield Entry(row.line, cells[0])
    elif len(cells) == 1 and cells[0].endswith(":"):
        yield Entry(row.line, cells[0], "taken for a heading")
    elif many:
        yield from (Entry(row.line, _without_gloss(cell)) for cell in cells if _bare(cell))
    elif column is not None and not "".join(row.cells[column : column + 1]).strip():
        yield Entry(row.line, ", ".join(cells), f"nothing in column {column + 1}")
    elif column is not None:
        yield Entry(row.line, _without_gloss(row.cells[column]))
    else:
        first, *rest = [cell for cell in cells if any(map(str.isalpha, cell))] or cells
        yield Entry(row.line, _without_gloss(first))
        if rest and not tabular:
            yield Entry(row.line, ", ".join(rest), "taken for a note on the word before it")


def _without_gloss(cell: str) -> str:
    """'apple' from '3. apple - a fruit' or 'apple (noun)'."""
    bare = _bare(cell)
    return _GLOSS.split(bare, maxsplit=1)[0].strip(_WRAPPING) or cell.strip()
