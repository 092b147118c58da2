"""The records of ended games. What a record holds is not the store's business."""

import sqlite3
import time

from arcade.store.file.database import Database
from arcade.store.results import BEST_FIRST, RANKS, TOP
from arcade.store.runs import after_all

LATEST = 20  # of each player's replays of a game are kept, besides their bests and the top tens

_RIVALS = f"SELECT id FROM results WHERE game = its.game AND variant = its.variant AND {RANKS}"
_PRUNE = f"""DELETE FROM replays WHERE run IN (
    SELECT run FROM (
        SELECT run, row_number() OVER (PARTITION BY player ORDER BY played_at DESC, rowid DESC) AS n
        FROM replays WHERE game = ?
    ) AS old WHERE n > {LATEST} AND NOT EXISTS (
        SELECT 1 FROM results AS its WHERE its.run = old.run AND (
            its.id IN ({_RIVALS} ORDER BY {BEST_FIRST} LIMIT {TOP})
            OR its.id = ({_RIVALS} AND player = its.player ORDER BY {BEST_FIRST} LIMIT 1))))"""


def add_replay(
    db: sqlite3.Connection, run: str, player: str, game: str, record: bytes | None
) -> None:
    """Add a replay, if there is one, and drop those that are no longer kept."""
    if record is not None:
        values = f":run, :player, :game, {after_all('replays', 'played_at')}, :record"
        row = {"run": run, "player": player, "game": game, "now": time.time(), "record": record}
        db.execute(f"INSERT OR IGNORE INTO replays VALUES ({values})", row)
    db.execute(_PRUNE, (game,))


class Replays:
    """Everyone's. In the searches, None stands for any game, player or variant."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, run: str) -> bytes | None:
        rows = self._database.read((bytes,), "SELECT record FROM replays WHERE run = ?", (run,))
        return rows[0][0] if rows else None

    def latest(self, game: str | None = None, player: str | None = None) -> str | None:
        """The run of the newest replay."""
        query = """SELECT run FROM replays WHERE game = coalesce(:game, game) AND (
                player = coalesce(:player, player)
                OR EXISTS (SELECT 1 FROM results WHERE run = replays.run AND player = :player))
            ORDER BY played_at DESC, rowid DESC"""
        return self._first(query, {"game": game, "player": player})

    def best(
        self, game: str | None = None, player: str | None = None, variant: str | None = None
    ) -> str | None:
        """The run of the highest ranked score that has a replay."""
        query = f"""SELECT run FROM results WHERE run IN (SELECT run FROM replays) AND {RANKS}
            AND game = coalesce(:game, game) AND player = coalesce(:player, player)
            AND variant = coalesce(:variant, variant) ORDER BY {BEST_FIRST}"""
        return self._first(query, {"game": game, "player": player, "variant": variant})

    def _first(self, query: str, values: dict[str, object]) -> str | None:
        rows = self._database.read((str,), f"{query} LIMIT 1", values)
        return rows[0][0] if rows else None
