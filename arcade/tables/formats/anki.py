"""Anki's packages, whose media stays packed, and the opening lines of its text export."""

import json
import re
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from arcade.tables.guess.columns import joined
from arcade.tables.layout import AUTO, parse_separator
from arcade.tables.table import (
    MOST_ROWS,
    MOST_UNPACKED_BYTES,
    Row,
    Table,
    Wanted,
    check_unpacked_size,
    collect,
    too_many_rows,
)

# The newest first: beside it, the oldest is a decoy that says to upgrade.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_DIRECTIVE = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)\n|\"?(sep)=(.)\"?[,;\t]*\n",  # The second is Excel's.
    re.IGNORECASE,
)
_OTHER_PREAMBLE = re.compile(r"(#.*|```.*| *)\n")


def read_package(archive: ZipFile, wanted: Wanted) -> Table | None:
    name = next((name for name in _COLLECTIONS if name in archive.namelist()), None)
    if not name:
        return None
    check_unpacked_size(archive.getinfo(name).file_size)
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
            data = file.read(MOST_UNPACKED_BYTES + 1)
    except zstd.ZstdError as error:
        raise BadZipFile from error
    check_unpacked_size(len(data))
    return data


class Directives(NamedTuple):
    separator: str = AUTO
    html: bool | None = None
    names: str = ""  # of the columns, with the separator between
    taken: frozenset[int] = frozenset()  # columns that are no fields of the note, counted from 0
    is_anki: bool = False


def split_directives(text: str) -> tuple[Directives, str]:
    """What the opening lines declare, and the text with those lines left blank."""
    said: dict[str, str] = {}
    kept, start = [], 0
    while line := _DIRECTIVE.match(text, start) or _OTHER_PREAMBLE.match(text, start):
        if line.re is _DIRECTIVE:
            said[(line[1] or line[3]).lower()] = line[4] or line[2]
        kept.append("\n" if line.re is _DIRECTIVE else line[0])
        start = line.end()
    separator = said.get("separator") or said.get("sep") or AUTO
    numbers = [re.match(r" *(\d{1,4})", said[key]) for key in said if key.endswith(" column")]
    directives = Directives(
        # A spreadsheet pads these lines with its own separator.
        separator=parse_separator(separator.strip(" \t,;") or separator[0]),
        html=said["html"].strip().lower().startswith("true") if "html" in said else None,
        names=said.get("columns", ""),
        taken=frozenset(int(number[1]) - 1 for number in numbers if number),
        is_anki=bool(said.keys() - {"sep"}),
    )
    return directives, "".join(kept) + text[start:]
