"""Large and awkward files, each made for a count of its rows or words."""

import sqlite3
import zipfile
from contextlib import closing

from tests.tables.workbooks import text_cell, write_workbook

PROSE = "It was the best of times and the quick brown fox jumped over the lazy dog again.\n"
_BASIC = (
    '{"1": {"flds": [{"name": "Front"}, {"name": "Back"}],'
    ' "tmpls": [{"qfmt": "{{Front}}", "afmt": "{{FrontSide}}<hr>{{Back}}"}]}}'
)


def text(row, start="", end=""):
    """Each row has its number in place of any `#`."""

    def write(path, count):
        rows = "".join(row.replace("#", str(n)) for n in range(count))
        path.write_bytes((start + rows + end).encode())

    return write


def sheet(row, start=""):
    """The same, with two rows of text on top."""

    def write(path, count):
        top = "".join(f"<row>{text_cell(side)}{text_cell(side * 2)}</row>" for side in "ab")
        rows = "".join(row.replace("#", str(n)) for n in range(3, count + 3))
        write_workbook(path, top + start + rows)

    return write


def package(path, count):
    with closing(sqlite3.connect(":memory:")) as database:
        database.executescript(f"""
            CREATE TABLE col AS SELECT '{_BASIC}' AS models;
            CREATE TABLE notes (id INTEGER PRIMARY KEY, mid, flds);
            WITH n(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM n LIMIT {count})
            INSERT INTO notes SELECT id, 1, '<b>q' || id || '</b>' || char(31) || 'a' || id FROM n;
            CREATE TABLE cards AS SELECT id AS nid, 0 AS ord FROM notes;
        """)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
            archive.writestr("collection.anki21", database.serialize())
