"""The SQLite file, and what to do when it is busy, damaged, newer than us or cannot be written.

Whatever happens to the file, play goes on: at worst from a copy in memory.
"""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, TypeAlias

from arcade.store.schema import MIGRATIONS

Change: TypeAlias = Callable[[sqlite3.Connection], object]

_PATIENCE = 3.0  # seconds to wait for another arcade's write, which takes about a millisecond
_TROUBLE = (sqlite3.DatabaseError, OSError)


class _Newer(Exception):
    pass


def data_folder() -> Path:
    if home := os.environ.get("ARCADE_HOME"):
        return Path(home).absolute()
    from platformdirs import user_data_path

    with suppress(RuntimeError):
        if (folder := user_data_path("arcade", appauthor=False)).is_absolute():
            return folder
    return Path(os.devnull, "no home folder").absolute()  # Nothing can be made here.


def unused_path(folder: Path, stem: str, suffix: str) -> Path:
    """A name for something that is set aside, which overwrites nothing."""
    return folder / f"{stem}-{time.strftime('%Y%m%d')}-{os.urandom(3).hex()}{suffix}"


def _code(error: Exception) -> int:
    return int(getattr(error, "sqlite_errorcode", 0)) & 0xFF


def _is_busy(error: Exception) -> bool:
    return _code(error) in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED)


def _is_damage(error: Exception) -> bool:
    if _code(error) == sqlite3.SQLITE_ERROR:  # Also the code for a mistake in our own SQL.
        return any(sign in str(error) for sign in ("no such", "already exists", "file format"))
    return _code(error) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for migration in MIGRATIONS[_version(connection) :]:
            for statement in migration:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def _connect(where: Path | str, uri: bool = False) -> sqlite3.Connection:
    connection = sqlite3.connect(where, timeout=_PATIENCE, isolation_level=None, uri=uri)
    connection.text_factory = lambda raw: raw.decode(errors="replace")
    return connection


class Database:
    def __init__(self, folder: Path, tell: Callable[[str], None]) -> None:
        self.folder = folder
        self.path = folder / "arcade.db"
        self.tell = tell
        self._waiting: list[Change] = []
        self._set_aside_once = False
        self._in_memory = False
        self._open()

    def read(self, query: str, values: Sequence[object] = ()) -> list[Any]:
        while True:
            try:
                return self._connection.execute(query, values).fetchall()
            except sqlite3.DatabaseError as error:
                self._recover(error)

    def write(self, change: Change, *, patient: bool = True) -> None:
        """Make a change in one transaction.

        If the file stays busy, a patient change is made with the next one or on closing. An
        impatient one, which must not hold up a tick, is dropped.
        """
        if self._commit([*self._waiting, change], _PATIENCE if patient else 0.01):
            self._waiting.clear()
        elif patient:
            if not self._waiting:
                self.tell(f"{self.path} is locked by another program. Saving waits for it.")
            self._waiting.append(change)

    def close(self) -> None:
        if self._waiting and not self._commit(self._waiting, _PATIENCE):
            self.tell(f"Cannot save: {self.path} is still locked by another program.")
        self._connection.close()

    def _commit(self, changes: Sequence[Change], patience: float) -> bool:
        while True:
            try:
                with self._connection as connection:
                    connection.execute(f"PRAGMA busy_timeout = {patience * 1000:.0f}")
                    connection.execute("BEGIN IMMEDIATE")
                    for change in changes:
                        change(connection)
                return True
            except sqlite3.DatabaseError as error:
                if _is_busy(error):
                    return False
                self._recover(error)

    def _open(self) -> None:
        self._connection = _connect(":memory:")
        deadline = time.monotonic() + _PATIENCE
        while True:
            try:
                return self._open_file()
            except _Newer:
                return self._use_memory(
                    f"{self.path} is from a newer arcade and is left untouched. "
                    "Nothing is saved until you upgrade.",
                    readable=False,
                )
            except _TROUBLE as error:
                # Arcades that start together on a new file can collide without SQLite waiting.
                if not _is_busy(error) or time.monotonic() > deadline:
                    return self._recover(error)

    def _open_file(self) -> None:
        self._connection.close()
        self.folder.mkdir(parents=True, exist_ok=True)
        self._connection = connection = _connect(self.path)
        version = _version(connection)
        if version > len(MIGRATIONS):
            raise _Newer
        # With a write-ahead log, readers never wait and a commit survives kill -9 without fsync.
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = NORMAL")
        if version < len(MIGRATIONS):
            _migrate(connection)

    def _recover(self, error: Exception) -> None:
        if self._in_memory:
            raise error
        self._connection.close()
        if _is_damage(error) and not self._set_aside_once:
            self._set_aside_once = True
            with suppress(OSError):
                self._set_aside()
                return self._open()
        reason = getattr(error, "strerror", None) or error
        return self._use_memory(
            f"Cannot save in {self.folder}: {reason}. Play goes on, but nothing is kept."
        )

    def _set_aside(self) -> None:
        aside = unused_path(self.folder, "damaged", ".db")
        for ending in ("-wal", "-shm"):
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}{ending}", f"{aside}{ending}")
        self.path.rename(aside)
        self.tell(f"The score file was damaged. A new one is begun; the old one is now {aside}")

    def _use_memory(self, why: str, *, readable: bool = True) -> None:
        self._connection.close()
        copy = self._copy() if readable else None
        self._connection, self._in_memory = copy or _connect(":memory:"), True
        _migrate(self._connection)
        self.tell(why)

    def _copy(self) -> sqlite3.Connection | None:
        """What can still be read of the file, in memory."""
        for mode in ("mode=ro", "immutable=1"):  # The second needs no room for a lock file.
            address = f"{self.path.as_uri()}?{mode}"
            with suppress(*_TROUBLE), closing(_connect(address, uri=True)) as file:
                sound = file.execute("PRAGMA quick_check").fetchone() == ("ok",)
                if sound and _version(file) <= len(MIGRATIONS):
                    file.execute("SELECT 1 FROM results, totals, saves, settings LIMIT 1")
                    file.backup(copy := _connect(":memory:"))
                    return copy
        return None
