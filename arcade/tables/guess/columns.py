"""What a column is like, and which two hold the question and the answer."""

import re
from collections.abc import Sequence
from dataclasses import replace

from arcade.tables.guess.column_names import is_name, is_telling, plain_name
from arcade.tables.layout import Doubt
from arcade.tables.markup import MEDIA
from arcade.tables.table import SAMPLE, Table, most, quote

# Names that say which side a column is, wherever it stands.
_SIDES = (
    ("questions?|question text", "answers?|correct answer|correct"),
    ("front", "back"),
)
BOOKKEEPING = re.compile("|#|(note )?id|no|nr|index|guid|s[lr]? no|timestamp")
_NUMBER = re.compile(r"[-+$]?\d[\d.,/: %-]*")
_BLANK = re.compile(rf"\s*+[-–—]?(?:\s|{MEDIA.pattern})*+", re.IGNORECASE)
_PART_OF_SPEECH = re.compile(r"n|v|noun|verb|adj(ective)?|adv(erb)?|prep(osition)?|pronoun")


def is_numbers(cells: Sequence[str]) -> bool:
    return bool(cells) and all(map(_NUMBER.fullmatch, cells))


def is_category(cells: Sequence[str]) -> bool:
    """Whether a column sorts the rows into kinds: it has few values, or parts of speech."""
    repeats = len(cells) >= max(4, 2 * len(set(cells)))
    return repeats or (len(cells) > 1 and all(_PART_OF_SPEECH.fullmatch(c.lower()) for c in cells))


def is_copy(table: Table, column: int, of: int) -> bool:
    return most(row.cell(column).strip() == row.cell(of).strip() for row in table.sample)


def _is_index(table: Table, column: int) -> bool:
    """Whether a column only numbers the rows or sorts them, unlike one of years."""
    cells, name = table.column(column), table.name(column)
    if is_category(cells) or (
        table.names and not column and BOOKKEEPING.fullmatch(plain_name(name))
    ):
        return True
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 20]
    if len(numbers) < max(2, 0.8 * len(cells)):  # A few rows may be "extra" or "7b".
        return False
    counts = not is_name(name) and numbers[0] <= 1 and numbers == sorted(numbers)
    return counts or all(is_telling(table.name(column + step)) for step in (1, 2))


def likeliest_pair(table: Table) -> tuple[int, int]:
    """The columns that are named so, or else the first two that say something; counted from 0."""
    if table.pair:
        return table.pair
    names = [*map(plain_name, table.names[:SAMPLE])]
    for sides in _SIDES:
        named = [
            [at for at, name in enumerate(names) if re.fullmatch(side, name)] for side in sides
        ]
        if all(named):
            return named[0][0], named[1][0]
    width = table.width
    used = (
        at
        for at in range(min(width, SAMPLE))
        if table.name(at) or any(row.cell(at).strip() for row in table.rows)
    )
    free = [at for at in used if at not in table.taken]
    full = {at for at in free if 2 * len(table.column(at)) >= len(table.sample)}
    # A mostly empty column holds remarks or media, if two others can be the sides.
    dense = [at for at in free if most(not _BLANK.fullmatch(r.cell(at)) for r in table.sample)]
    if sum(not is_category(table.column(at)) for at in dense) > 1:
        free, full = dense, {*dense}
    while len(full - {*free[:1]}) > 1 and _is_index(table, free[0]):
        full.discard(free.pop(0))
    if len(full) > 2 and is_copy(table, free[1], free[0]):
        del free[1]
    # With a single column, as cloze notes have, the answer's is one that no row reaches.
    question, answer, *_ = [*free, width, width + 1]
    return question, answer


def find_column(table: Table, name: str, flag: str) -> int:
    """The column of this number or name, counted from 0. Raises Doubt."""
    folded, width = [known.casefold() for known in table.names], table.width
    if name.isascii() and name.isdigit():
        if int(name) <= width:
            return int(name) - 1
    elif name.casefold() in folded:
        return folded.index(name.casefold())
    cure = f"Give --{flag} numbers from 1 to {width}."
    raise Doubt(f"there is no column {quote(name)}.", cure, flag)


def joined(tables: Sequence[Table]) -> Table:
    """Several tables in the columns of the longest: by their names, or else pair under pair."""
    longest = max(tables, key=lambda table: len(table.rows))
    pair = likeliest_pair(longest)
    for table in tables:
        if table.names != longest.names:
            places = {name: at for at, name in enumerate(table.names) if name}
            source = {at: places[name] for at, name in enumerate(longest.names) if name in places}
            if not source.keys() >= set(pair):
                source = dict(zip(pair, likeliest_pair(table), strict=True))
            for row in table.rows:
                moved = range(max(source) + 1)
                row.cells = [row.cell(source[at]) if at in source else "" for at in moved]
    rows = sorted((row for table in tables for row in table.rows), key=lambda row: row.line)
    return replace(longest, rows=rows)
