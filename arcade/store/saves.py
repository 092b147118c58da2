"""The current player's games in progress, and which arcade owns each."""

import os
import sqlite3
import time
import zlib
from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from arcade.store.database import Database
from arcade.store.files import unused_path
from arcade.store.memory import memory_change
from arcade.store.players import Players
from arcade.store.totals import sum_again


class Saved(NamedTuple):
    run: str
    game: str
    slot: str
    summary: str


class Standing(Enum):
    """What has become of a run that this arcade has open."""

    OURS = auto()
    TAKEN = auto()  # Another arcade has opened it since.
    DROPPED = auto()  # Another arcade gave it up or deleted it, without opening it.
    ENDED = auto()  # It was played to its end, or opened and given up, elsewhere.


_STANDING = """SELECT coalesce(max(owner = :me), 1), coalesce(max(state), 'open'),
    EXISTS (SELECT 1 FROM results WHERE run = :run) FROM runs WHERE run = :run"""


def _standing(ours: int, state: str, scored: int) -> Standing:
    if state == "open" and not scored:
        return Standing.OURS if ours else Standing.TAKEN
    return Standing.DROPPED if ours and state == "dropped" else Standing.ENDED


def end_run(db: sqlite3.Connection, run: str, *, played: bool) -> None:
    """Drop a run's save for good. Unless it was `played` to this end, its owner may reopen it."""
    db.execute("DELETE FROM saves WHERE run = ?", (run,))
    db.execute(
        """INSERT INTO runs VALUES (?, '', ?)
        ON CONFLICT (run) DO UPDATE SET state = excluded.state WHERE state != 'over'""",
        (run, "over" if played else "dropped"),
    )


def _checksum(snapshot: str) -> int:
    return zlib.crc32(snapshot.encode())


class Saves:
    """Keyed by run, not by slot, so that two games started side by side are both kept."""

    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players
        self._me = os.urandom(8).hex()

    def all(self) -> list[Saved]:
        """The newest first."""
        query = "SELECT run, game, slot, summary FROM saves WHERE player = ? ORDER BY saved_at DESC"
        rows = self._database.read([str] * 4, query, (self._players.current.id,))
        return [Saved(*row) for row in rows]

    def newest(self, game: str, slot: str | None = None) -> Saved | None:
        return next((s for s in self.all() if s.game == game and slot in (None, s.slot)), None)

    def snapshot(self, run: str) -> str | None:
        """None if it has gone; empty if it is not what was written."""
        query = "SELECT snapshot, checksum FROM saves WHERE run = ?"
        for snapshot, checksum in self._database.read((str, int), query, (run,)):
            return str(snapshot) if _checksum(snapshot) == checksum else ""
        return None

    def standing(self, run: str) -> Standing:
        (row,) = self._database.read((int, str, int), _STANDING, {"me": self._me, "run": run})
        return _standing(*row)

    def claim(self, run: str) -> None:
        """Become the one arcade that may save a run."""
        query = """INSERT OR REPLACE INTO runs SELECT run, ?, 'open' FROM saves WHERE run = ?"""
        self._database.write(lambda db: db.execute(query, (self._me, run)))

    def put(self, saved: Saved, snapshot: str, memory: Mapping[str, object] | None = None) -> None:
        """Save a game and its changes to memory together, if the run is ours or new."""
        player, (run, game, slot, summary) = self._players.current.id, saved
        row = (run, player, game, slot, summary, time.time(), _checksum(snapshot), snapshot)
        remember = memory_change(player, game, memory)

        def change(db: sqlite3.Connection) -> None:
            if self._standing_in(db, run) is Standing.OURS:
                db.execute("INSERT OR IGNORE INTO runs VALUES (?, ?, 'open')", (run, self._me))
                db.execute("INSERT OR REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", row)
                remember(db)

        self._players.write(change, key=None if memory else ("save", run))

    def reopen(self, run: str) -> None:
        """Undo the dropping of a run: withdraw the score that it was given, to play on."""

        def change(db: sqlite3.Connection) -> None:
            if self._standing_in(db, run) is Standing.DROPPED:
                query = "SELECT DISTINCT game, variant FROM results WHERE run = ?"
                scored = db.execute(query, (run,)).fetchall()
                db.execute("UPDATE runs SET state = 'open' WHERE run = ?", (run,))
                db.execute("DELETE FROM results WHERE run = ?", (run,))
                db.execute("DELETE FROM replays WHERE run = ?", (run,))
                for game, variant in scored:
                    sum_again(db, game, variant)

        self._database.write(change)

    def seal(self, run: str) -> None:
        """Rule out reopening a dropped run."""
        dropped = "WHERE run = ? AND state = 'dropped'"
        if self._database.read((), f"SELECT 1 FROM runs {dropped}", (run,)):
            query = f"UPDATE runs SET state = 'over' {dropped}"
            self._database.write(lambda db: db.execute(query, (run,)))

    def delete(self, run: str) -> None:
        self._database.write(lambda db: end_run(db, run, played=False))

    def set_aside(self, run: str) -> None:
        """Move a damaged save into a file of its own, and say where."""
        path = unused_path(self._database.folder, "damaged-save", ".json")
        query = "SELECT CAST(snapshot AS BLOB) FROM saves WHERE run = ?"
        rows = self._database.read((bytes,), query, (run,))
        try:
            path.write_bytes(b"".join(raw for (raw,) in rows))
        except OSError:
            self._database.tell(f"A saved game is damaged. It stays in {self._database.path}")
        else:
            self.delete(run)
            self._database.tell(f"A saved game was damaged. It is set aside as {path}")

    def _standing_in(self, db: sqlite3.Connection, run: str) -> Standing:
        return _standing(*db.execute(_STANDING, {"me": self._me, "run": run}).fetchone())
