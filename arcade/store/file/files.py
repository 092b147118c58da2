"""How SQLite files are opened and written, and what can go wrong."""

import os
import sqlite3
import stat
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress

from arcade.kit.errors import BadInput
from arcade.store.file.place import STORE_NAME, AnyPath, is_local


class Unusable(Exception):
    """A sound file that this arcade must leave as it is. The text completes "The file ..."."""


class Damaged(sqlite3.DatabaseError):
    """Tables or cells that no arcade wrote."""


# SQLite's complaint about a damaged schema quotes it, and may then fail to decode.
ERRORS = (sqlite3.DatabaseError, OSError, UnicodeDecodeError, Unusable)

_LOCKED = (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_PROTOCOL)
_REFUSED = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_PERM,
    sqlite3.SQLITE_READONLY,
)


def code(error: Exception) -> int:
    """SQLite's primary result code, or 0."""
    return int(getattr(error, "sqlite_errorcode", None) or 0) & 0xFF


def is_lock(error: Exception) -> bool:
    return code(error) in _LOCKED


def is_obstacle(error: Exception) -> bool:
    """Whether something outside is in the way. Any other error is damage, or a bug of ours."""
    return isinstance(error, OSError | Unusable) or code(error) in _LOCKED + _REFUSED


def reason(error: Exception) -> str:
    return str(getattr(error, "strerror", None) or error)


def explain(obstacle: Exception, path: AnyPath) -> str:
    """A sentence for the player about what keeps a file from being written."""
    if isinstance(obstacle, Unusable):
        return f"{path} {obstacle} and is left untouched."
    if is_lock(obstacle):
        return f"{path} is locked by another program."
    return f"Cannot save in {os.path.dirname(path)}: {reason(obstacle)}."


_OLDEST_SQLITE = (3, 25)  # for window functions
LOG_ENDINGS = ("-wal", "-shm")  # of the write-ahead log and its index, which lie beside a file


def require_sqlite() -> None:
    """Raise BadInput if this SQLite lacks something that the store's SQL uses."""
    cure = "Use a Python that was built with a newer one."
    if sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        needed = ".".join(map(str, _OLDEST_SQLITE))
        raise BadInput(f"SQLite {sqlite3.sqlite_version} is older than {needed}. {cure}")
    try:
        with closing(connect()) as connection:
            connection.execute("SELECT json_valid('1')")
    except sqlite3.OperationalError:
        raise BadInput(f"this SQLite has no JSON functions. {cure}") from None


def unused_path(folder: AnyPath, stem: str, suffix: str) -> str:
    """A name for something that is set aside, which overwrites nothing."""
    return os.path.join(folder, f"{stem}-{time.strftime('%Y%m%d')}-{os.urandom(3).hex()}{suffix}")


def identity(path: AnyPath) -> tuple[int, int] | None:
    """What tells a file from another that takes its name; None if there is none."""
    try:
        status = os.stat(path)
    except (FileNotFoundError, NotADirectoryError):
        return None
    return status.st_dev, status.st_ino


def connect(path: AnyPath | None = None, mode: str = "mode=rwc") -> sqlite3.Connection:
    """A connection that waits for no lock; without a path, to a new database in memory."""
    escaped = path and "%" + os.fsencode(os.path.join(os.curdir, path)).hex("%")  # every byte
    address = f"file:{escaped}?{mode}" if path else ":memory:"
    connection = sqlite3.connect(address, timeout=0, isolation_level=None, uri=True)
    connection.text_factory = lambda raw: raw.decode("utf-8", "replace")
    connection.execute("PRAGMA temp_store = MEMORY")  # A sort must not fail on a full disk.
    return connection


@contextmanager
def transaction(connection: sqlite3.Connection) -> Iterator[None]:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


def copy_to_memory(source: sqlite3.Connection) -> sqlite3.Connection:
    with source:
        # Take the read lock first: `backup` would wait for it without end.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(copy := connect())
    return copy


def read_into_memory(path: AnyPath) -> sqlite3.Connection:
    """A copy of a file, made without changing it or needing room beside it."""
    # With no write-ahead log, a writer changes the file itself, and only its locks say when.
    if os.path.exists(f"{path}-wal") or not is_local(path):
        try:
            with closing(connect(path, "mode=ro")) as file:
                return copy_to_memory(file)
        except sqlite3.OperationalError:
            if os.path.exists(f"{path}-journal"):  # It is half written.
                raise
    with closing(connect(path, "mode=ro&immutable=1")) as file:
        return copy_to_memory(file)


@contextmanager
def drafted(path: AnyPath) -> Iterator[str]:
    """A new file for the block to fill. It then takes the place of `path`, and its permissions."""
    draft = unused_path(os.path.dirname(path), ".draft", "")
    old = os.path.exists(path) and os.stat(path)
    try:
        os.close(os.open(draft, os.O_CREAT | os.O_WRONLY, 0o600 if old else 0o666))
        yield draft
        if old:
            os.chmod(draft, stat.S_IMODE(old.st_mode))
        os.replace(draft, path)
    finally:
        for ending in ("", "-journal", *LOG_ENDINGS):
            with suppress(OSError):
                os.unlink(f"{draft}{ending}")


@contextmanager
def written(source: sqlite3.Connection, path: AnyPath) -> Iterator[None]:
    """Write a database to disk, run the block, and only then put it in the place of `path`."""
    with drafted(path) as draft:
        with closing(connect(draft)) as file:
            source.backup(file)
            file.execute("PRAGMA journal_mode = DELETE")
        yield


def write_whole(source: sqlite3.Connection, path: AnyPath) -> None:
    """Write a database as one file: all of it, or nothing."""
    with written(source, path):
        pass


def is_log(path: AnyPath) -> bool:
    """Whether the name is one that SQLite gives to a file beside a live store."""
    return os.path.basename(path) in (STORE_NAME + ending for ending in ("-journal", *LOG_ENDINGS))
