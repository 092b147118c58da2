"""Named JSON values."""

import json
from typing import TypeVar

from arcade.store.database import Database

T = TypeVar("T")


class Settings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, name: str, default: T) -> T:
        """The stored value, if there is one of the same type as the default."""
        for (text,) in self._database.read("SELECT value FROM settings WHERE name = ?", (name,)):
            try:
                value = json.loads(text)
            except ValueError:
                break
            if isinstance(value, type(default)):
                return value
        return default

    def put(self, name: str, value: object) -> None:
        query = "INSERT OR REPLACE INTO settings VALUES (?, ?)"
        self._database.write(lambda db: db.execute(query, (name, json.dumps(value))))
