"""The current player's daily games. Only the first run begun on each counts."""

import sqlite3

from arcade.store.database import Database
from arcade.store.players import Players
from arcade.store.results import Result, read_results


def is_first_try(
    db: sqlite3.Connection, player: str, day: str, game: str, variant: str, run: str
) -> bool:
    """Whether a run is the first try at a daily game. It becomes so if there is none yet."""
    row = (player, day, game, variant, run)
    db.execute("INSERT OR IGNORE INTO first_tries VALUES (?, ?, ?, ?, ?)", row)
    query = "SELECT 1 FROM first_tries WHERE (player, day, game, variant, run) = (?, ?, ?, ?, ?)"
    return bool(db.execute(query, row).fetchall())


class Dailies:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def begin(self, day: str, game: str, variant: str, run: str) -> None:
        """Use up the first try, so that deleting the save gives no other."""
        player = self._players.current.id
        self._players.write(lambda db: is_first_try(db, player, day, game, variant, run))

    def first_tries(self, day: str) -> dict[tuple[str, str], str]:
        """The run that counts, for each game and variant that has been begun."""
        query = "SELECT game, variant, run FROM first_tries WHERE player = ? AND day = ?"
        rows = self._database.read([str] * 3, query, (self._players.current.id, day))
        return {(game, variant): run for game, variant, run in rows}

    def results(self, day: str) -> dict[tuple[str, str], Result]:
        """The finished first tries, by game and variant."""
        clause = "WHERE player = :player AND daily = :day AND daily != '' ORDER BY id DESC"
        values: dict[str, object] = {"player": self._players.current.id, "day": day}
        return {(r.game, r.variant): r for r in read_results(self._database, clause, values)}

    def days(self) -> set[str]:
        """The dates with a finished first try."""
        query = "SELECT DISTINCT daily FROM results WHERE player = ? AND daily != ''"
        return {day for (day,) in self._database.read((str,), query, (self._players.current.id,))}
