"""Adds one database's rows to another. Restoring, salvaging and rescuing are all this one merge."""

import operator
import os
import sqlite3
from collections.abc import Iterable, Iterator
from sqlite3 import Row
from typing import NamedTuple

from arcade.kit.text import plural
from arcade.store.totals import add_to_totals

_KEYS = {"settings": "player, name", "memory": "player, game, key"}  # of the values that can change
PLAYERS_TABLES = ("results", "saves", "replays", "first_tries", "settings", "memory")


class Counts(NamedTuple):
    """The rows that a database holds, or that a merge added."""

    scores: int
    saves: int
    replays: int
    settings: int
    memory: int
    players: int

    def __str__(self) -> str:
        nouns = ("score", "saved game", "replay", "setting", "progress record", "player")
        parts = [plural(count, noun) for count, noun in zip(self, nouns, strict=True) if count]
        return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "nothing"


def count_all(db: sqlite3.Connection) -> Counts:
    tables = ("results", "saves", "replays", "settings", "memory", "players")
    return Counts(*(_count(db, table) for table in tables))


def merge(source: sqlite3.Connection, target: sqlite3.Connection, *, own: bool) -> Counts:
    """Add what the target lacks, inside its open transaction. Both are in the newest format.

    Of two states of one run the later is kept. Of two values of a setting or of a key in memory
    the target's is kept, unless the source is this arcade's `own` data and its value is later.
    """
    before = count_all(target)
    source.create_function("target_id", 1, _match_players(source, target).get)
    _add_results(target, _rows(source, "results"))
    saves = sum(_add_save(target, save) for save in _rows(source, "saves"))
    for table in ("replays", "first_tries", "settings", "memory"):
        keep_later = own and table in _KEYS
        _insert(target, table, _rows(source, table), keep_later=keep_later)
    if own:
        target.executemany(
            """INSERT INTO runs VALUES (?, ?, ?)
            ON CONFLICT (run) DO UPDATE SET owner = excluded.owner WHERE owner = ''""",
            source.execute("SELECT * FROM runs"),
        )
    return Counts(*map(operator.sub, count_all(target), before))._replace(saves=saves)


def _rows(source: sqlite3.Connection, table: str) -> Iterator[Row]:
    """A table's rows, with the target's ids for their players."""
    names = ("target_id(player) AS player" if n == "player" else n for n in _columns(source, table))
    cursor = source.cursor()
    cursor.row_factory = Row
    return cursor.execute(f"SELECT {', '.join(names)} FROM {table} ORDER BY rowid")


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    query = "SELECT name FROM pragma_table_info(?) WHERE name != 'id'"
    return [name for (name,) in db.execute(query, (table,))]


def _insert(
    target: sqlite3.Connection, table: str, rows: Iterable[Row], *, keep_later: bool = False
) -> None:
    names = _columns(target, table)
    marks = ", ".join("?" * len(names))
    query = f"INSERT OR IGNORE INTO {table} ({', '.join(names)}) VALUES ({marks})"
    if keep_later:
        query += f""" ON CONFLICT ({_KEYS[table]}) DO UPDATE SET value = excluded.value,
            changed_at = excluded.changed_at WHERE excluded.changed_at > changed_at"""
    target.executemany(query, rows)


def _add_results(target: sqlite3.Connection, results: Iterable[Row]) -> None:
    """A result takes the place of its run's save, unless that was played on afterwards."""
    query = "SELECT run, strftime('%Y-%m-%dT%H:%M:%S', saved_at - 1, 'unixepoch') FROM saves"
    saved_at = {run: time or "" for run, time in target.execute(query)}
    (last_id,) = target.execute("SELECT coalesce(max(id), 0) FROM results").fetchone()
    _insert(target, "results", (r for r in results if r["played_at"] >= saved_at.get(r["run"], "")))
    add_to_totals(target, "results.id > ?", last_id)
    target.execute("DELETE FROM saves WHERE EXISTS (SELECT 1 FROM results WHERE run = saves.run)")


def _add_save(target: sqlite3.Connection, save: Row) -> bool:
    superseded = """SELECT 1 FROM results WHERE run = :run
        UNION ALL SELECT 1 FROM saves WHERE run = :run AND saved_at >= :saved_at"""
    if target.execute(superseded, dict(save)).fetchall():
        return False
    target.execute("DELETE FROM saves WHERE run = :run", dict(save))
    _insert(target, "saves", [save])
    # An arcade that has the run open must not write its older state over this one.
    target.execute("INSERT OR REPLACE INTO runs VALUES (:run, '', 'open')", dict(save))
    return True


def _match_players(source: sqlite3.Connection, target: sqlite3.Connection) -> dict[str, str]:
    """The target's id for each player of the source, who is added if unknown.

    A player is known by name, or, having been renamed, by a run that both databases hold.
    """
    everyone = " UNION ".join(f"SELECT player FROM {table}" for table in PLAYERS_TABLES)
    listed = source.execute("SELECT id, name, chosen_at FROM players ORDER BY rowid")
    players = {id: (name, chosen_at) for id, name, chosen_at in listed}
    for (id,) in source.execute(everyone):
        players.setdefault(id, (id.title(), 0))  # Damage may have taken a player's own row.
    here = dict(target.execute("SELECT id, name FROM players"))
    by_name = {name.casefold(): id for id, name in here.items()}
    ids = {}
    for id, (name, chosen_at) in players.items():
        known = by_name.get(name.casefold()) or (here and _by_shared_run(source, target, id))
        ids[id] = known or (f"{id} {os.urandom(4).hex()}" if id in here else id)
        if not known:
            # Who plays next does not change, unless there was nobody.
            row = (ids[id], name, 0 if here else chosen_at)
            target.execute("INSERT INTO players VALUES (?, ?, ?)", row)
    return ids


def _by_shared_run(source: sqlite3.Connection, target: sqlite3.Connection, id: str) -> str | None:
    # Whoever started a run, here at seat -1, need not have sat at its table.
    seats = """SELECT run, -1 AS seat, player FROM saves
        UNION ALL SELECT run, -1, player FROM replays
        UNION ALL SELECT run, seat, player FROM results
        UNION ALL SELECT run, -1, player FROM results
            WHERE seat = 0 AND run NOT IN (SELECT run FROM replays)"""
    theirs = set(source.execute(f"SELECT run, seat FROM ({seats}) WHERE player = ?", (id,)))
    return next((who for run, seat, who in target.execute(seats) if (run, seat) in theirs), None)


def _count(db: sqlite3.Connection, table: str) -> int:
    return int(db.execute(f"SELECT count(*) FROM {table}").fetchone()[0])
