"""The current player's daily games. Only the first run begun on each counts.

A restore can bring a first try from another home. Then the one that is finished first counts.
"""

import sqlite3

from arcade.store.file.database import Database
from arcade.store.players import Players
from arcade.store.results import Result, read_results
from arcade.store.runs import origin


def is_first_try(
    db: sqlite3.Connection, player: str, day: str, game: str, variant: str, run: str
) -> bool:
    """Whether a run is a first try at a daily game. It becomes so if there is none yet."""
    query = "SELECT run FROM first_tries WHERE (player, day, game, variant) = (?, ?, ?, ?)"
    if tries := db.execute(query, daily := (player, day, game, variant)).fetchall():
        return (origin(run),) in tries
    db.execute("INSERT INTO first_tries VALUES (?, ?, ?, ?, ?)", (*daily, origin(run)))
    return True


class Dailies:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players

    def begin(self, day: str, game: str, variant: str, run: str) -> None:
        """Use up the first try, so that deleting the save gives no other."""
        player = self._players.current.id
        self._players.write(lambda db: is_first_try(db, player, day, game, variant, run))

    def begun(self, day: str) -> set[tuple[str, str]]:
        """Each game and variant whose first try is used up."""
        query = "SELECT game, variant FROM first_tries WHERE player = ? AND day = ?"
        return set(self._database.read((str, str), query, (self._players.current.id, day)))

    def counts(self, day: str, game: str, variant: str, run: str) -> bool:
        """Whether a run in progress is the try that will count."""
        query = (
            "SELECT 1 FROM first_tries WHERE (player, day, game, variant, run) = (?, ?, ?, ?, ?)"
        )
        row = (self._players.current.id, day, game, variant, origin(run))
        return bool(self._database.read((), query, row)) and (game, variant) not in self.results(
            day
        )

    def results(self, day: str) -> dict[tuple[str, str], Result]:
        """The finished first tries, by game and variant."""
        clause = "WHERE player = :player AND daily = :day AND daily != '' ORDER BY id DESC"
        values: dict[str, object] = {"player": self._players.current.id, "day": day}
        return {(r.game, r.variant): r for r in read_results(self._database, clause, values)}

    def days(self) -> set[str]:
        """The dates with a finished first try."""
        query = "SELECT DISTINCT daily FROM results WHERE player = ? AND daily != ''"
        return {day for (day,) in self._database.read((str,), query, (self._players.current.id,))}
