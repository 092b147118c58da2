"""The habits of hand-typed files, undone so that every row has its cells in the same places."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from arcade.kit.errors import BadInput

from .findings import Findings, lines_named, quote
from .rows import Row
from .separators import COLON, COMMA, DASH, PIPE, SEMICOLON, SPACE, TAB, Separator

_SAMPLE = 200  # rows
_PUNCTUATION = {COMMA: ",", SEMICOLON: ";", COLON: ":"}
# A comma inside a number that would be the answer, or the question.
_CUT_NUMBER = re.compile(
    r'[^,"]*+,[^,"\d]*+\d{1,3},\d++(?![./:-]\d)|[^,"\d]*+\d{1,3},\d{3}\b[^,]*+,[^,]'
)
_DASH_FOR_SPACE = re.compile(r"(?<=[^\W\d_]|\.)[-_](?=[^\W\d_])")


def drop_table_edges(rows: list[Row], separator: Separator) -> None:
    """A Markdown table has a pipe before its first column."""
    if separator is PIPE and not any(row.cells[0].strip() for row in rows if len(row.cells) > 1):
        for row in rows:
            row.cells = row.cells[1:] or row.cells


def repaired(
    rows: list[Row], names: Sequence[str], separator: Separator, findings: Findings
) -> list[Row]:
    if separator is SPACE:
        return _two_words(rows, findings)
    if separator is TAB:
        _close_up_tabs(rows, names, findings)
        return rows
    if sign := _PUNCTUATION.get(separator):
        _rejoin_punctuation(rows, separator, sign)
    return _settle_wide_rows(rows, separator, findings)


def refuse_cut_numbers(rows: Sequence[Row], names: Sequence[str], separator: Separator) -> None:
    """With no header to name a third column, `Everest,8,849` may have two columns or three."""
    if separator is not COMMA or sum(map(bool, names)) > 2:
        return
    sample = rows[:_SAMPLE]
    cut = [row for row in sample if len(row.cells) > 2 and _CUT_NUMBER.match(row.text)]
    if cut and 2 * len(cut) >= len(sample):
        raise BadInput(
            f"line {cut[0].line}, {quote(cut[0].text)}, has a comma that may be part of a number. "
            "Put quotes round such numbers, or add --columns 1,2 if it separates."
        )


def _two_words(rows: list[Row], findings: Findings) -> list[Row]:
    for row in rows:
        row.cells = [_DASH_FOR_SPACE.sub(" ", cell) for cell in row.cells]
    usual = max(_usual(len(row.cells) for row in rows), 2)
    for row in rows:
        if len(row.cells) > usual:
            cure = "Join the words of each side with dashes."
            findings.skip(row.line, f"{quote(row.text)} has more than two words. {cure}")
    return [row for row in rows if len(row.cells) <= usual]


def _close_up_tabs(rows: list[Row], names: Sequence[str], findings: Findings) -> None:
    """A spreadsheet gives every row as many tabs; a person types as many as line things up."""
    if len({len(row.cells) for row in rows if len(row.cells) > 1}) < 2:
        return
    most = max(sum(map(bool, names)), *(len(row.filled) for row in rows))
    padded = [row for row in rows if len(row.filled) == most and row.filled != _trimmed(row)]
    if padded and most == _usual(len(row.filled) for row in rows):
        findings.assume("Several tabs in a row count as one.")
        for row in padded:
            row.cells = row.filled


def _rejoin_punctuation(rows: list[Row], separator: Separator, sign: str) -> None:
    """In `gehen,to go, to walk` only the bare comma separates; in `noon: 12:00`, the other."""
    spaced_rows = sum(f"{sign} " in row.text.rstrip() for row in rows)
    if not spaced_rows:
        return
    bare = re.compile(rf"(?<!\d){sign}[^\s/{sign}]|{sign}[^\s\d/{sign}]")
    bare_rows = sum(bool(bare.search(row.text)) for row in rows)
    spaced = 2 * bare_rows < len(rows) <= 2 * spaced_rows
    rejoined = [_rejoined(row.cells, sign, spaced) for row in rows]
    usual = _usual(map(len, rejoined))
    for row, cells in zip(rows, rejoined, strict=True):
        if 1 < len(cells) == usual < len(row.cells):
            row.cells = cells
        elif usual == 2 < len(row.cells) and row.cells[-2].rstrip().endswith("?"):
            row.cells = [sign.join(row.cells[:-1]), row.cells[-1]]


def _rejoined(cells: list[str], sign: str, spaced: bool) -> list[str]:
    """The cells, cut only where the sign has a space after it, or only where it has none."""
    groups = [[cells[0]]]
    for cell in cells[1:]:
        if cell.strip() and cell[0].isspace() != spaced:
            groups[-1].append(cell)
        else:
            groups.append([cell])
    return [sign.join(group) for group in groups]


def _settle_wide_rows(rows: list[Row], separator: Separator, findings: Findings) -> list[Row]:
    """A row that is wider than the rest may have been cut in the wrong place."""
    usual = max(_usual(len(row.cells) for row in rows), 2)
    # People write a colon or a dash in an answer more often than they add a column with one.
    cut_once = usual == 2 and separator in (COLON, DASH)
    kept, wide = [], []
    for row in rows:
        is_wide = len(row.cells) > usual and len(_trimmed(row)) > usual
        if is_wide and re.search(separator.in_number, row.text):
            cause = f"{quote(row.text)} has a {separator.name} that may be part of a number."
            findings.skip(row.line, f"{cause} Put quotes round that side.")
            continue
        if is_wide and cut_once and '"' not in row.text:
            row.cells = re.split(separator.pattern, row.text, maxsplit=1)
        kept.append(row)
        wide += [row.line] * is_wide
    if wide and cut_once:
        findings.assume(f"The first {separator.name} separates on {lines_named(wide)}.")
    elif wide:
        findings.assume(f"Extra columns on {lines_named(wide)} are ignored.")
    return kept


def _trimmed(row: Row) -> list[str]:
    """The cells up to the last that holds anything."""
    cells = [cell.strip() for cell in row.cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _usual(widths: Iterable[int]) -> int:
    """The commonest width of the rows that were cut at all; of equals, the smallest."""
    counts = Counter(width for width in widths if width > 1)
    return max(sorted(counts), key=counts.__getitem__, default=1)
