"""Finished games, and what can be worked out from them."""

import json
import sqlite3
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias

from arcade.kit.memory import Fact
from arcade.store import runs
from arcade.store.dailies import is_first_try
from arcade.store.file.database import Database
from arcade.store.memory import Memories
from arcade.store.players import Player, Players
from arcade.store.replays import add_replay
from arcade.store.results import (
    BEGUN_ALONE,
    BEST_FIRST,
    COACHED,
    COLUMNS,
    RANKS,
    UNFINISHED,
    read_results,
)
from arcade.store.results import TOP as TOP
from arcade.store.results import Result as Result
from arcade.store.totals import add_to_totals, sum_again

Tallies: TypeAlias = Mapping[str, float]
# From a variant, and a way to list all that were played: those that count as one with it.
Join: TypeAlias = Callable[[str, Callable[[], list[str]]], list[str]]

_NEWEST_FIRST = "played_at DESC, id DESC"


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


class Counts(Enum):
    """How a game counts in means, rates and streaks, if not in full."""

    NOT = "not"  # It was no first try of the player's own.
    AS_LOST = "lost"  # The coach was called half way.
    IN_PART = "part"  # It was given up: a loss, and in no mean.


class Apart(NamedTuple):
    """A game that does not count in full."""

    id: int
    counts: Counts
    score: int
    tallies: Tallies
    is_judged: bool  # False if there is no telling its own moves from the coach's


class Standing(NamedTuple):
    """One person's games at a table."""

    name: str
    games: int
    wins: int
    best: int
    mean: float


def _has(tally: str) -> str:
    return f"""instr(tallies, '"{tally}"')"""


def _tally(path: str) -> str:
    return f"CASE WHEN json_valid(tallies) THEN json_extract(tallies, {path}) END"


_MAY_BE_APART = f"mark != '' OR daily != '' OR {_has(UNFINISHED)}"  # as in the index
_IS_JUDGED = f"(mark != 'coached' OR {_has(COACHED)})"
# Only a seed that was chosen, or a daily one, can have been played before.
_IS_SECOND_GO = """(mark != '' OR daily != '') AND EXISTS (
    SELECT 1 FROM results AS other INDEXED BY results_by_seed
        JOIN endings AS its USING (run) JOIN endings AS own ON own.run = results.run
    WHERE (other.seed, other.player, other.game, other.variant)
            = (results.seed, results.player, results.game, results.variant)
        AND (its.ended_at, other.mark, its.run) < (own.ended_at, results.mark, own.run)
        AND its.run != own.run)"""
_COUNTS = f"""CASE WHEN mark IN ('practice', 'replay') OR {_IS_SECOND_GO} THEN 'not'
    WHEN {_has(BEGUN_ALONE)} THEN 'lost' WHEN mark = 'coached' OR {_has(COACHED)} THEN 'not'
    WHEN {_has(UNFINISHED)} THEN 'part' END"""


def _alone(variant: str, played: Callable[[], list[str]]) -> list[str]:
    return [variant]


def _add(db: sqlite3.Connection, result: Result, tallies: str) -> None:
    daily = (result.player, result.daily, result.game, result.variant, result.run)
    if result.daily and not is_first_try(db, *daily):
        result = result._replace(daily="", mark="replay")
    query = f"INSERT INTO results ({COLUMNS}, tallies) VALUES ({'?, ' * len(result)}?)"
    add_to_totals(db, "results.id = ?", db.execute(query, (*result, tallies)).lastrowid)


def _parse_tallies(text: str) -> dict[str, float]:
    try:
        return {name: float(value) for name, value in json.loads(text).items()}
    except (AttributeError, TypeError, ValueError):
        return {}


class Scores:
    def __init__(
        self,
        database: Database,
        players: Players,
        memories: Memories,
        only: str | None = None,
        join: Join = _alone,
    ) -> None:
        self._database, self._players, self._memories = database, players, memories
        self._only, self._join = only, join

    def of(self, player: str | None) -> "Scores":
        """The same questions about one player's games, by id; for None, about everyone's."""
        return Scores(self._database, self._players, self._memories, player, self._join)

    def joined(self, join: Join) -> "Scores":
        """The same questions, with some variants counted as one."""
        return Scores(self._database, self._players, self._memories, self._only, join)

    @property
    def _of_game(self) -> str:
        return "WHERE game = :game" + ("" if self._only is None else " AND player = :player")

    def record(
        self,
        result: Result,
        tallies: Tallies,
        replay: bytes | None = None,
        facts: Sequence[Fact] = (),
        others: Iterable[tuple[Result, Tallies]] = (),
        *,
        trace: bytes = b"",
        played: bool = True,
    ) -> None:
        """End a run in one transaction, flushed to the disk. However often it ends, it ranks once.

        `others` are the results of further seats, and `trace` is that of the run's last snapshot.
        A run that is given up from its save, without being opened, is not `played`: the arcade
        that has it open may take it back.
        """
        player = self._players.current
        rows = [
            (each._replace(player=each.player or player.id), json.dumps(dict(its_tallies)))
            for each, its_tallies in [(result, tallies), *others]
        ]
        remember = self._memories.adding(player, result.game, facts)

        def change(db: sqlite3.Connection) -> None:
            owner = runs.owner(db, result.run) or player.id
            if run := runs.end(db, result.run, owner, result.game, trace, played=played):
                for each, its_tallies in rows:
                    _add(db, each._replace(run=run), its_tallies)
                runs.rank_first_copy(db, run)
                if result.daily:
                    runs.rank_first_tries(db, result.daily)
                add_replay(db, run, owner, result.game, replay)
            remember(db)

        self._players.write(change, durable=True)

    def hand_over(self, result: Result, player: Player) -> None:
        """Make a stored result another player's."""

        def change(db: sqlite3.Connection) -> None:
            query = "UPDATE results SET player = ?, name = ? WHERE run = ? AND seat = ?"
            db.execute(query, (*player, result.run, result.seat))
            sum_again(db, result.game, result.variant)

        self._database.write(change, durable=True)

    def games_with(self, result: Result) -> list[list[tuple[Result, Tallies]]]:
        """For each game of this result's variant in which its player sat, everyone's results."""
        query = f"""SELECT {COLUMNS}, tallies FROM results WHERE run IN (SELECT run FROM results
            WHERE game = :game AND variant = :variant AND player = :player)"""
        kinds = [*Result.__annotations__.values(), str]
        games: dict[str, list[tuple[Result, Tallies]]] = {}
        for *row, tallies in self._database.read(kinds, query, result._asdict()):
            games.setdefault(row[0], []).append((Result(*row), _parse_tallies(tallies)))
        return [*games.values()]

    def delete(self, game: str) -> None:
        """Remove a game's scores and replays."""

        def change(db: sqlite3.Connection) -> None:
            for table in ("results", "totals", "replays", "endings"):
                db.execute(f"DELETE FROM {table} {self._of_game}", self._values(game))

        self._database.write(change)

    def find(self, run: str, seat: int = 0) -> Result | None:
        clause = "WHERE run = :run AND seat = :seat"
        return next(iter(read_results(self._database, clause, {"run": run, "seat": seat})), None)

    def all(self, game: str, variant: str) -> list[Result]:
        """Those without a mark, best first, and then the others."""
        return self._results(game, variant, f"ORDER BY mark != '', {BEST_FIRST}")

    def top(self, game: str, variant: str, count: int = TOP) -> list[Result]:
        return self._results(game, variant, f"AND {RANKS} ORDER BY {BEST_FIRST}", count)

    def recent(self, game: str, variant: str, count: int) -> list[Result]:
        """The newest first."""
        return self._results(game, variant, f"ORDER BY {_NEWEST_FIRST}", count)

    def unranked(self, game: str, variant: str, count: int) -> list[Result]:
        """Those with a mark or no points, the newest first."""
        return self._results(game, variant, f"AND NOT ({RANKS}) ORDER BY {_NEWEST_FIRST}", count)

    def rank(self, result: Result) -> int:
        """A stored result's place in its table; 0 if it has none."""
        if not result.ranks:
            return 0
        where, values = self._of_variant(result.game, result.variant)
        query = f"""SELECT count(*) FROM results {where} AND mark = ''
            AND score >= :score AND (score > :score OR (played_at, id) <= (
                SELECT played_at, id FROM results WHERE run = :run AND seat = :seat))"""
        return int(self._database.read((int,), query, result._asdict() | values)[0][0])

    def variants(self, game: str) -> list[str]:
        """Those with a finished game; of any that count as one, only the first."""
        played = cache(partial(self._played, game))
        return [variant for variant in played() if self._join(variant, played)[0] == variant]

    def spread(self, game: str, variant: str) -> Spread:
        where, values = self._of_variant(game, variant)
        query = f"""SELECT count(*), coalesce(min(score), 0), coalesce(max(score), 0),
            coalesce(avg(score), 0.0) FROM results {where}"""
        return Spread(*self._database.read(Spread.__annotations__.values(), query, values)[0])

    def counts(self, game: str, variant: str, low: int, step: int) -> dict[int, int]:
        """How many scores lie in each `step` from `low` up."""
        where, values = self._of_variant(game, variant, low=low, step=step)
        query = f"""SELECT CAST((score - :low) / :step AS INTEGER) AS bin, count(*)
            FROM results {where} GROUP BY bin"""
        return dict(self._database.read((int, int), query, values))

    def totals(self, game: str, variant: str) -> dict[str, Total]:
        where, values = self._of_variant(game, variant)
        query = f"""SELECT tally, sum(games), total(sum), max(most)
            FROM totals {where} GROUP BY tally"""
        rows = self._database.read((str, int, float, float), query, values)
        return {name: Total(*row) for name, *row in rows}

    def apart(self, game: str, variant: str) -> list[Apart]:
        where, values = self._of_variant(game, variant)
        query = f"""SELECT id, {_COUNTS} AS counts, score, tallies, {_IS_JUDGED}
            FROM results INDEXED BY results_apart {where} AND ({_MAY_BE_APART}) AND counts != ''"""
        rows = self._database.read((int, str, int, str, int), query, values)
        return [
            Apart(id, Counts(counts), score, _parse_tallies(tallies), bool(is_judged))
            for id, counts, score, tallies, is_judged in rows
        ]

    def standings(self, game: str, variant: str) -> list[Standing]:
        """Those with most wins first. Wins are as they fell; best and mean are of whole games."""
        where, values = self._of_variant(game, variant)
        query = f"""SELECT name, count(*), CAST(total({_tally("'$.won'")}) AS INTEGER) AS wins,
                coalesce(max(whole), 0), coalesce(avg(whole), 0.0) AS mean
            FROM (SELECT *, CASE WHEN {_COUNTS} IS NULL THEN score END AS whole
                FROM results {where} AND mark NOT IN ('practice', 'replay') LIMIT -1)
            GROUP BY player, name ORDER BY wins DESC, mean DESC, name"""
        rows = self._database.read(Standing.__annotations__.values(), query, values)
        return [*map(Standing._make, rows)]

    def series(self, game: str, variant: str, tally: str) -> dict[int, float]:
        """A tally's value in each game that had it, by the game's id, the newest first."""
        where, values = self._of_variant(game, variant, path=f'$."{tally}"')
        query = f"""SELECT id, CAST(value AS REAL) FROM (
            SELECT {_tally(":path")} AS value, played_at, id FROM results {where})
            WHERE typeof(value) IN ('integer', 'real') ORDER BY {_NEWEST_FIRST}"""
        return dict(self._database.read((int, float), query, values))

    def recent_tallies(self, game: str, variant: str, count: int) -> list[dict[str, float]]:
        """Of the games whose moves can be judged, the newest first."""
        where, values = self._of_variant(game, variant, n=count)
        query = f"""SELECT tallies FROM results {where} AND {_IS_JUDGED}
            ORDER BY {_NEWEST_FIRST} LIMIT :n"""
        rows = self._database.read((str,), query, values)
        return [_parse_tallies(text) for (text,) in rows]

    def _played(self, game: str) -> list[str]:
        query = f"SELECT DISTINCT variant FROM results {self._of_game} ORDER BY variant"
        return [variant for (variant,) in self._database.read((str,), query, self._values(game))]

    def _values(self, game: str) -> dict[str, Any]:
        return {"game": game, "player": self._only}

    def _of_variant(self, game: str, variant: str, **more: Any) -> tuple[str, dict[str, Any]]:
        """A WHERE clause, and the values for it and for `more` names in the query."""
        variants = self._join(variant, partial(self._played, game))
        names = {f"variant{n}": each for n, each in enumerate(variants)}
        where = f"{self._of_game} AND variant IN (:{', :'.join(names)})"
        return where, self._values(game) | names | more

    def _results(self, game: str, variant: str, clause: str, count: int = -1) -> list[Result]:
        where, values = self._of_variant(game, variant, count=count)
        return read_results(self._database, f"{where} {clause} LIMIT :count", values)
