"""The people who share this arcade, and the settings of each."""

import json
import sqlite3
import time
from collections.abc import Mapping
from itertools import count
from typing import NamedTuple, TypeVar

from arcade.kit.text import folded
from arcade.store.file.database import Change, Database
from arcade.store.file.schema import PLAYERS_TABLES
from arcade.store.runs import after_all

NO_NAME = "Player"  # of someone who has not given one
_THEIRS = (*PLAYERS_TABLES, "totals", "summaries")


class Player(NamedTuple):
    id: str  # within this store; it stays the same when the name changes
    name: str


def _enrol(db: sqlite3.Connection, player: Player) -> bool:
    """Store a player if need be. False for one who has been deleted."""
    db.execute("INSERT OR IGNORE INTO players VALUES (?, ?, 0, random())", player)
    return bool(db.execute("SELECT name FROM players WHERE id = ?", (player.id,)).fetchone()[0])


class Players:
    """A deleted player's row stays, without a name, so that no other arcade brings them back."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self.current = self.last_chosen()

    def all(self) -> list[Player]:
        """In the order in which they joined, but one without a name last. There is always one."""
        return self._read(f"name = '{NO_NAME}', rowid")

    def last_chosen(self) -> Player:
        return self._read("chosen_at DESC, rowid")[0]

    def find(self, name: str) -> Player | None:
        """The player of that name, in any case."""
        return next((p for p in self.all() if folded(p.name) == folded(name)), None)

    def named(self, name: str) -> Player:
        """The player of that name, or a new one, who is stored along with anything of theirs."""
        return self.find(name) or self._new(name)

    def add(self, name: str) -> Player:
        """The player of that name, who is stored if unknown."""
        self.write(lambda db: None, player := self.named(name))
        return player

    def holdings(self, player: Player) -> tuple[int, int]:
        """How many scores and how many saved games a player has."""
        query = """SELECT (SELECT count(*) FROM results WHERE player = :id),
            (SELECT count(*) FROM saves WHERE player = :id)"""
        ((scores, saves),) = self._database.read((int, int), query, player._asdict())
        return scores, saves

    def current_is_here(self) -> bool:
        """False if another arcade has deleted the current player. A new name is taken up."""
        query = "SELECT name FROM players WHERE id = ?"
        for (name,) in self._database.read((str,), query, (self.current.id,)):
            if not name:
                return False
            self.current = self.current._replace(name=name)
        return True

    def switch(self, player: Player, *, remember: bool = False) -> None:
        """Make a player the current one, and with `remember` also the one at the next start."""
        self.current, values = player, {"id": player.id, "now": time.time()}
        if remember:
            query = f"UPDATE players SET chosen_at = {after_all('players', 'chosen_at')}"
            self.write(lambda db: db.execute(f"{query} WHERE id = :id", values))

    def rename(self, player: Player, name: str) -> None:
        """The player's scores that bear the old name take the new one."""

        def change(db: sqlite3.Connection) -> None:
            db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player.id))
            db.execute("UPDATE results SET name = ? WHERE player = ? AND name = ?", (name, *player))

        self.write(change, player, durable=True)
        if player.id == self.current.id:
            self.current = player._replace(name=name)

    def delete(self, player: Player) -> None:
        """Remove a player and all that is theirs."""
        statements = (
            """UPDATE runs SET state = 'dropped'
            WHERE run IN (SELECT run FROM saves WHERE player = :id)""",
            "DELETE FROM cards WHERE deck IN (SELECT id FROM decks WHERE player = :id)",
            *(f"DELETE FROM {table} WHERE player = :id" for table in _THEIRS),
            "DELETE FROM endings WHERE player = :id AND run NOT IN (SELECT run FROM results)",
            "UPDATE players SET name = '', uid = 0 WHERE id = :id",
        )
        self._database.write(lambda db: [db.execute(s, {"id": player.id}) for s in statements])
        if player.id == self.current.id:
            self.current = self.last_chosen()

    def write(
        self,
        change: Change,
        player: Player | None = None,
        *,
        durable: bool = False,
        key: object = None,
    ) -> None:
        """`Database.write` for the rows of a player, by default the current one."""
        whose = player or self.current
        self._database.write(lambda db: _enrol(db, whose) and change(db), durable=durable, key=key)

    def _new(self, name: str) -> Player:
        """The id is made from the name, so that two arcades can add one player at once."""
        ids = (f"{folded(name)} {n}" if n else folded(name) for n in count())
        taken = {id for (id,) in self._database.read((str,), "SELECT id FROM players")}
        return Player(next(id for id in ids if id not in taken), name)

    def _read(self, order: str) -> list[Player]:
        query = f"SELECT id, name FROM players WHERE name != '' ORDER BY {order}"
        return [*map(Player._make, self._database.read((str, str), query))] or [self._new(NO_NAME)]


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
