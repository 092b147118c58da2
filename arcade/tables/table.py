"""What every format is read into: rows, the names of their columns, and findings."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.job import tracked
from arcade.kit.text import shorten
from arcade.tables.layout import Doubt, Layout

MOST_ROWS = 1_000_000
MOST_CELLS = 20 * MOST_ROWS
MOST_UNPACKED_BYTES = 250 * 2**20  # of a workbook or a package, less its media
NO_RESULT = "\0"  # stands in a cell whose formula has an error, or no stored value
SAMPLE = 200  # rows that are enough to tell a layout


class Wanted(NamedTuple):
    """What a reader is asked for."""

    layout: Layout
    pairs: bool  # whether rows need two sides, so that `ice cream` is cut; else they hold words


@dataclass(slots=True)
class Row:
    line: int  # or its number among a package's notes or a JSON file's items
    cells: list[str]  # with the spaces round them, which tell a separator from punctuation
    text: str = ""  # its first line, as it stands
    after_gap: bool = False
    underlined: bool = False
    wrong: Sequence[str] = ()  # the choices that the file offers beside the answer

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


class Skip(NamedTuple):
    line: int
    reason: str


@dataclass
class Table:
    rows: list[Row] = field(default_factory=list)
    names: list[str] = field(default_factory=list)  # empty without a header
    taken: frozenset[int] = frozenset()  # columns that Anki keeps for itself, counted from 0
    pair: tuple[int, int] | None = None  # the question's and the answer's, if the file says
    is_packed: bool = False  # a workbook or a package, and so not text
    is_anki: bool = False
    is_html: bool = False
    encoding: str = "UTF-8"
    separator: str = ""  # its name, if a sign parts the columns
    sheet: str = ""
    sheets: Sequence[str] = ()
    assumed: list[str] = field(default_factory=list)  # short sentences
    aside: list[tuple[Row, str]] = field(default_factory=list)  # each a "title", a "comment"...
    skipped: list[Skip] = field(default_factory=list)  # rows that may have been meant as cards
    doubts: list[Doubt] = field(default_factory=list)  # `rows` follow the likelier reading

    @property
    def width(self) -> int:
        return max(len(self.names), max((len(row.cells) for row in self.rows), default=0))

    @property
    def sample(self) -> list[Row]:
        """Rows from all over the table."""
        return self.rows[:: len(self.rows) // SAMPLE + 1]

    def name(self, column: int) -> str:
        return self.names[column] if column < len(self.names) else ""

    def column(self, column: int) -> list[str]:
        """What the sample has in a column, less its empty cells."""
        return [cell for row in self.sample if (cell := row.cell(column).strip())]


def collect(rows: Iterable[Row], total: int = 0) -> list[Row]:
    """The rows of a file, within the limits."""

    def within_limits() -> Iterator[Row]:
        cells = 0
        for count, row in enumerate(tracked(rows, "Reading rows", total), 1):
            cells += len(row.cells)
            check_size(count, cells)
            yield row

    return list(within_limits())


def check_size(rows: int, cells: int = 0) -> None:
    """Readers count first where they can, since reading up to a limit takes long."""
    if rows > MOST_ROWS + 1 or cells > MOST_CELLS:  # One row may be the header.
        limits = f"{MOST_ROWS:,} rows or {MOST_CELLS:,} cells"
        raise BadInput(f"there are more than {limits}. Split the file into parts.")


def check_cuts(text: str, separator: str) -> int:
    """How many cells this pattern cuts, outside quotation marks; 0 in a short text."""
    cells = quotes = 0
    if len(text) > MOST_CELLS:
        parts = (text[at : at + 2**20].split('"') for at in range(0, len(text), 2**20))
        for pieces in tracked(parts, "Counting cells"):
            outside = "q".join(pieces[quotes % 2 :: 2])
            quotes += len(pieces) - 1
            cells += len(re.findall(separator, outside))
            check_size(0, cells)
    return cells


def check_words(words: Iterable[object]) -> None:
    if next(islice(words, MOST_ROWS, None), None):
        raise BadInput(f"there are more than {MOST_ROWS:,} words. Split the file into parts.")


def check_unpacked_size(size: int) -> None:
    if size > MOST_UNPACKED_BYTES:
        limit = MOST_UNPACKED_BYTES // 2**20
        raise BadInput(f"this unpacks to more than {limit} MB. Export a part of it.")


def numbered(pattern: re.Pattern[str], text: str) -> Iterator[tuple[int, re.Match[str]]]:
    """Each match, with the number of its first line."""
    line, at = 1, 0
    for found in pattern.finditer(text):
        line, at = line + text.count("\n", at, found.start()), found.start()
        yield line, found


def most(votes: Iterable[object]) -> bool:
    cast = [*map(bool, votes)]
    return 2 * sum(cast) > len(cast)


def quote(text: str, cells: int = 36) -> str:
    """A piece of the file, fit for a message."""
    return f'"{shorten(" ".join(text[:200].split()), cells)}"'


def lines_named(numbers: Sequence[int]) -> str:
    """'line 4', 'lines 4, 7, 9 and 12 more'."""
    more = f" and {len(numbers) - 3:,} more" if len(numbers) > 3 else ""
    return f"line{'s' * (len(numbers) > 1)} {', '.join(map(str, numbers[:3]))}{more}"
