"""Excel workbooks: one sheet, with each cell much as it is shown. Their media stays packed."""

import warnings
from collections.abc import Iterator
from datetime import datetime, time
from typing import Any
from zipfile import ZipFile

from arcade.tables.guess.heading import split_heading
from arcade.tables.guess.separators import TAB
from arcade.tables.layout import AUTO, Doubt
from arcade.tables.table import (
    MOST_ROWS,
    SAMPLE,
    Row,
    Table,
    Wanted,
    check_unpacked_size,
    collect,
    quote,
    too_many_rows,
)


def read_workbook(archive: ZipFile, wanted: Wanted) -> Table | None:
    if "xl/workbook.xml" not in archive.namelist():
        return None
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    check_unpacked_size(sum(part.file_size for part in parts))
    for part in parts:
        if part.filename.startswith("xl/worksheets/") and part.file_size > 20 * MOST_ROWS:
            xml = archive.read(part)  # Counted before it is parsed, which takes minutes.
            if min(xml.count(b"</row>"), xml.count(b"</v>") + xml.count(b"</is>")) > MOST_ROWS + 1:
                raise too_many_rows()
    from openpyxl import load_workbook

    warnings.filterwarnings("ignore", module="openpyxl")  # They would be printed over the screen.
    with open(str(archive.filename), "rb") as file:  # Given a path, it goes by the name's ending.
        sheets = load_workbook(file, read_only=True, data_only=True, keep_links=False).worksheets
        table = Table(sheets=[sheet.title for sheet in sheets])
        for sheet in _sheets_to_try(sheets, wanted.layout.sheet):
            rows = collect(_sheet_rows(sheet), sheet.max_row or 0)
            # One row does not make a table: that may be a cover.
            is_table = sum(len(row.filled) > wanted.pairs for row in rows[:SAMPLE]) > 1
            if is_table or not table.rows:
                table.rows, table.sheet = rows, sheet.title
            if is_table:
                break
    if len(sheets) > 1:
        table.assumed.append(f"Sheet {quote(table.sheet)}, one of {len(sheets)}; see --sheet.")
    split_heading(table, TAB, wanted)
    return table


def _sheets_to_try(sheets: list[Any], name: str) -> list[Any]:
    """The one of this name or number, or else all that are not hidden."""
    if name == AUTO:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if sheet.title.casefold() == name.casefold()]
    if found := named or [sheet for at, sheet in enumerate(sheets, 1) if str(at) == name]:
        return found
    titles = ", ".join(quote(sheet.title) for sheet in sheets[:10])
    raise Doubt(f"there is no sheet {quote(name)}.", f"Give --sheet one of {titles}.", "sheet")


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # Some programs write them wrong.
    last = 0
    for line, values in enumerate(sheet.iter_rows(), 1):
        cells = [*map(_as_shown, values)]
        if "".join(cells).strip():
            yield Row(line, cells, "\t".join(cells), after_gap=line > last + 1)
            last = line


def _as_shown(cell: Any) -> str:
    """A cell much as the spreadsheet shows it: 3 for 3.0, 25% for 0.25, a date without midnight."""
    value = cell.value
    if isinstance(value, datetime) and value.time() == time():
        return str(value.date())
    if type(value) in (int, float):
        if "%" in cell.number_format:
            return f"{100 * value:.12g}%"
        digits = len(cell.number_format) if not cell.number_format.strip("0") else 0
        return f"{value:.15g}".zfill(digits)
    return "" if value is None or cell.data_type == "e" else str(value)
