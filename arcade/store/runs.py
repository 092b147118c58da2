"""The copies of a run, which two homes or two terminals can play on in different ways.

Copies compare by their moves, never by the clock. One that another continues is dropped. Those
that have parted are all kept, under ids that share a stem, and only the first to be finished ranks.
"""

import json
import os
import sqlite3
import time
import zlib
from contextlib import suppress
from typing import NamedTuple

from arcade.kit.fingerprint import fingerprint

CLOCK_MOVES = ("Advance", "Tick")  # as snapshots name them; they are made while nobody plays
COPIES = "(run = :origin OR run BETWEEN :origin || '~' AND :origin || '~~')"
_UNRANK = "UPDATE results SET daily = '', mark = 'replay'"
_AS_FINISHED = "ORDER BY ended_at, trace, score, run"
_NOT_A_RECORD = (AttributeError, LookupError, TypeError, ValueError)


class Save(NamedTuple):
    """A row of `saves`."""

    run: str
    player: str
    game: str
    slot: str
    summary: str
    saved_at: float
    checksum: int
    snapshot: str


class Reach(NamedTuple):
    """How far a snapshot has come."""

    trace: bytes  # a few bytes for its first state and each move, but the clock's at its end
    moves: int = 0  # with the clock's
    coached: bool = False

    def covers(self, other: "Reach") -> bool:
        return self.trace.startswith(other.trace) and self >= other


def origin(run: str) -> str:
    """The id that all copies of a run share."""
    return run.partition("~")[0]


def another_id(run: str) -> str:
    return f"{origin(run)}~{os.urandom(4).hex()}"


def checksum(snapshot: str) -> int:
    return zlib.crc32(snapshot.encode())


def after_all(table: str, column: str) -> str:
    """SQL for the time `:now`, or if the clock has gone back, for just after the latest."""
    return f"(SELECT max(:now, coalesce(max({column}), 0) + 0.001) FROM {table})"


def reach_of(snapshot: str) -> Reach:
    """One that cannot be read shares its record with no other."""
    with suppress(*_NOT_A_RECORD):
        data = json.loads(snapshot)
        chain = data["run"].get("start") or fingerprint(data.get("first") or data["state"])
        trace, moves = [chain.to_bytes(4)], data.get("moves", ())
        for move, times in moves:
            if next(iter(move)) in CLOCK_MOVES:
                chain = fingerprint(times, chain)
                continue
            for _ in range(times):
                chain = fingerprint(move, chain)
                trace.append(chain.to_bytes(4)[1:])
        return Reach(b"".join(trace), sum(n for _, n in moves), bool(data["run"].get("coached")))
    return Reach(checksum(snapshot).to_bytes(4))


def trace_of_replay(replay: bytes | None) -> bytes:
    """Empty if there is no telling."""
    with suppress(zlib.error, *_NOT_A_RECORD):
        return reach_of(zlib.decompress(replay or b"").decode()).trace
    return b""


def _reach(save: Save) -> Reach:
    is_whole = checksum(save.snapshot) == save.checksum
    return reach_of(save.snapshot if is_whole else f"damaged {save.snapshot}")


def _saves(db: sqlite3.Connection, run: str) -> dict[str, Reach]:
    rows = db.execute(f"SELECT * FROM saves WHERE {COPIES} ORDER BY run", {"origin": origin(run)})
    return {save.run: _reach(save) for save in map(Save._make, rows)}


def _endings(db: sqlite3.Connection, run: str) -> dict[str, bytes]:
    query = f"SELECT run, trace FROM endings WHERE {COPIES} AND NOT withdrawn"
    return dict(db.execute(query, {"origin": origin(run)}))


def owner(db: sqlite3.Connection, run: str) -> str | None:
    """The player who began a saved run. Others at its table may play it on."""
    rows = db.execute("SELECT player FROM saves WHERE run = ?", (run,))
    return next((str(player) for (player,) in rows), None)


def has_new_moves(db: sqlite3.Connection, save: Save) -> bool:
    """Whether it has a player's move that no copy has. With no copy, it was deleted on purpose."""
    traces = [*_endings(db, save.run).values(), *(r.trace for r in _saves(db, save.run).values())]
    trace = _reach(save).trace
    return bool(traces) and not any(other.startswith(trace) for other in traces)


def _is_taken(db: sqlite3.Connection, run: str) -> bool:
    """Whether a save or an ending has this id."""
    query = "SELECT 1 FROM saves WHERE run = ? UNION ALL SELECT 1 FROM endings WHERE run = ?"
    return bool(db.execute(query, (run, run)).fetchall())


def add_save(db: sqlite3.Connection, save: Save) -> bool:
    """Keep a save from elsewhere, unless all its moves are here already. Say whether it is kept."""
    reach, saves = _reach(save), _saves(db, save.run)
    if any(trace.startswith(reach.trace) for trace in _endings(db, save.run).values()):
        return False
    if any(other.covers(reach) for other in saves.values()):
        return False
    earlier = next((run for run, other in saves.items() if reach.covers(other)), None)
    run = earlier or (another_id(save.run) if _is_taken(db, save.run) else save.run)
    db.execute("REPLACE INTO saves VALUES (?, ?, ?, ?, ?, ?, ?, ?)", save._replace(run=run))
    # An arcade that has the run open must not write its own state over this one.
    db.execute("REPLACE INTO runs VALUES (?, '', 'open')", (run,))
    return True


def drop_save(db: sqlite3.Connection, run: str, *, played: bool) -> None:
    """Unless the run was `played` to its end, the arcade that has it open may take it back."""
    db.execute("DELETE FROM saves WHERE run = ?", (run,))
    db.execute(
        """INSERT INTO runs VALUES (?, '', ?)
        ON CONFLICT (run) DO UPDATE SET state = excluded.state WHERE state != 'over'""",
        (run, "over" if played else "dropped"),
    )


def drop_ended_saves(db: sqlite3.Connection, run: str) -> int:
    """Drop each copy's save that an ending has continued, and count them."""
    traces = _endings(db, run).values()
    saves = _saves(db, run).items() if traces else ()
    ended = [copy for copy, reach in saves if any(t.startswith(reach.trace) for t in traces)]
    for copy in ended:
        drop_save(db, copy, played=True)
    return len(ended)


def end(
    db: sqlite3.Connection, run: str, player: str, game: str, trace: bytes, *, played: bool
) -> str | None:
    """Note that a run has ended. Return the id for its score and replay; None if it had already."""
    endings, saved = _endings(db, run), _saves(db, run).get(run)
    if trace in endings.values():
        return None
    if run in endings or (saved and trace and not trace.startswith(saved.trace)):
        run = another_id(run)
    drop_save(db, run, played=played)
    # Whatever the clock says, it comes after the endings with which it competes for a rank.
    db.execute(
        f"""INSERT INTO endings SELECT :run, :player, :game,
            max(:now, coalesce(max(ended_at), 0) + 0.001), 0, :trace FROM endings
        WHERE run IN (SELECT run FROM endings WHERE {COPIES} UNION ALL SELECT run FROM results
            WHERE player = :player AND daily != '' AND (daily, game) IN (
                SELECT day, game FROM first_tries WHERE player = :player AND run = :origin))""",
        {"run": run, "player": player, "game": game, "trace": trace}
        | {"origin": origin(run), "now": time.time()},
    )
    drop_ended_saves(db, run)
    return run


def rank_first_copy(db: sqlite3.Connection, run: str) -> None:
    """Mark the scores of each copy of a run but the one that was finished first."""
    db.execute(
        f"""{_UNRANK} WHERE {COPIES} AND run IS NOT (
            SELECT run FROM endings JOIN results USING (run)
            WHERE {COPIES} AND NOT withdrawn {_AS_FINISHED})""",
        {"origin": origin(run)},
    )


def rank_first_tries(db: sqlite3.Connection, day: str | None = None) -> None:
    """Mark each player's scores of a daily game but the first: on one day, or on all."""
    db.execute(
        f"""{_UNRANK} WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER (
                PARTITION BY results.player, daily, results.game, variant {_AS_FINISHED}) AS try
            FROM results INDEXED BY results_by_day JOIN endings USING (run)
            WHERE daily != '' AND daily = coalesce(?, daily)) WHERE try > 1)""",
        (day,),
    )
