"""The habits of hand-typed cards, undone so that every row has its cells in the same places."""

import re
from collections import Counter
from collections.abc import Iterable

from arcade.tables.guess.separators import COLON, COMMA, DASH, SEMICOLON, SPACE, TAB, Separator
from arcade.tables.layout import Doubt
from arcade.tables.table import SAMPLE, Row, Skip, Table, lines_named, quote

_PUNCTUATION = {COMMA: ",", SEMICOLON: ";", COLON: ":"}
# A comma inside a number that would be the answer, or the question.
_CUT_NUMBER = re.compile(
    r'[^,"]*+,[^,"\d]*+\d{1,3},\d++(?![./:-]\d)|[^,"\d]*+\d{1,3},\d{3}\b[^,]*+,[^,]'
)
_DASH_FOR_SPACE = re.compile(r"(?<=[^\W\d_]|\.)[-_](?=[^\W\d_])")


def repair(table: Table, separator: Separator) -> None:
    if separator is TAB:
        _close_up_tabs(table)
        return
    if separator is SPACE:
        for row in table.rows:
            row.cells = [_DASH_FOR_SPACE.sub(" ", cell) for cell in row.cells]
    if separator in _PUNCTUATION:
        _rejoin_punctuation(table.rows, _PUNCTUATION[separator])
    _settle_wide_rows(table, separator)
    # With no header to name a third column, `Everest,8,849` may have two columns or three.
    sample = table.rows[:SAMPLE] if separator is COMMA and sum(map(bool, table.names)) < 3 else []
    cut = [row for row in sample if len(row.cells) > 2 and _CUT_NUMBER.match(row.text)]
    if cut and 2 * len(cut) >= len(sample):
        cause = (
            f"line {cut[0].line}, {quote(cut[0].text)}, has a comma that may be part of a number."
        )
        cure = "Put quotes round such numbers, or add --columns 1,2 if it separates."
        table.doubts.append(Doubt(cause, cure, "columns", "1,2"))


def _close_up_tabs(table: Table) -> None:
    """A spreadsheet gives every row as many tabs; a person types as many as line things up."""
    if len({len(row.cells) for row in table.rows} - {1}) < 2:
        return
    widths = [len(row.filled) for row in table.rows]
    full = max(sum(map(bool, table.names)), *widths)
    padded = [row for row in table.rows if len(row.filled) == full < _reach(row)]
    if padded and full == _usual(widths):
        table.assumed.append("Several tabs in a row count as one.")
        for row in padded:
            row.cells = row.filled


def _rejoin_punctuation(rows: list[Row], sign: str) -> None:
    """In `gehen,to go, to walk` only the bare comma separates; in `noon: 12:00`, the other."""
    spaced_rows = sum(f"{sign} " in row.text.rstrip() for row in rows)
    if not spaced_rows:
        return
    bare = re.compile(rf"(?<!\d){sign}[^\s/{sign}]|{sign}[^\s\d/{sign}]")
    spaced = 2 * sum(bool(bare.search(row.text)) for row in rows) < len(rows) <= 2 * spaced_rows

    def rejoined(cells: list[str]) -> list[str]:
        groups = [cells[:1]]
        for cell in cells[1:]:
            if cell.strip() and cell[0].isspace() != spaced:
                groups[-1].append(cell)
            else:
                groups.append([cell])
        return [*map(sign.join, groups)]

    usual = _usual(len(rejoined(row.cells)) for row in rows[: 10 * SAMPLE])
    # A bare sign beside a quoted field separates, whatever the spacing of the other rows.
    at_quote = re.compile(rf'{sign}"|"{sign}\S')
    for row in rows:
        if 1 < usual < len(row.cells) and not (spaced and at_quote.search(row.text)):
            if len(cells := rejoined(row.cells)) == usual:
                row.cells = cells
            elif usual == 2 and row.cells[-2].rstrip().endswith("?"):
                row.cells = [sign.join(row.cells[:-1]), row.cells[-1]]


def _settle_wide_rows(table: Table, separator: Separator) -> None:
    """A row that is wider than the rest may have been cut in the wrong place."""
    usual = max(_usual(len(row.cells) for row in table.rows), 2)
    # People write a colon or a dash in an answer more often than they add a column with one.
    cut_once = usual == 2 and separator in (COLON, DASH)
    fault = f"has a {separator.name} that may be part of a number. Put quotes round that side."
    if separator is SPACE:
        fault = "has more than two words. Join the words of each side with dashes."
    kept, wide = [], []
    for row in table.rows:
        if len(row.cells) > usual and _reach(row) > usual:
            if re.search(separator.in_number, row.text):
                table.skipped.append(Skip(row.line, f"{quote(row.text)} {fault}"))
                continue
            if cut_once and '"' not in row.text:
                row.cells = re.split(separator.pattern, row.text, maxsplit=1)
            wide.append(row.line)
        kept.append(row)
    table.rows = kept
    if wide and cut_once:
        table.assumed.append(f"The first {separator.name} separates on {lines_named(wide)}.")
    elif wide:
        table.assumed.append(f"Extra columns on {lines_named(wide)} are ignored.")


def _reach(row: Row) -> int:
    """How many cells there are up to the last that holds anything."""
    return max((at for at, cell in enumerate(row.cells, 1) if cell.strip()), default=0)


def _usual(widths: Iterable[int]) -> int:
    """The commonest width of the rows that were cut at all; of equals, the smallest."""
    counts = Counter(width for width in widths if width > 1)
    return max(sorted(counts), key=counts.__getitem__, default=1)
