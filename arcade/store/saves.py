"""The current player's games in progress, and which arcade owns each."""

import os
import sqlite3
import time
from collections.abc import Callable, Sequence
from enum import Enum, auto
from typing import NamedTuple

from arcade.kit.memory import Fact
from arcade.store import runs
from arcade.store.file.database import Database
from arcade.store.file.files import unused_path
from arcade.store.memory import Memories
from arcade.store.players import Player, Players
from arcade.store.replays import add_replay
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
    EXISTS (SELECT 1 FROM endings WHERE run = :run) FROM runs WHERE run = :run"""


def _standing(ours: int, state: str, has_ended: int) -> Standing:
    if state == "open" and not has_ended:
        return Standing.OURS if ours else Standing.TAKEN
    return Standing.DROPPED if ours and state == "dropped" else Standing.ENDED


class Saves:
    """Keyed by run, not by slot, so that two games started side by side are both kept."""

    def __init__(self, database: Database, players: Players, memories: Memories) -> None:
        self._database, self._players, self._memories = database, players, memories
        self._me = os.urandom(8).hex()

    def all(
        self, of: Player | None = None, is_shared: Callable[[str], bool] = lambda slot: False
    ) -> list[Saved]:
        """The newest first, with those of other players whose slot `is_shared` with this one."""
        query = "SELECT player, run, game, slot, summary FROM saves ORDER BY saved_at DESC"
        rows = ((player, Saved(*row)) for player, *row in self._database.read([str] * 5, query))
        me = (of or self._players.current).id
        return [saved for player, saved in rows if player == me or is_shared(saved.slot)]

    def is_untouched(self, run: str) -> bool:
        """Whether it was only looked at. The snapshot says so near its start."""
        query = """SELECT 1 FROM saves WHERE run = ? AND instr(snapshot, '"moved":false')"""
        return bool(self._database.read((), query, (run,)))

    def owner(self, run: str) -> Player:
        """The player who began it."""
        query = "SELECT id, name FROM saves JOIN players ON id = player WHERE run = ?"
        rows = self._database.read((str, str), query, (run,))
        return next(map(Player._make, rows), self._players.current)

    def snapshot(self, run: str) -> str | None:
        """None if it has gone; empty if it is not what was written."""
        query = "SELECT snapshot, checksum FROM saves WHERE run = ?"
        for snapshot, checksum in self._database.read((str, int), query, (run,)):
            return str(snapshot) if runs.checksum(snapshot) == checksum else ""
        return None

    def standing(self, run: str) -> Standing:
        (row,) = self._database.read((int, str, int), _STANDING, {"me": self._me, "run": run})
        return _standing(*row)

    def claim(self, run: str) -> None:
        """Become the one arcade that may save a run, unless it moves on before that is written."""
        query = "SELECT snapshot FROM saves WHERE run = ?"
        seen = [runs.reach_of(text).trace for (text,) in self._database.read((str,), query, (run,))]

        def change(db: sqlite3.Connection) -> None:
            if any(runs.reach_of(text).trace in seen for (text,) in db.execute(query, (run,))):
                db.execute("REPLACE INTO runs VALUES (?, ?, 'open')", (run, self._me))

        self._database.write(change)

    def put(self, saved: Saved, snapshot: str, facts: Sequence[Fact] = ()) -> None:
        """Save a game and its new facts together.

        If another arcade has the run, any moves that it lacks are kept as a copy of their own.
        """
        player, now = self._players.current, time.time()
        remember = self._memories.adding(player, saved.game, facts)
        later = f"SELECT {runs.after_all('saves', 'saved_at')}"

        def change(db: sqlite3.Connection) -> None:
            (at,) = db.execute(later, {"now": now}).fetchone()
            owner = runs.owner(db, saved.run) or player.id
            save = runs.Save(saved.run, owner, *saved[1:], at, runs.checksum(snapshot), snapshot)
            standing = self._standing_in(db, saved.run)
            if standing is Standing.OURS:
                db.execute("INSERT OR IGNORE INTO runs VALUES (?, ?, 'open')", (save.run, self._me))
                db.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", save)
            elif standing is not Standing.DROPPED and runs.has_new_moves(db, save):
                runs.add_save(db, save)
            remember(db)

        self._players.write(change, key=None if facts else ("save", saved.run))

    def end(
        self, run: str, game: str, trace: bytes, replay: bytes | None, facts: Sequence[Fact] = ()
    ) -> None:
        """End a run that leaves no score. `Scores.record` has the meaning of the arguments."""
        player = self._players.current
        remember = self._memories.adding(player, game, facts)

        def change(db: sqlite3.Connection) -> None:
            owner = runs.owner(db, run) or player.id
            if ended := runs.end(db, run, owner, game, trace, played=False):
                add_replay(db, ended, owner, game, replay)
            remember(db)

        self._players.write(change, durable=True)

    def reopen(self, run: str) -> None:
        """Undo the dropping of a run: withdraw the score that it was given, to play on."""

        def change(db: sqlite3.Connection) -> None:
            if self._standing_in(db, run) is Standing.DROPPED:
                query = "SELECT DISTINCT game, variant FROM results WHERE run = ?"
                scored = db.execute(query, (run,)).fetchall()
                db.execute("UPDATE runs SET state = 'open' WHERE run = ?", (run,))
                db.execute("DELETE FROM results WHERE run = ?", (run,))
                db.execute("DELETE FROM replays WHERE run = ?", (run,))
                # A backup may hold the score, which must never take the rank of the real one.
                query = "UPDATE endings SET run = ?, withdrawn = 1 WHERE run = ?"
                db.execute(query, (runs.another_id(run), run))
                for game, variant in scored:
                    sum_again(db, game, variant)

        self._database.write(change)

    def seal(self, run: str) -> None:
        """Rule out reopening any dropped copy of a run."""
        dropped, values = f"WHERE {runs.COPIES} AND state = 'dropped'", {"origin": runs.origin(run)}
        if self._database.read((), f"SELECT 1 FROM runs {dropped}", values):
            query = f"UPDATE runs SET state = 'over' {dropped}"
            self._database.write(lambda db: db.execute(query, values))

    def delete(self, run: str) -> None:
        """Unlike one that has ended, a deleted game comes back with a backup that holds it."""
        self._database.write(lambda db: runs.drop_save(db, run, played=False))

    def set_aside(self, run: str) -> None:
        """Move a damaged save into a file of its own, and say where."""
        path = unused_path(self._database.folder, "damaged-save", ".json")
        query = "SELECT CAST(snapshot AS BLOB) FROM saves WHERE run = ?"
        rows = self._database.read((bytes,), query, (run,))
        try:
            with open(path, "wb") as file:
                file.writelines(raw for (raw,) in rows)
        except OSError:
            self._database.tell(f"A saved game is damaged. It stays in {self._database.path}")
        else:
            self.delete(run)
            self._database.tell(f"A saved game was damaged. It is set aside as {path}")

    def _standing_in(self, db: sqlite3.Connection, run: str) -> Standing:
        return _standing(*db.execute(_STANDING, {"me": self._me, "run": run}).fetchone())
