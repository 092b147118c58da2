"""Adds one database's rows to another. Restoring, salvaging and rescuing are all this one merge."""

import sqlite3
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, count, islice
from typing import Any, NamedTuple

from arcade.kit.text import folded, head, plural
from arcade.store import runs
from arcade.store.totals import add_to_totals, recount

_BATCH = 50  # rows a statement. That is quicker than one, and within an old SQLite's 999 values.
_LEFT = "EXISTS (SELECT 1 FROM {} WHERE run BETWEEN its.run AND its.run || '~~')"
_COUNTED = (
    "SELECT count(*) FROM results",
    "SELECT count(*) FROM saves",
    "SELECT count(*) FROM replays",
    "SELECT count(*) FROM settings",
    # A game that was begun or ended is counted here if nothing else is left of it.
    f"""SELECT (SELECT count(*) FROM facts) + (SELECT count(*) FROM decks) + count(*) FROM (
        SELECT run FROM first_tries UNION ALL SELECT run FROM endings) AS its
    WHERE NOT ({" OR ".join(_LEFT.format(table) for table in ("results", "replays", "saves"))})""",
    "SELECT count(*) FROM players WHERE name != ''",
)


class Counts(NamedTuple):
    """The rows that a database holds, or that a merge added."""

    scores: int
    saves: int
    replays: int
    settings: int
    progress: int
    players: int

    def __str__(self) -> str:
        nouns = ("score", "saved game", "replay", "setting", "progress record", "player")
        parts = [plural(count, noun) for count, noun in zip(self, nouns, strict=True) if count]
        return " and ".join(filter(None, [", ".join(parts[:-1]), *parts[-1:]])) or "nothing"


class Merged(NamedTuple):
    added: Counts  # A save that takes the place of an earlier state counts as added.
    ended: int  # the target's saves that the source had played to their end
    overtaken: int  # the target's scores whose game the source had finished first


def count_all(db: sqlite3.Connection) -> Counts:
    return Counts(*(db.execute(query).fetchone()[0] for query in _COUNTED))


def merge(source: sqlite3.Connection, target: sqlite3.Connection, *, own: bool) -> Merged:
    """Add what the target lacks, inside its open transaction. Both are in the newest format.

    Of two names, settings or copies of a deck the target's is kept. Only if the source is this
    arcade's `own` data does the later setting hold.
    """
    before = count_all(target)
    if own and not before.players:
        target.executemany(
            "UPDATE identity SET store = ?", source.execute("SELECT store FROM identity")
        )
    theirs = _Source(source, _match_players(source, target))
    overtaken = _add_endings(theirs, target)
    ended = sum(runs.drop_ended_saves(target, run) for run in _column(target, "saves", "run"))
    saves = sum(runs.add_save(target, runs.Save(*row)) for row in theirs.rows("saves"))
    _insert(target, "first_tries", theirs.rows("first_tries"))
    _add_progress(theirs, target)
    later = """ON CONFLICT (player, name) DO UPDATE SET value = excluded.value,
        changed_at = excluded.changed_at WHERE excluded.changed_at > changed_at"""
    _insert(target, "settings", theirs.rows("settings"), later if own else "")
    if own:
        _add_owners(source, target)
    added = Counts(*(max(new - old, 0) for new, old in zip(count_all(target), before, strict=True)))
    return Merged(added._replace(saves=saves), ended, overtaken)


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    """All but one that only numbers the rows."""
    query = "SELECT name FROM pragma_table_info(?) WHERE NOT (name = 'id' AND NOT cid)"
    return [name for (name,) in db.execute(query, (table,))]


def _column(db: sqlite3.Connection, table: str, name: str) -> list[Any]:
    return [cell for (cell,) in db.execute(f"SELECT {name} FROM {table}")]


class _Source(NamedTuple):
    db: sqlite3.Connection
    players: Mapping[str, str]  # the target's id for each of its own

    def rows(self, table: str, columns: Sequence[str] = ()) -> Iterable[Any]:
        """With the target's ids for their players."""
        player = f"CASE player {'WHEN ? THEN ? ' * len(self.players)} WHEN '' THEN '' ELSE '' END"
        cells = (
            player if name == "player" else name for name in columns or _columns(self.db, table)
        )
        query = f"SELECT {', '.join(cells)} FROM {table} NOT INDEXED"
        return _quickly(self.db, query, [*chain(*self.players.items())])


def _quickly(db: sqlite3.Connection, query: str, values: Sequence[object]) -> Iterator[Any]:
    """A query's rows. Strict decoding is far quicker, and serves up to any damaged text."""
    lenient, db.text_factory, done = db.text_factory, str, 0
    try:
        for row in db.execute(query, values):
            yield row
            done += 1
    except sqlite3.OperationalError:
        db.text_factory = lenient
        yield from islice(db.execute(query, values), done, None)
    finally:
        db.text_factory = lenient


def _insert(target: sqlite3.Connection, table: str, rows: Iterable[Any], clause: str = "") -> int:
    """Return how many were new."""
    names, left, added = _columns(target, table), iter(rows), 0
    query, row = f"INSERT OR IGNORE INTO {table} ({', '.join(names)})", ",".join("?" * len(names))
    while batch := [*islice(left, _BATCH)]:
        values = ", ".join([f"({row})"] * len(batch))
        added += target.execute(f"{query} VALUES {values} {clause}", [*chain(*batch)]).rowcount
    return added


def _add_owners(source: sqlite3.Connection, target: sqlite3.Connection) -> None:
    """An arcade goes on owning a run that it has open, if the save is still its own."""
    query = "SELECT run, owner, state, checksum FROM runs LEFT JOIN saves USING (run)"
    for run, owner, state, checksum in source.execute(query):
        saved = target.execute("SELECT checksum FROM saves WHERE run = ?", (run,)).fetchone()
        target.execute(
            """INSERT INTO runs VALUES (?, ?, ?)
            ON CONFLICT (run) DO UPDATE SET owner = excluded.owner WHERE owner = ''""",
            (run, owner, state) if saved in (None, (checksum,)) else (run, "", "open"),
        )


# Ended runs.


class _Ending(NamedTuple):
    run: str
    ended_at: float
    withdrawn: bool
    trace: bytes
    scores: dict[int, tuple[int, str]]  # by seat, each with its mark

    def is_same(self, other: "_Ending") -> bool:
        """Whether they are one ending, or two of the very same game."""
        if self.trace and other.trace and self.trace != other.trace:
            return False
        for seat in self.scores.keys() & other.scores.keys():
            (score, mark), (other_score, other_mark) = self.scores[seat], other.scores[seat]
            if score != other_score or len({mark, other_mark} - {"replay"}) > 1:
                return False
        return self.ended_at == other.ended_at or bool(self.trace and other.trace)


def _endings(db: sqlite3.Connection, origin: str) -> list[_Ending]:
    """Those of a run's copies; the ones with scores first."""
    query = f"""SELECT run, ended_at, withdrawn, trace, seat, score, mark
        FROM endings LEFT JOIN results USING (run) WHERE {runs.COPIES} ORDER BY run"""
    found: dict[str, _Ending] = {}
    for run, ended_at, withdrawn, trace, seat, score, mark in db.execute(query, {"origin": origin}):
        ending = found.setdefault(run, _Ending(run, ended_at, withdrawn, trace, {}))
        if seat is not None:
            ending.scores[seat] = score, mark
    return sorted(found.values(), key=lambda ending: not ending.scores)


def _ids_for_endings(source: sqlite3.Connection, target: sqlite3.Connection) -> dict[str, str]:
    """The target's id for each ending of the source that cannot keep its own."""
    taken = {*_column(target, "saves", "run"), *_column(target, "endings", "run")}
    query = """SELECT run, ended_at, withdrawn, trace, seat, score, mark
        FROM endings LEFT JOIN results USING (run)"""
    differing = {*source.execute(query)}.difference(target.execute(query)) if taken else set()
    ids = {}
    for origin in {runs.origin(row[0]) for row in differing} & {*map(runs.origin, taken)}:
        unmatched = _endings(target, origin)
        for ending in _endings(source, origin):
            if same := next(filter(ending.is_same, unmatched), None):
                unmatched.remove(same)
                ids[ending.run] = same.run
                _unite(source, target, ending, same)
            elif ending.run in taken:
                ids[ending.run] = runs.another_id(origin)
    return ids


def _add_endings(source: _Source, target: sqlite3.Connection) -> int:
    """With their scores and replays. Count the target's scores that gave way to an earlier one."""
    ranks = "SELECT id, mark, played_at FROM results"
    before, ids = set(target.execute(ranks)), _ids_for_endings(source.db, target)
    # An arcade that has dropped a run must not take back a score that it never gave.
    dropped = "FROM runs WHERE state = 'dropped' AND run NOT IN (SELECT run FROM endings)"
    deleted = target.execute(f"SELECT run {dropped}").fetchall()
    for table in ("endings", "results", "replays"):
        rows = source.rows(table)
        _insert(target, table, ((ids.get(run, run), *rest) for run, *rest in rows) if ids else rows)
    target.executemany(
        "UPDATE runs SET state = 'over' WHERE run = (SELECT run FROM endings WHERE run = ?)",
        deleted,
    )
    add_to_totals(target, "results.id > ?", max(before, default=(0,))[0])
    copies = "SELECT run FROM endings WHERE run LIKE '%~%' OR withdrawn"
    for (run,) in target.execute(copies).fetchall():
        runs.rank_first_copy(target, run)
    runs.rank_first_tries(target)
    recount(target, "mark != '' OR daily != ''")
    return len(before.difference(target.execute(ranks))) if before else 0


def _unite(
    source: sqlite3.Connection, target: sqlite3.Connection, new: _Ending, old: _Ending
) -> None:
    """Of the same game ended twice the earlier stands. A score that has lost its rank stays so."""
    target.execute(
        """UPDATE endings SET ended_at = min(ended_at, ?), withdrawn = max(withdrawn, ?),
        trace = max(trace, ?) WHERE run = ?""",
        (new.ended_at, new.withdrawn and new.ended_at == old.ended_at, new.trace, old.run),
    )
    query = "SELECT played_at, daily, mark, seat FROM results WHERE run = ?"
    for played_at, daily, mark, seat in source.execute(query, (new.run,)).fetchall():
        if new.ended_at < old.ended_at or (new.ended_at, mark) == (old.ended_at, "replay"):
            target.execute(
                "UPDATE results SET played_at = ?, daily = ?, mark = ? WHERE run = ? AND seat = ?",
                (played_at, daily, mark, old.run, seat),
            )


# Progress.


def _add_progress(source: _Source, target: sqlite3.Connection) -> None:
    facts = source.rows("facts")
    # A fact is one player's, even where the two sides tell players apart differently. But two may
    # start from the same released progress, whose counter is 0.
    if known := {*_column(target, "facts WHERE counter", "id")}:
        facts = (fact for fact in facts if fact[3] not in known)
    if _insert(target, "facts", facts):
        # A summary of as many facts as there now are is a summary of just these.
        target.execute(
            """REPLACE INTO summaries SELECT player, game, key, 'null', count(*), 0, 0, 0 FROM facts
            GROUP BY player, game, key HAVING count(*) IS NOT (SELECT facts FROM summaries AS its
                WHERE (its.player, its.game, its.key) = (facts.player, facts.game, facts.key))"""
        )
        target.executemany(
            """UPDATE summaries SET (value, since, until, due) = (?, ?, ?, ?)
            WHERE (player, game, key, facts) = (?, ?, ?, ?) AND until = 0""",
            source.rows(
                "summaries", ["value", "since", "until", "due", "player", "game", "key", "facts"]
            ),
        )
        target.execute("UPDATE decks SET listed = 0")
    decks = source.rows("decks")
    _insert(target, "decks", ((*whose, 0, stamp, copy) for *whose, _, stamp, copy in decks))


# Players.


def _match_players(source: sqlite3.Connection, target: sqlite3.Connection) -> dict[str, str]:
    """The target's id for each player of the source, who is added if unknown.

    Two are one player if they have the same uid; else if they share games or progress; else if
    they have the same name. Two players of one side are never made one.
    """
    everyone = "SELECT id, name, chosen_at, uid FROM players WHERE name != '' ORDER BY rowid"
    theirs, ours = source.execute(everyone).fetchall(), target.execute(everyone).fetchall()
    pairs = [(their[0], our[0]) for their in theirs for our in ours if their[3] == our[3]]
    if len(pairs) < min(len(theirs), len(ours)):
        pairs += _by_belongings(source, target)
    pairs += [(a[0], b[0]) for a in theirs for b in ours if folded(a[1]) == folded(b[1])]
    ids: dict[str, str] = {}
    for their_id, our_id in pairs:
        if our_id not in ids.values() and any(our_id == our[0] for our in ours):
            ids.setdefault(their_id, our_id)
    for id, name, chosen_at, uid in theirs:
        if id not in ids:
            here = dict(target.execute("SELECT id, name FROM players"))
            ids[id] = next(each for each in _numbered(id) if each not in here)
            names = {*map(folded, here.values())}
            name = next(each for each in _numbered(name) if folded(each) not in names)
            # Who plays next does not change, unless there was nobody.
            row = (ids[id], name, 0 if ours else chosen_at, uid)
            target.execute("INSERT INTO players VALUES (?, ?, ?, ?)", row)
    return ids


def _numbered(name: str) -> Iterator[str]:
    """'Ann', 'Ann 2', 'Ann 3': none is longer than a name may be."""
    yield name
    yield from (f"{head(name, 11).rstrip()} {n}" for n in count(2))


def _by_belongings(source: sqlite3.Connection, target: sqlite3.Connection) -> list[tuple[str, str]]:
    """Pairs of a player of each side who hold something in common, those with the most first."""
    # Whoever started a run, here at seat -1, need not have sat at its table.
    belongings = """SELECT run, -1, player FROM saves UNION ALL SELECT run, -1, player FROM endings
        UNION ALL SELECT run, -1, player FROM first_tries
        UNION ALL SELECT run, seat, player FROM results
        UNION ALL SELECT name, changed_at, player FROM settings WHERE changed_at"""
    owners = {(runs.origin(what), n): who for what, n, who in target.execute(belongings)}
    shared = Counter(
        (who, owners.get((runs.origin(what), n))) for what, n, who in source.execute(belongings)
    )
    if owners := dict(target.execute(facts := "SELECT id, player FROM facts")):
        shared.update((who, owners.get(id)) for id, who in source.execute(facts))
    return [(theirs, ours) for (theirs, ours), _ in shared.most_common() if ours]
