"""Games in progress."""

import sqlite3
import time
import zlib
from typing import NamedTuple

from arcade.store.database import Database, unused_path


class Saved(NamedTuple):
    run: str
    game: str
    slot: str
    summary: str


def _checksum(snapshot: str) -> int:
    return zlib.crc32(snapshot.encode())


class Saves:
    """Keyed by run, not by slot, so that two terminals never overwrite each other's game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def all(self) -> list[Saved]:
        """The newest first."""
        query = "SELECT run, game, slot, summary FROM saves ORDER BY saved_at DESC"
        return [Saved(*map(str, row)) for row in self._database.read(query)]

    def newest(self, game: str, slot: str | None = None) -> Saved | None:
        return next((s for s in self.all() if s.game == game and slot in (None, s.slot)), None)

    def snapshot(self, run: str) -> str | None:
        """None if it has gone; empty if it is not what was written."""
        query = "SELECT CAST(snapshot AS TEXT), checksum FROM saves WHERE run = ?"
        for snapshot, checksum in self._database.read(query, (run,)):
            return str(snapshot) if _checksum(snapshot) == checksum else ""
        return None

    def put(self, saved: Saved, snapshot: str, *, patient: bool = True) -> None:
        """Save a game, unless it has been finished in another terminal."""

        def change(connection: sqlite3.Connection) -> None:
            connection.execute(
                """INSERT OR REPLACE INTO saves SELECT ?, ?, ?, ?, ?, ?, ?
                WHERE NOT EXISTS (SELECT 1 FROM results WHERE run = ?)""",
                (*saved, time.time(), snapshot, _checksum(snapshot), saved.run),
            )

        self._database.write(change, patient=patient)

    def delete(self, run: str) -> None:
        self._database.write(lambda db: db.execute("DELETE FROM saves WHERE run = ?", (run,)))

    def set_aside(self, run: str) -> None:
        """Move a damaged save into a file of its own, and say where."""
        path = unused_path(self._database.folder, "damaged-save", ".json")
        query = "SELECT CAST(snapshot AS BLOB) FROM saves WHERE run = ?"
        try:
            path.write_bytes(b"".join(raw for (raw,) in self._database.read(query, (run,))))
        except OSError:
            self._database.tell(f"A saved game is damaged. It stays in {self._database.path}")
        else:
            self.delete(run)
            self._database.tell(f"A saved game was damaged. It is set aside as {path}")
