"""Anki's packages, whose media stays packed, and the opening lines of its text export."""

import io
import json
import re
import sqlite3
import sys
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, NamedTuple
from zipfile import BadZipFile, ZipFile

from arcade.tables.formats.anki_templates import Template
from arcade.tables.guess.columns import joined
from arcade.tables.layout import AUTO, parse_separator
from arcade.tables.table import (
    MOST_UNPACKED_BYTES,
    Row,
    Table,
    Wanted,
    check_size,
    check_unpacked_size,
    collect,
)

# The newest first: beside it, the oldest is a decoy that says to upgrade.
_COLLECTIONS = ("collection.anki21b", "collection.anki21", "collection.anki2")
_DIRECTIVE = re.compile(
    r"#(separator|html|columns|tags|deck|notetype|if matches|(?:guid|notetype|deck|tags) column)"
    r":(.*)\n|\"?(sep)=(.)\"?[,;\t]*\n",  # The second is Excel's.
    re.IGNORECASE,
)
_OTHER_PREAMBLE = re.compile(r"(#.*|```.*| *)\n")
_CARDS = "SELECT nid, mid, flds, ord FROM notes JOIN cards ON nid = notes.id ORDER BY notes.id"


class _NoteType(NamedTuple):
    names: list[str]  # of its fields
    templates: list[Template]


def read_package(archive: ZipFile, wanted: Wanted) -> Table | None:
    name = next((name for name in _COLLECTIONS if name in archive.namelist()), None)
    if not name:
        return None
    check_unpacked_size(archive.getinfo(name).file_size)
    with archive.open(name) as packed:
        data = bytearray(_unzstd(packed) if name.endswith("b") else packed.read())
    data[18:20] = b"\1\1"  # Out of WAL mode, which a database in memory cannot be in.
    with closing(sqlite3.connect(":memory:")) as database:
        _load(data, database)
        database.create_collation(
            "unicase", lambda a, b: (a.lower() > b.lower()) - (a.lower() < b.lower())
        )
        del data
        [(count,)] = database.execute("SELECT count(*) FROM cards")
        check_size(count)
        types = _note_types(database)
        tables: defaultdict[int, Table] = defaultdict(Table)  # one for each type of note
        cards: list[list[tuple[str, str]]] = []  # of each note

        def notes() -> Iterator[Row]:
            for (_, kind, text), found in groupby(database.execute(_CARDS), itemgetter(0, 1, 2)):
                names, templates = types[kind]
                fields = dict(zip(names, cells := text.split("\x1f"), strict=False))
                # All the cards of a cloze note come from its one template.
                used = sorted({min(card[3], len(templates) - 1) for card in found})
                cards.append([templates[at].sides(fields) for at in used if wanted.pairs])
                tables[kind].names = names
                tables[kind].rows.append(row := Row(len(cards), cells))
                yield row

        collect(notes(), count)
    table = joined([*tables.values()] or [Table()])
    if wanted.pairs:
        _add_cards(table, cards)
    table.is_anki = table.is_html = True
    table.assumed.append("This is an Anki package; lines count its notes.")
    return table


def _add_cards(table: Table, cards: list[list[tuple[str, str]]]) -> None:
    """A row for each card. Its sides come after the fields, which --columns can still name."""
    width = table.width
    table.pair = width, width + 1
    table.names = [*map(table.name, range(width)), "Card front", "Card back"]
    table.rows = [
        Row(row.line, [*map(row.cell, range(width)), *sides])
        for row, of_note in zip(table.rows, cards, strict=True)
        for sides in of_note
    ]


def _note_types(database: sqlite3.Connection) -> dict[int, _NoteType]:
    """From tables in newer packages, and from JSON in older ones."""
    if not database.execute("SELECT 1 FROM sqlite_master WHERE name = 'fields'").fetchone():
        [(models,)] = database.execute("SELECT models FROM col")
        return {
            int(kind): _NoteType(
                [field["name"] for field in model["flds"]],
                [Template(template["qfmt"], template["afmt"]) for template in model["tmpls"]],
            )
            for kind, model in json.loads(models or "{}").items()
        }
    types = defaultdict[int, _NoteType](lambda: _NoteType([], []))
    for kind, name in database.execute("SELECT ntid, name FROM fields ORDER BY ntid, ord"):
        types[kind].names.append(name)
    for kind, config in database.execute("SELECT ntid, config FROM templates ORDER BY ntid, ord"):
        message = io.BytesIO(config)
        types[kind].templates.append(Template(_string(message, 1), _string(message, 2)))
    return types


def _string(message: io.BytesIO, number: int) -> str:
    """The field of this number if it is next in a Protocol Buffers message, which omits blanks."""
    start = message.tell()
    if message.read(1) != bytes([number << 3 | 2]):
        message.seek(start)
        return ""
    size = 0
    for shift in range(0, 35, 7):
        [byte] = message.read(1)
        size |= (byte & 127) << shift
        if byte < 128:
            break
    return message.read(size).decode()


def _load(data: bytearray, database: sqlite3.Connection) -> None:
    if hasattr(database, "deserialize"):  # It is an option before SQLite 3.36.
        database.deserialize(data)
        return
    with TemporaryDirectory() as folder:
        (path := Path(folder, "collection")).write_bytes(data)
        with closing(sqlite3.connect(path)) as file:
            file.backup(database)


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
    is_export: bool = False  # as against a file of one's own with only `#html:false` on top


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
        is_export=bool(said.keys() - {"sep", "html"}),
    )
    return directives, "".join(kept) + text[start:]
