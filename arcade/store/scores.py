"""Finished games, and what can be worked out from them."""

import json
import sqlite3
from collections.abc import Mapping
from typing import NamedTuple

from arcade.store.database import Database

TOP = 10


class Result(NamedTuple):
    run: str
    game: str
    variant: str
    name: str
    score: int
    played_at: str  # UTC, ISO 8601
    seed: int
    daily: str  # the date of a daily game's first try, else empty
    mark: str  # why it does not rank, else empty


class Total(NamedTuple):
    """One tally over all the games of a variant that had it."""

    games: int
    sum: float
    most: float


class Spread(NamedTuple):
    games: int
    worst: int
    best: int
    mean: float


_COLUMNS = ", ".join(Result._fields)
_OF_VARIANT = "FROM results WHERE game = ? AND variant = ?"


class Scores:
    def __init__(self, database: Database) -> None:
        self._database = database

    def record(self, result: Result, tallies: Mapping[str, float]) -> None:
        """Add the score and drop the save together. A run counts once, however often it ends."""

        def change(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM saves WHERE run = ?", (result.run,))
            earlier = "SELECT 1 FROM results WHERE daily = ? AND daily != '' AND game = ?"
            replay = connection.execute(earlier, (result.daily, result.game)).fetchone()
            row = result._replace(daily="", mark="replay") if replay else result
            added = connection.execute(
                f"INSERT OR IGNORE INTO results ({_COLUMNS}, tallies) VALUES ({'?, ' * len(row)}?)",
                (*row, json.dumps(tallies)),
            )
            if added.rowcount:
                connection.executemany(
                    """INSERT INTO totals VALUES (?, ?, ?, 1, ?, ?) ON CONFLICT (game, variant,
                    tally) DO UPDATE SET games = games + 1, sum = sum + excluded.sum,
                    most = max(most, excluded.most)""",
                    [(row.game, row.variant, name, n, n) for name, n in tallies.items()],
                )

        self._database.write(change)

    def rename(self, run: str, name: str) -> None:
        query = "UPDATE results SET name = ? WHERE run = ?"
        self._database.write(lambda connection: connection.execute(query, (name, run)))

    def delete(self, game: str) -> None:
        def change(connection: sqlite3.Connection) -> None:
            connection.execute("DELETE FROM results WHERE game = ?", (game,))
            connection.execute("DELETE FROM totals WHERE game = ?", (game,))

        self._database.write(change)

    def _results(self, clause: str, *values: object) -> list[Result]:
        return [Result(*row) for row in self._database.read(f"SELECT {_COLUMNS} {clause}", values)]

    def find(self, run: str) -> Result | None:
        return next(iter(self._results("FROM results WHERE run = ?", run)), None)

    def all(self, game: str, variant: str) -> list[Result]:
        """Those that rank, best first, and then the others."""
        return self._results(f"{_OF_VARIANT} ORDER BY mark != '', score DESC, id", game, variant)

    def top(self, game: str, variant: str, count: int = TOP) -> list[Result]:
        order = "AND mark = '' ORDER BY score DESC, id LIMIT ?"
        return self._results(f"{_OF_VARIANT} {order}", game, variant, count)

    def recent(self, game: str, variant: str, count: int) -> list[Result]:
        """The newest first."""
        return self._results(f"{_OF_VARIANT} ORDER BY id DESC LIMIT ?", game, variant, count)

    def unranked(self, game: str, variant: str, count: int) -> list[Result]:
        """The newest first."""
        order = "AND mark > '' ORDER BY id DESC LIMIT ?"
        return self._results(f"{_OF_VARIANT} {order}", game, variant, count)

    def rank(self, result: Result) -> int:
        """A ranked result's place; of equal scores the earlier stands higher."""
        query = f"""SELECT count(*) {_OF_VARIANT} AND mark = '' AND score >= ?
            AND (score > ? OR id <= (SELECT id FROM results WHERE run = ?))"""
        values = (result.game, result.variant, result.score, result.score, result.run)
        return int(self._database.read(query, values)[0][0])

    def variants(self, game: str) -> list[str]:
        query = "SELECT DISTINCT variant FROM results WHERE game = ? ORDER BY variant"
        return [variant for (variant,) in self._database.read(query, (game,))]

    def latest_variant(self, game: str) -> str | None:
        query = "SELECT variant, max(id) FROM results WHERE game = ?"
        variant: str | None = self._database.read(query, (game,))[0][0]
        return variant

    def spread(self, game: str, variant: str) -> Spread:
        query = f"SELECT count(*), min(score), max(score), avg(score) {_OF_VARIANT}"
        return Spread(*self._database.read(query, (game, variant))[0])

    def counts(self, game: str, variant: str, low: int, step: int) -> dict[int, int]:
        """How many scores lie in each `step` from `low` up."""
        query = f"SELECT (score - ?) / ? AS bin, count(*) {_OF_VARIANT} GROUP BY bin"
        return dict(self._database.read(query, (low, step, game, variant)))

    def totals(self, game: str, variant: str) -> dict[str, Total]:
        query = "SELECT tally, games, sum, most FROM totals WHERE game = ? AND variant = ?"
        return {name: Total(*row) for name, *row in self._database.read(query, (game, variant))}

    def dailies(self, day: str) -> dict[str, Result]:
        """The first try at each of a day's games."""
        return {
            r.game: r for r in self._results("FROM results WHERE daily = ? AND daily != ''", day)
        }

    def daily_days(self) -> set[str]:
        query = "SELECT DISTINCT daily FROM results WHERE daily != ''"
        return {day for (day,) in self._database.read(query)}
