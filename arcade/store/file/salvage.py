"""Builds a sound database from whatever can be read of a damaged file."""

import os
import sqlite3
from collections import Counter
from collections.abc import Mapping
from contextlib import closing, suppress
from pathlib import Path

from arcade.store.file import schema
from arcade.store.file.files import (
    ERRORS,
    LOG_ENDINGS,
    is_obstacle,
    read_into_memory,
    transaction,
    unused_path,
    written,
)
from arcade.store.file.merge import merge
from arcade.store.file.pages import Cell, Row, read_rows
from arcade.store.file.versions import column_types, empty, is_sound, upgrade

# SQLite stores a whole REAL as an integer.
_STORED_AS = {"text": (str,), "integer": (int,), "real": (int, float), "blob": (bytes,)}
_WITHOUT_IDS = {"totals", "facts", "summaries", "cards"}


def is_damaged(path: str) -> bool:
    try:
        with closing(read_into_memory(path)) as copy:
            return not is_sound(copy)
    except ERRORS as error:
        if is_obstacle(error):
            raise
        return True


def replace_damaged(path: str, sound: sqlite3.Connection) -> str:
    """Put a database in a damaged file's place, once it is safely on disk. Say where that went."""
    aside = unused_path(os.path.dirname(path), "damaged", ".db")
    with written(sound, path):
        for ending in (*LOG_ENDINGS, ""):
            with suppress(FileNotFoundError):
                os.rename(f"{path}{ending}", f"{aside}{ending}")
    return aside


def salvage(path: str) -> sqlite3.Connection:
    """The readable rows, in memory and in the newest format. No connection may have the file
    open: reading it like this would drop that connection's locks."""
    log = Path(f"{path}-wal")
    found = read_rows(Path(path).read_bytes(), log.read_bytes() if log.exists() else b"")
    rows = sorted(found, key=lambda row: row[0] or 0)
    # A file that was copied over an open one holds rows of two formats.
    by_version = {v: _by_table(rows, v) for v in range(len(schema.MIGRATIONS), 0, -1)}
    with transaction(sound := empty()):
        for version in _formats_among(by_version):
            with closing(empty(version)) as remains:
                with transaction(remains):
                    for table, fitting in by_version[version].items():
                        if table == "identity":
                            remains.execute("DELETE FROM identity")
                        marks = ", ".join("?" * len(fitting[0]))
                        query = f"INSERT OR IGNORE INTO {table} VALUES ({marks})"
                        remains.executemany(query, fitting)
                upgrade(remains)
                _mend(remains)
                merge(remains, sound, own=True)
    return sound


def _formats_among(by_version: Mapping[int, Mapping[str, object]]) -> list[int]:
    """Those with rows in a table that is theirs alone; with none such, the newest."""
    shapes = {v: {t: (*c.values(),) for t, c in column_types(v).items()} for v in by_version}
    uses = Counter(shape for tables in shapes.values() for shape in tables.values())
    found = [v for v in by_version if any(uses[shapes[v][table]] == 1 for table in by_version[v])]
    return found or [max(by_version)]


def _mend(db: sqlite3.Connection) -> None:
    """Put back the players and endings that were lost, as far as the other rows tell of them."""
    everyone = " UNION ".join(f"SELECT player FROM {table}" for table in schema.PLAYERS_TABLES)
    db.executescript(
        f"""INSERT OR IGNORE INTO players SELECT player,
            upper(substr(player, 1, 1)) || substr(player, 2), 0, random() FROM ({everyone});
        INSERT OR IGNORE INTO endings
            SELECT run, player, game, played_at, 0, trace(record) FROM replays;
        INSERT OR IGNORE INTO endings
            SELECT run, player, game, coalesce(strftime('%s', played_at), 0), 0, x'' FROM results"""
    )


def _by_table(rows: list[Row], version: int) -> dict[str, list[list[Cell]]]:
    """The rows that fit each table of a format. The caches are left out."""
    tables = {t: list(types.values()) for t, types in column_types(version).items()}
    for numbered in tables.keys() & {"results", "decks"}:
        tables[numbered][0] = "id"
    found: dict[str, list[list[Cell]]] = {}
    for row_id, cells in rows:
        # Of the rows without an id, all but the facts belong to indexes and caches.
        names = tables.keys() & {"facts"} if row_id is None else tables.keys() - _WITHOUT_IDS
        # One bit is all that tells text from a blob.
        as_text: list[Cell] = [
            c.decode(errors="replace") if isinstance(c, bytes) else c for c in cells
        ]
        for reading in (cells, as_text):
            if table := next((t for t in tables if t in names and _fits(reading, tables[t])), None):
                found.setdefault(table, []).append(reading)
                break
    return found


def _fits(cells: list[Cell], types: list[str]) -> bool:
    return len(cells) == len(types) and all(
        cell is None if kind == "id" else isinstance(cell, _STORED_AS[kind])
        for cell, kind in zip(cells, types, strict=True)
    )
