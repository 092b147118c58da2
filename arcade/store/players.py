"""The people who share this arcade."""

import os
import sqlite3
import time
from typing import NamedTuple

from arcade.store.database import Change, Database
from arcade.store.merge import PLAYERS_TABLES


class Player(NamedTuple):
    id: str  # stays the same when the name changes
    name: str


NAMELESS = Player("player", "Player")  # plays until someone gives a name; stored only once used


def enrol(db: sqlite3.Connection, player: Player) -> None:
    db.execute("INSERT OR IGNORE INTO players VALUES (?, ?, 0)", player)


class Players:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.current = self._last_chosen()

    def all(self) -> list[Player]:
        """In the order in which they joined. There is always one."""
        return self._read("rowid")

    def find(self, name: str) -> Player | None:
        """The player of that name, in any case."""
        return next((p for p in self.all() if p.name.casefold() == name.casefold()), None)

    def named(self, name: str) -> Player:
        """The player of that name, or a new one, who is stored along with anything of theirs."""
        # An id made from the name lets two arcades add the same player at once.
        id = name.casefold()
        taken = any(other.id == id for other in self.all())
        return self.find(name) or Player(f"{id} {os.urandom(4).hex()}" if taken else id, name)

    def add(self, name: str) -> Player:
        """The player of that name, who is stored if unknown."""
        player = self.named(name)
        self._database.write(lambda db: enrol(db, player))
        return player

    def holdings(self, player: Player) -> tuple[int, int]:
        """How many scores and how many saved games a player has."""
        query = """SELECT (SELECT count(*) FROM results WHERE player = :id),
            (SELECT count(*) FROM saves WHERE player = :id)"""
        ((scores, saves),) = self._database.read((int, int), query, player._asdict())
        return scores, saves

    def switch(self, player: Player, *, remember: bool = False) -> None:
        """Make a player the current one, and with `remember` also the one at the next start."""
        self.current, now = player, time.time()
        if remember:
            query = "UPDATE players SET chosen_at = ? WHERE id = ?"
            self.write(lambda db: db.execute(query, (now, player.id)))

    def rename(self, player: Player, name: str, *, scores_too: bool = True) -> None:
        """With `scores_too`, the player's scores that bear the old name take the new one."""

        def change(db: sqlite3.Connection) -> None:
            enrol(db, player)
            db.execute("UPDATE players SET name = ? WHERE id = ?", (name, player.id))
            if scores_too:
                query = "UPDATE results SET name = ? WHERE player = ? AND name = ?"
                db.execute(query, (name, *player))

        self._database.write(change)
        if player.id == self.current.id:
            self.current = player._replace(name=name)

    def delete(self, player: Player) -> None:
        """Remove a player and all that is theirs."""

        def change(db: sqlite3.Connection) -> None:
            db.execute(
                """UPDATE runs SET state = 'dropped'
                WHERE run IN (SELECT run FROM saves WHERE player = ?)""",
                (player.id,),
            )
            for table in (*PLAYERS_TABLES, "totals"):
                db.execute(f"DELETE FROM {table} WHERE player = ?", (player.id,))
            db.execute("DELETE FROM players WHERE id = ?", (player.id,))

        self._database.write(change)
        if player.id == self.current.id:
            self.current = self._last_chosen()

    def write(self, change: Change, *, durable: bool = False, key: object = None) -> None:
        """`Database.write` for rows of the current player, who may not be stored yet."""
        player = self.current

        def enrol_and_change(db: sqlite3.Connection) -> None:
            enrol(db, player)
            change(db)

        self._database.write(enrol_and_change, durable=durable, key=key)

    def _last_chosen(self) -> Player:
        return self._read("chosen_at DESC, rowid")[0]

    def _read(self, order: str) -> list[Player]:
        rows = self._database.read((str, str), f"SELECT id, name FROM players ORDER BY {order}")
        return [Player(*row) for row in rows] or [NAMELESS]
