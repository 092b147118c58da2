"""The current player's named JSON values."""

import json
import sqlite3
import time
from collections.abc import Mapping
from typing import TypeVar

from arcade.store.file.database import Database
from arcade.store.players import Players

T = TypeVar("T")

_GET = "SELECT value FROM settings WHERE player = ? AND name = ?"
_PUT = """INSERT INTO settings VALUES (?, ?, ?, ?) ON CONFLICT (player, name) DO UPDATE
    SET value = excluded.value, changed_at = max(excluded.changed_at, changed_at + 0.001)"""


def _parse(rows: list[tuple[str]], default: T) -> T:
    try:
        value = json.loads(rows[0][0])
    except (IndexError, TypeError, ValueError):
        return default
    return value if isinstance(value, type(default)) else default


class Settings:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def get(self, name: str, default: T) -> T:
        """The stored value, if there is one of the same type as the default."""
        return _parse(self._database.read((str,), _GET, (self._players.current.id, name)), default)

    def put(self, name: str, value: object) -> None:
        row = (self._players.current.id, name, json.dumps(value), time.time())
        self._players.write(lambda db: db.execute(_PUT, row))

    def update(self, name: str, changes: Mapping[str, object]) -> None:
        """Change some keys of a stored object. Those that another arcade changed stay."""
        player, changed, now = self._players.current.id, dict(changes), time.time()

        def change(db: sqlite3.Connection) -> None:
            stored: dict[str, object] = _parse(db.execute(_GET, (player, name)).fetchall(), {})
            db.execute(_PUT, (player, name, json.dumps(stored | changed), now))

        self._players.write(change)
