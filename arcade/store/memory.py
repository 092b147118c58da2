"""What the current player carries from game to game: for each game, JSON values by key."""

import json
import sqlite3
import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from arcade.store.database import Change, Database
from arcade.store.players import Players

_LAST_CHARACTER = "\U0010ffff"


def memory_change(player: str, game: str, changes: Mapping[str, object] | None) -> Change:
    """The change that sets these keys and no others. A value of None forgets its key."""
    now, given = time.time(), (changes or {}).items()
    kept = [(player, game, k, json.dumps(value), now) for k, value in given if value is not None]
    forgotten = [(player, game, key) for key, value in given if value is None]

    def change(db: sqlite3.Connection) -> None:
        db.executemany("INSERT OR REPLACE INTO memory VALUES (?, ?, ?, ?, ?)", kept)
        db.executemany("DELETE FROM memory WHERE player = ? AND game = ? AND key = ?", forgotten)

    return change


class Memory:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def read(self, game: str, prefix: str = "") -> dict[str, Any]:
        """The keys that start with `prefix`, in order, with their values."""
        query = """SELECT key, value FROM memory
            WHERE player = ? AND game = ? AND key BETWEEN ? AND ? ORDER BY key"""
        values = (self._players.current.id, game, prefix, prefix + _LAST_CHARACTER)
        found = {}
        for key, text in self._database.read((str, str), query, values):
            with suppress(ValueError):
                found[key] = json.loads(text)
        return found

    def write(self, game: str, changes: Mapping[str, object]) -> None:
        """For changes that go with no save and no score."""
        self._players.write(memory_change(self._players.current.id, game, changes))
