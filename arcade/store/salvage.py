"""Builds a sound database from whatever can be read of a damaged file."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from arcade.store import schema
from arcade.store.errors import ERRORS, is_obstacle
from arcade.store.files import LOG_ENDINGS, drafted, read_into_memory, transaction, unused_path
from arcade.store.merge import merge
from arcade.store.pages import Cell, read_rows
from arcade.store.versions import column_types, empty, is_sound, upgrade

# SQLite stores a whole REAL as an integer.
_STORED_AS = {"text": (str,), "integer": (int,), "real": (int, float), "blob": (bytes,)}


def is_damaged(path: Path) -> bool:
    try:
        with closing(read_into_memory(path)) as copy:
            return not is_sound(copy)
    except ERRORS as error:
        if is_obstacle(error):
            raise
        return True


def replace_damaged(path: Path, sound: sqlite3.Connection) -> Path:
    """Put a database in a damaged file's place, once it is safely on disk. Say where that went."""
    aside = unused_path(path.parent, "damaged", ".db")
    with drafted(sound, path):
        for ending in (*LOG_ENDINGS, ""):
            with suppress(FileNotFoundError):
                os.rename(f"{path}{ending}", f"{aside}{ending}")
    return aside


def salvage(path: Path) -> sqlite3.Connection:
    """The readable rows, in memory and in the newest format. No connection may have the file
    open: reading it like this would drop that connection's locks."""
    log = Path(f"{path}-wal")
    found = read_rows(path.read_bytes(), log.read_bytes() if log.exists() else b"")
    rows = [cells for _, cells in sorted(found, key=lambda row: row[0])]
    with transaction(sound := empty()):
        # A file that was copied over an open one holds rows of two formats.
        for version in range(len(schema.MIGRATIONS), 0, -1):
            with closing(empty(version)) as remains:
                with transaction(remains):
                    for table, fitting in _by_table(rows, version).items():
                        marks = ", ".join("?" * len(fitting[0]))
                        query = f"INSERT OR IGNORE INTO {table} VALUES ({marks})"
                        remains.executemany(query, fitting)
                upgrade(remains)
                merge(remains, sound, own=True)
    return sound


def _by_table(rows: list[list[Cell]], version: int) -> dict[str, list[list[Cell]]]:
    """The rows that fit each table of a format. The totals are left out: a merge sums them."""
    tables = {t: list(types.values()) for t, types in column_types(version).items()}
    del tables["totals"]
    tables["results"][0] = "id"
    found: dict[str, list[list[Cell]]] = {}
    for cells in rows:
        # One bit is all that tells text from a blob.
        as_text: list[Cell] = [
            c.decode(errors="replace") if isinstance(c, bytes) else c for c in cells
        ]
        for reading in (cells, as_text):
            if table := next((t for t, types in tables.items() if _fits(reading, types)), None):
                found.setdefault(table, []).append(reading)
                break
    return found


def _fits(cells: list[Cell], types: list[str]) -> bool:
    return len(cells) == len(types) and all(
        cell is None if kind == "id" else isinstance(cell, _STORED_AS[kind])
        for cell, kind in zip(cells, types, strict=True)
    )
