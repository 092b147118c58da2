"""Which format a database has, whether it is sound, and how it is brought up to date."""

import sqlite3
import zlib
from contextlib import closing
from functools import cache

from arcade.kit.text import folded
from arcade.store.file import schema
from arcade.store.file.files import ERRORS, Damaged, Unusable, connect, is_obstacle, transaction
from arcade.store.runs import trace_of_replay
from arcade.store.totals import add_to_totals


def empty(version: int | None = None) -> sqlite3.Connection:
    """A database in memory with no rows, in the newest format unless another is given."""
    connection = connect()
    _migrate(connection, 0, len(schema.MIGRATIONS) if version is None else version)
    return connection


def version_of(connection: sqlite3.Connection) -> int:
    """The format, told by the tables, since an SQL dump drops `user_version`; 0 for none.

    Raises Unusable for a newer format, and Damaged for tables that fit none.
    """
    with connection:
        if not connection.in_transaction:
            connection.execute("BEGIN")  # Another arcade may migrate between the two reads.
        return _version_of(connection)


def upgrade(connection: sqlite3.Connection) -> None:
    """Apply the missing migrations: all of them, or none."""
    newest = len(schema.MIGRATIONS)
    if _stated_version(connection) == newest:
        return
    version_of(connection)  # Refuse a newer file before taking its lock.
    with transaction(connection):
        _migrate(connection, _version_of(connection), newest)
        connection.execute("DELETE FROM totals")
        add_to_totals(connection)


def is_sound(connection: sqlite3.Connection, *, indexes: bool = True) -> bool:
    """SQLite's integrity check, and two things that it leaves out: the layout and cells' types.

    Comparing the `indexes` with their tables is most of the work.
    """
    check = "integrity_check" if indexes else "quick_check"
    try:
        version = version_of(connection)
        if connection.execute(f"PRAGMA {check}(1)").fetchall() != [("ok",)]:
            return False
        for table, types in column_types(version).items():
            wrong = " OR ".join(f"typeof({name}) != '{kind}'" for name, kind in types.items())
            if connection.execute(f"SELECT 1 FROM {table} WHERE {wrong} LIMIT 1").fetchall():
                return False
    except ERRORS as error:
        if is_obstacle(error):
            raise
        return False
    return True


def column_types(version: int) -> dict[str, dict[str, str]]:
    """For each table of a format, its columns in order, with their types as `typeof` names them."""
    query = "SELECT name, lower(type) FROM pragma_table_info(?)"
    with closing(empty(version)) as model:
        tables = model.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {table: dict(model.execute(query, (table,))) for (table,) in tables}


@cache
def _layout_after(migrations: tuple[tuple[str, ...], ...]) -> dict[str, list[str]]:
    with closing(empty(len(migrations))) as model:
        return _layout(model)


def _version_of(connection: sqlite3.Connection) -> int:
    stated, found = _stated_version(connection), _layout(connection)
    if stated > len(schema.MIGRATIONS):
        raise Unusable("is from a newer arcade")
    names: set[str] = set()
    for version in range(len(schema.MIGRATIONS), 0, -1):
        layout = _layout_after(schema.MIGRATIONS[:version])
        if version >= stated and layout.items() <= found.items():
            return version
        names.update(layout)
    if stated or names & found.keys():
        raise Damaged("the tables fit no format")
    return 0


def _stated_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _layout(connection: sqlite3.Connection) -> dict[str, list[str]]:
    """The words that define each table and index."""
    rows = connection.execute("SELECT name, sql FROM sqlite_master").fetchall()
    return {name: str(sql).split() for name, sql in rows}


def _content_id(*cells: object) -> int:
    text = repr(cells).encode(errors="replace")
    return zlib.crc32(text) << 31 ^ zlib.adler32(text)


def _migrate(connection: sqlite3.Connection, old: int, new: int) -> None:
    connection.create_function("content_id", -1, _content_id)
    connection.create_function("folded", 1, folded)
    connection.create_function("trace", 1, trace_of_replay)
    for migration in schema.MIGRATIONS[old:new]:
        for statement in migration:
            connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {new}")
