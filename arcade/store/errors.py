"""What can go wrong with a file, and whose fault it is."""

import sqlite3
from pathlib import Path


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


def explain(obstacle: Exception, path: Path) -> str:
    """A sentence for the player about what keeps a file from being written."""
    if isinstance(obstacle, Unusable):
        return f"{path} {obstacle} and is left untouched."
    if is_lock(obstacle):
        return f"{path} is locked by another program."
    return f"Cannot save in {path.parent}: {reason(obstacle)}."
