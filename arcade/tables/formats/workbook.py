"""The formats that are zip files: workbooks and Anki packages. Their media stays packed."""

import json
import sqlite3
import sys
import warnings
import zlib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime, time
from typing import IO, Any
from zipfile import BadZipFile, ZipFile

from arcade.kit.errors import BadInput
from arcade.tables.guess.columns import joined
from arcade.tables.guess.heading import split_heading
from arcade.tables.guess.separators import TAB
from arcade.tables.layout import AUTO, Doubt, Layout
from arcade.tables.table import MOST_ROWS, SAMPLE, Row, Table, collect, quote, too_many_rows

MOST_UNPACKED_MEGABYTES = 250
# What zipfile, openpyxl and SQLite raise for a file that is cut short or is not what it says.
DAMAGE = (
    *(BadZipFile, zlib.error, sqlite3.Error, EOFError, OSError, RuntimeError),
    *(AttributeError, LookupError, SyntaxError, TypeError, ValueError),
)

_MOST_BYTES = MOST_UNPACKED_MEGABYTES * 2**20
# The newest first: beside it, the oldest is a decoy that says to upgrade.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")


def read_workbook(archive: ZipFile, layout: Layout, pairs: bool) -> Table | None:
    if "xl/workbook.xml" not in archive.namelist():
        return None
    parts = [part for part in archive.infolist() if not part.filename.startswith("xl/media/")]
    _check_size(sum(part.file_size for part in parts))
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
        for sheet in _sheets_to_try(sheets, layout.sheet):
            rows = collect(_sheet_rows(sheet), sheet.max_row or 0)
            is_table = sum(len(row.filled) > pairs for row in rows[:SAMPLE]) > 1  # not a cover
            if is_table or not table.rows:
                table.rows, table.sheet = rows, sheet.title
            if is_table:
                break
    if len(sheets) > 1:
        table.assumed.append(f"Sheet {quote(table.sheet)}, one of {len(sheets)}; see --sheet.")
    split_heading(table, TAB, layout.header, pairs)
    return table


def _sheets_to_try(sheets: list[Any], wanted: str) -> list[Any]:
    """The one of this name or number, or else all that are not hidden."""
    if wanted == AUTO:
        return [sheet for sheet in sheets if sheet.sheet_state == "visible"]
    named = [sheet for sheet in sheets if sheet.title.casefold() == wanted.casefold()]
    if found := named or [sheet for at, sheet in enumerate(sheets, 1) if str(at) == wanted]:
        return found
    titles = ", ".join(quote(sheet.title) for sheet in sheets[:10])
    raise Doubt(f"there is no sheet {quote(wanted)}.", f"Give --sheet one of {titles}.", "sheet")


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


def read_anki_package(archive: ZipFile, layout: Layout, pairs: bool) -> Table | None:
    name = next((name for name in _COLLECTIONS if name in archive.namelist()), None)
    if not name:
        return None
    _check_size(archive.getinfo(name).file_size)
    with archive.open(name) as packed:
        data = bytearray(_unzstd(packed) if name.endswith("b") else packed.read())
    data[18:20] = b"\1\1"  # Out of WAL mode, which a database in memory cannot be in.
    with closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(data)
        database.create_collation(
            "unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower())
        )
        [(count,)] = database.execute("SELECT count(*) FROM notes")
        if count > MOST_ROWS:
            raise too_many_rows()
        names = _field_names(database)
        notes = database.execute("SELECT mid, flds FROM notes ORDER BY id")
        tables: defaultdict[int, Table] = defaultdict(Table)  # one for each type of note

        def rows() -> Iterator[Row]:
            for number, (kind, fields) in enumerate(notes, 1):
                tables[kind].names = names[kind]
                tables[kind].rows.append(row := Row(number, fields.split("\x1f")))
                yield row

        collect(rows(), count)
    table = joined([*tables.values()] or [Table()])
    table.is_anki = table.is_html = True
    table.assumed.append("This is an Anki package; lines count its notes.")
    return table


def _field_names(database: sqlite3.Connection) -> defaultdict[int, list[str]]:
    """For each type of note: from a table in newer packages, and from JSON in older ones."""
    names = defaultdict(list)
    if database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
            names[kind].append(name)
    else:
        [(models,)] = database.execute("SELECT models FROM col")
        for kind, model in json.loads(models or "{}").items():
            names[int(kind)] = [field["name"] for field in model["flds"]]
    return names


def _unzstd(packed: IO[bytes]) -> bytes:
    if sys.version_info >= (3, 14):
        from compression import zstd
    else:
        from backports import zstd
    try:
        with zstd.ZstdFile(packed) as file:
            data = file.read(_MOST_BYTES + 1)
    except zstd.ZstdError as error:
        raise BadZipFile from error
    _check_size(len(data))
    return data


def _check_size(size: int) -> None:
    if size > _MOST_BYTES:
        cure = "Export a part of it."
        raise BadInput(f"this unpacks to more than {MOST_UNPACKED_MEGABYTES} MB. {cure}")
