"""Excel workbooks: one sheet, with each cell as it is shown. Their media stays packed.

A library's streaming reader would not do: it tells neither what is hidden or merged, nor a formula
without a result from a blank, and it makes up every empty row and cell.
"""

import io
import posixpath
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element, fromstring, iterparse
from zipfile import ZipFile

from arcade.kit.job import tracked
from arcade.tables.formats.number_formats import BUILT_IN, shown_number, shown_text
from arcade.tables.guess.heading import split_heading
from arcade.tables.guess.separators import TAB
from arcade.tables.layout import AUTO, Doubt
from arcade.tables.markup import shifted
from arcade.tables.table import (
    NO_RESULT,
    SAMPLE,
    Row,
    Table,
    Wanted,
    check_size,
    check_unpacked_size,
    collect,
    lines_named,
    quote,
)

_MOST_COLUMNS = 16_384
_YES = ("1", "true")
# Formatting alone can make a million rows. They are cut out before the slow parser sees them.
_BLANK_CELL = rb'<c r="[^>]*+(?:(?<=/)>|>\s*+</c>)'
_BLANK_CELLS = re.compile(rb"%b(?:%b)*+" % (_BLANK_CELL, _BLANK_CELL))
_BLANK_ROW = re.compile(rb'<row r="[^>]*+(?:(?<=/)>|>\s*+</row>)')
_CALCULATED = re.compile(rb"</f><v>(?!0?<)")
_PLACEHOLDER = re.compile(r"Loading\.\.\.|#[A-Z/0]+[!?]|#N/A")  # as Google Sheets leaves them
_ESCAPE = re.compile(r"_x([0-9A-Fa-f]{4})_")
_SHIFTS = {"superscript": "sup", "subscript": "sub"}


class _Sheet(NamedTuple):
    name: str
    part: str
    is_visible: bool


def read_workbook(archive: ZipFile, wanted: Wanted) -> Table | None:
    if "xl/workbook.xml" not in archive.namelist():
        return None
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    check_unpacked_size(sum(part.file_size for part in parts))
    book, table = _Workbook(archive), Table()
    names = [sheet.name for sheet in book.sheets]
    for sheet in _sheets_to_try(book.sheets, wanted.layout.sheet):
        found = book.read(sheet)
        is_deck = _is_deck(found, names, wanted)
        if is_deck or not table.rows:
            table = found
        if is_deck:
            break
    table.sheets = names
    if len(names) > 1:
        others = _listed([name for name in names if name != table.sheet])
        table.assumed.append(f"Sheet {quote(table.sheet)}, one of {len(names)}; see --sheet.")
        table.assumed.append(f"Not read: {others}.")
    split_heading(table, TAB, wanted)
    return table


def _sheets_to_try(sheets: list[_Sheet], name: str) -> list[_Sheet]:
    """The one of this name or number, or else all that are not hidden."""
    if name == AUTO:
        return [sheet for sheet in sheets if sheet.is_visible]
    named = [sheet for sheet in sheets if sheet.name.casefold() == name.casefold()]
    if found := named or [sheet for at, sheet in enumerate(sheets, 1) if str(at) == name]:
        return found
    titles = _listed([sheet.name for sheet in sheets])
    raise Doubt(f"there is no sheet {quote(name)}.", f"Give --sheet one of {titles}.", "sheet")


def _listed(names: Sequence[str]) -> str:
    return ", ".join(map(quote, names[:10])) + f" and {len(names) - 10} more" * (len(names) > 10)


def _is_deck(table: Table, sheets: Sequence[str], wanted: Wanted) -> bool:
    """One row may be a cover, and rows that name the other sheets are a contents page."""
    rows = [row.filled for row in table.rows[:SAMPLE] if len(row.filled) > wanted.pairs]
    others = {_words(name).lstrip(" 0123456789") for name in sheets if name != table.sheet} - {""}
    text = _words(" ".join(cell[:60] for row in rows for cell in row[:5]))
    named = sum(f" {name} " in f" {text} " for name in others)
    if named and named == len(others):  # Two rows more may be a title and a header.
        return len(rows) > max(named + 2, 2 * named)
    return len(rows) >= max(2, 2 * named)


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


class _Workbook:
    """What the sheets share: their list, the texts and the number formats."""

    def __init__(self, archive: ZipFile) -> None:
        self._archive = archive
        links = fromstring(archive.read("xl/_rels/workbook.xml.rels"))
        book = fromstring(archive.read("xl/workbook.xml"))
        self._space = book.tag.removesuffix("workbook")  # the namespace, which has two spellings
        self._parts: dict[str, dict[str, str]] = {}  # by kind, then by id
        for link in links:
            path = posixpath.normpath(posixpath.join("/xl", link.attrib["Target"]))[1:]
            kind = posixpath.basename(link.attrib["Type"])
            self._parts.setdefault(kind, {})[link.attrib["Id"]] = path
        self.sheets = [
            _Sheet(sheet.attrib["name"], part, sheet.get("state", "visible") == "visible")
            for sheet in book.iterfind(".//{*}sheet")
            for key, link_id in sheet.items()
            if key.endswith("}id") and (part := self._parts["worksheet"].get(link_id))
        ]
        self._from_1904 = any(element.get("date1904") in _YES for element in book)
        self._recalculates = any(element.get("fullCalcOnLoad") in _YES for element in book)

    @cached_property
    def _texts(self) -> list[str]:
        parts = map(self._archive.open, self._parts.get("sharedStrings", {}).values())
        items = (e for part in parts for _, e in iterparse(part) if e.tag == f"{self._space}si")
        return [*map(self._text, tracked(items, "Reading texts"))]

    @cached_property
    def _formats(self) -> dict[str, str]:
        """The code for each style, by its number."""
        formats = {}
        for part in self._parts.get("styles", {}).values():
            styles = fromstring(self._archive.read(part))
            codes = BUILT_IN | {
                int(own.attrib["numFmtId"]): own.attrib["formatCode"]
                for own in styles.iterfind("{*}numFmts/*")
            }
            for at, style in enumerate(styles.iterfind("{*}cellXfs/*")):
                formats[str(at)] = codes.get(int(style.get("numFmtId", 0)), "General")
        return formats

    def read(self, sheet: _Sheet) -> Table:
        xml = _BLANK_ROW.sub(b"", _BLANK_CELLS.sub(b"", self._archive.read(sheet.part)))
        check_size(count := xml.count(b"row>"), xml.count(b"c>"))
        # Programs that cannot calculate store 0 for every formula, and ask Excel to do it.
        stubs = ("", "0") if self._recalculates and not _CALCULATED.search(xml) else ("",)
        hidden_lines, hidden_columns, merged = set[int](), set[int](), list[str]()

        def rows() -> Iterator[Row]:
            line = 0
            for _, element in iterparse(io.BytesIO(xml)):
                if not element.tag.endswith(("}row", "}col", "}mergeCell")):
                    continue
                is_hidden = element.get("hidden") in _YES
                if element.tag.endswith("row"):
                    line = int(element.get("r", line + 1))
                    hidden_lines.update([line] * is_hidden)
                    if cells := self._cells(element, stubs):
                        yield Row(line, cells)
                elif element.tag.endswith("mergeCell"):
                    merged.append(element.attrib["ref"])
                elif is_hidden:
                    last = min(int(element.attrib["max"]), _MOST_COLUMNS)
                    hidden_columns.update(range(int(element.attrib["min"]) - 1, last))
                element.clear()

        table = Table(collect(rows(), count), sheet=sheet.name)
        for area in merged:
            _spread(table.rows, area)
        _hide(table, hidden_lines, hidden_columns)
        last = 0
        for row in table.rows:
            row.text, row.after_gap, last = "\t".join(row.cells), row.line > last + 1, row.line
        return table

    def _cells(self, row: Element, stubs: Sequence[str]) -> list[str]:
        """Up to the last that shows anything."""
        cells, column = list[str](), -1
        for cell in row:
            column = _column(place) if (place := cell.get("r")) else column + 1
            if (text := self._shown(cell, stubs)).strip():
                cells += [""] * (column - len(cells))
                cells.append(text)
        return cells

    def _shown(self, cell: Element, stubs: Sequence[str]) -> str:
        kind, value = cell.get("t", "n"), cell.findtext(f"{self._space}v") or ""
        code = self._formats.get(cell.get("s", "0"), "General")
        is_formula = cell.find(f"{self._space}f") is not None
        is_stub = _PLACEHOLDER.fullmatch(value) or (value in stubs and kind != "str")
        if kind == "e" or (is_formula and is_stub):
            return NO_RESULT
        if (inline := cell.find(f"{self._space}is")) is not None:
            return shown_text(self._text(inline), code)
        if not value:
            return ""
        match kind:
            case "n":
                return shown_number(float(value), code, self._from_1904)
            case "d":
                stamp = value if "-" in value else f"1899-12-30T{value}"
                since = datetime.fromisoformat(stamp).replace(tzinfo=None) - datetime(1899, 12, 30)
                return shown_number(since / timedelta(days=1), code)
            case "b":
                return "TRUE" if value in _YES else "FALSE"
        return shown_text(self._texts[int(value)] if kind == "s" else _unescaped(value), code)

    def _text(self, item: Element) -> str:
        """A text whose runs may be raised or lowered. Its phonetic guide is not shown."""
        text = item.findtext(f"{self._space}t") or ""
        for run in item.findall(f"{self._space}r"):
            piece = run.findtext(f"{self._space}t") or ""
            shift = run.find(".//{*}vertAlign")
            tag = None if shift is None else _SHIFTS.get(shift.get("val", ""))
            text += shifted(tag, piece) if tag else piece
        item.clear()
        return _unescaped(text)


def _unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text) if "_x" in text else text


def _column(place: str) -> int:
    """B7 is in column 1."""
    column = 0
    for letter in place.rstrip("0123456789")[:3]:
        column = 26 * column + int(letter, 36) - 9
    return column - 1


def _spread(rows: list[Row], area: str) -> None:
    """Give a merged cell's text to each of its rows, in place of what it covers."""
    corners = area.split(":")
    top, bottom = (int(re.sub(r"\D", "", corner)) for corner in (corners[0], corners[-1]))
    left, right = _column(corners[0]), _column(corners[-1])
    start, end = (bisect_left(rows, line, key=lambda row: row.line) for line in (top, bottom + 1))
    text = rows[start].cell(left) if start < end and rows[start].line == top else ""
    for row in rows[start:end]:
        row.cells += [""] * (left + 1 - len(row.cells))
        covered = len(row.cells[left + 1 : right + 1])
        row.cells[left : right + 1] = [text, *[""] * covered]


def _hide(table: Table, lines: set[int], columns: set[int]) -> None:
    """Leave out what is hidden, and say so. The other columns keep their numbers."""
    if hidden := [row.line for row in table.rows if row.line in lines]:
        table.assumed.append(f"Hidden rows are left out: {lines_named(hidden)}.")
    used = set()
    for row in table.rows if columns else ():
        for at in columns.intersection(range(len(row.cells))):
            used.update([at + 1] * bool(row.cells[at]))
            row.cells[at] = ""
    if used:
        numbers = lines_named(sorted(used)).replace("line", "column")
        table.assumed.append(f"Hidden columns are left out: {numbers}.")
    table.rows = [row for row in table.rows if row.line not in lines and any(row.cells)]
