"""Text cut into rows of cells.

The csv module would not do: it takes no separator such as ` - `, and it drops the quotation marks
from `"Hello" in French`. Here a field is quoted only if the quotes enclose all of it.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .column_names import are_names
from .findings import Findings, quote
from .separators import COMMA, REMARK, SEMICOLON, SPACE, Separator

_RULE = re.compile(r"[\s|:+]*+[-=_*~]{3}[-=_*~\s|:+]*+$|\s*```\w*\s*$")
_MARKED = re.compile(r"\s*(#|//)")
_COMMENT = re.compile(r"\s*(#+|//+)(\s|$)")
_HASH_AS_TEXT = re.compile(r"\s*#(\d|[0-9a-f]{3}\b|[0-9a-f]{6}\b| of )", re.IGNORECASE)


@dataclass(slots=True)
class Row:
    line: int
    cells: list[str]  # with the spaces round them, which tell a separator from punctuation
    text: str  # its first line, as it stands
    after_gap: bool = False
    underlined: bool = False

    @property
    def filled(self) -> list[str]:
        return [text for cell in self.cells if (text := cell.strip())]


def split_rows(text: str, separator: Separator) -> Iterator[Row]:
    """Every row with something in it, but for comments. The text ends with a line end."""
    cut, cutter = re.compile(separator.pattern).split, _QuotedRows(separator)
    start, line, after_gap, last = 0, 1, False, None
    while start < len(text):
        end = text.index("\n", start)
        source = text[start:end]
        if "  # " in source:
            source = REMARK.sub("", source)
        row = Row(line, cut(source), source, after_gap)
        if _RULE.match(source):
            after_gap = True
            if last and last.line == line - 1:
                last.underlined = True
        elif not "".join(row.cells).strip():
            after_gap = True
        elif not _is_comment(row, separator):
            if '"' in source:
                row.cells, end = cutter.cut(text, start)
                line += text.count("\n", start, end)
            after_gap = not "".join(row.cells).strip()
            if not after_gap:
                yield (last := row)
        start, line = end + 1, line + 1


def without_commented_out(rows: list[Row], findings: Findings) -> list[Row]:
    """`#Ohio,Columbus` is a row put aside, unless it is the way of the file, as with #include."""
    marked = {row.line for row in rows if _is_marked(row)}
    if 2 * len(marked) > len(rows):
        return rows
    for row in rows:
        if row.line in marked and len(row.filled) > 1 and not are_names(row.cells):
            findings.skip(
                row.line, f"{quote(row.text)} is taken for a comment. Quote it to ask it."
            )
    return [row for row in rows if row.line not in marked]


def _is_marked(row: Row) -> bool:
    if not _MARKED.match(row.text) or _HASH_AS_TEXT.match(row.text):
        return False
    return row.cells[0].strip() not in ("#", "//")  # The sign itself may be the question.


def _is_comment(row: Row, separator: Separator) -> bool:
    if not _COMMENT.match(row.text):
        return False
    return separator is SPACE or len(row.filled) < 2 or _is_marked(row)


class _QuotedRows:
    def __init__(self, separator: Separator) -> None:
        self._separator = separator
        self._field_end = re.compile(f"\n|{separator.pattern}")
        self._quoted = re.compile(f'( *+)"((?:[^"]++|"")*+)" *?(?=\n|{separator.pattern})')

    def cut(self, text: str, start: int) -> tuple[list[str], int]:
        """The cells of the row that starts here, and where its last line ends."""
        cells = []
        while True:
            quoted = self._quoted.match(text, start)
            if quoted and self._swallows_rows(quoted[2]):
                quoted = None
            stop = self._field_end.search(text, quoted.end() if quoted else start)
            assert stop
            field = quoted[1] + quoted[2].replace('""', '"') if quoted else None
            cells.append(text[start : stop.start()] if field is None else field)
            if "\n" in stop[0]:
                return cells, text.index("\n", stop.start())
            start = stop.end()

    def _swallows_rows(self, field: str) -> bool:
        """Whether these are two stray quotation marks, with whole rows between them."""
        _, *lines = field.split("\n")
        if self._separator in (COMMA, REMARK, SEMICOLON):
            return len(lines) > 1 and all(re.search(self._separator.telling, row) for row in lines)
        return bool(lines) and all(len(self._separator.split(row.strip())) > 1 for row in lines)
