"""Finished games, and what can be worked out from them."""

import json
import sqlite3
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, TypeAlias, get_args

from arcade.kit.memory import Fact
from arcade.store import runs
from arcade.store.dailies import is_first_try
from arcade.store.file.database import Database
from arcade.store.memory import Memories
from arcade.store.players import Player, Players
from arcade.store.replays import add_replay
from arcade.store.results import BEST_FIRST, COLUMNS, RANKS, read_results
from arcade.store.results import TOP as TOP
from arcade.store.results import Result as Result
from arcade.store.totals import Counts, add_to_totals, has, recount, sum_again

Tallies: TypeAlias = Mapping[str, float]
# From a variant, and a way to list all that were played: those that count as one with it.
Join: TypeAlias = Callable[[str, Callable[[], list[str]]], list[str]]

_NEWEST_FIRST = "played_at DESC, id DESC"


class Total(NamedTuple):
    """One tally over all the games of a variant that had it."""

    games: int
    sum: float
    most: float
    least: float


class Spread(NamedTuple):
    games: int
    best: int
    # Of the whole games alone.
    whole: int = 0
    low: int = 0
    high: int = 0
    mean: float = 0.0


class Standing(NamedTuple):
    """One person's games at a table."""

    name: str
    games: int
    wins: int
    best: int
    mean: float


def _has_won(tally: str) -> str:
    return f"""instr(tallies, '"{tally}": 1') > 0"""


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
                recount(db, "seed = ?", result.seed)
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
        query = f"""SELECT counts, count(*), min(score), max(score), avg(score)
            FROM results {where} GROUP BY counts"""
        read = self._database.read((str, int, int, int, float), query, values)
        rows = {counts: figures for counts, *figures in read}
        games, best = sum(row[0] for row in rows.values()), (row[2] for row in rows.values())
        return Spread(games, max(best, default=0), *rows.get("whole", ()))

    def count_between(self, game: str, variant: str, low: int, high: int) -> int:
        """How many whole games have such a score."""
        where, values = self._of_variant(game, variant, low=low, high=high)
        query = f"""SELECT count(*) FROM results {where}
            AND counts = 'whole' AND score BETWEEN :low AND :high"""
        return int(self._database.read((int,), query, values)[0][0])

    def totals(
        self, game: str, variant: str, counts: Collection[Counts] = get_args(Counts)
    ) -> dict[str, Total]:
        where, values = self._of_variant(game, variant, counts=" ".join(counts))
        query = f"""SELECT tally, sum(games), total(sum), max(most), min(least)
            FROM totals {where} AND instr(:counts, counts) GROUP BY tally"""
        rows = self._database.read((str, int, float, float, float), query, values)
        return {name: Total(*row) for name, *row in rows}

    def standings(self, game: str, variant: str) -> list[Standing]:
        """Those with most wins first. Wins are as they fell; best and mean are of whole games."""
        where, values = self._of_variant(game, variant)
        whole = "CASE counts WHEN 'whole' THEN score END"
        query = f"""SELECT name, count(*), sum({_has_won("won")}) AS wins,
                coalesce(max({whole}), 0), coalesce(avg({whole}), 0.0) AS mean
            FROM results {where} AND mark NOT IN ('practice', 'replay')
            GROUP BY player, name ORDER BY wins DESC, mean DESC, name"""
        rows = self._database.read(Standing.__annotations__.values(), query, values)
        return [*map(Standing._make, rows)]

    def wins(self, game: str, variant: str, tally: str) -> str:
        """The first tries that had a tally of 1 or 0, the newest first, as in "1101"."""
        where, values = self._of_variant(game, variant)
        query = f"""SELECT coalesce(group_concat(won, ''), '') FROM (
            SELECT CASE WHEN {_has_won(tally)} THEN counts = 'whole' WHEN {has(tally)} THEN 0 END
                AS won FROM results {where} AND +counts != 'extra' AND +counts != 'blind'
            ORDER BY {_NEWEST_FIRST} LIMIT -1)"""
        return str(self._database.read((str,), query, values)[0][0])

    def recent_tallies(self, game: str, variant: str, count: int) -> list[dict[str, float]]:
        """Of the games whose moves can be judged, the newest first."""
        where, values = self._of_variant(game, variant, n=count)
        query = f"""SELECT tallies FROM results {where} AND counts != 'blind'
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
