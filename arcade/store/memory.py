"""Each player's facts and decks, and the two caches that follow from them.

Facts are only added, so two copies of them merge by union. A key's row in `summaries` is what its
facts come to; it is worked out again when it does not hold for today. `cards` has the day on which
each card of a deck is due, so that the menu can count them without loading their game. A deck's
`listed` is 0 until its cards are there, and then one more than their number.
"""

import json
import os
import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from arcade.kit import memory
from arcade.kit.memory import Due, Fact, Kind, Memory, NewCards
from arcade.store.file.database import Change, Database
from arcade.store.players import Player, Players

_NEVER = 9999999  # a day after all others; the index on `until` leaves it out
_OWN = "player = :player AND game = :game"
_DECKS = f"SELECT id FROM decks WHERE {_OWN}"
_FACTS = f"SELECT key, id, withdraws, day, value FROM facts WHERE {_OWN}"
_IN_ORDER = "ORDER BY key, day, counter, id"
# Of a card's keys, the one that was answered last holds.
_SET_DUE = f"""UPDATE cards SET due = coalesce((
    SELECT due FROM summaries AS own WHERE {_OWN} AND key = cards.key AND (
        others = '[]' OR NOT EXISTS (
            SELECT 1 FROM summaries WHERE {_OWN} AND key IN (SELECT value FROM json_each(others))
            AND due > 0 AND (since, key) > (own.since, own.key)))), 0)"""


class _Summary(NamedTuple):
    key: str
    value: str
    facts: int
    since: int
    until: int
    due: int


def _parsed(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text)
    return None


def _summary(kind: Kind, rows: Sequence[Any], today: int) -> _Summary:
    """From all the rows of `_FACTS` for one key, in order."""
    withdrawn = {withdraws for _, _, withdraws, _, _ in rows}
    history = [(day, _parsed(value)) for _, id, _, day, value in rows if id not in withdrawn]
    value = kind.work_out(history, today)
    since = max((day for day, _ in history if day <= today), default=0)
    until = min((day for day, _ in history if today < day < _NEVER), default=_NEVER)
    return _Summary(rows[0][0], json.dumps(value), len(rows), since, until, kind.due(value))


def _put(db: sqlite3.Connection, own: dict[str, Any], summaries: Sequence[_Summary]) -> None:
    """Cache summaries, but none to which another arcade has added a fact meanwhile."""
    rows = [own | summary._asdict() for summary in summaries]
    db.executemany(
        f"""UPDATE summaries SET value = :value, since = :since, until = :until, due = :due
        WHERE {_OWN} AND key = :key AND facts = :facts""",
        rows,
    )
    db.executemany(
        f"""{_SET_DUE} WHERE deck IN ({_DECKS}) AND key IN (SELECT :key UNION ALL
            SELECT value FROM cards, json_each(others) WHERE deck IN ({_DECKS})
            AND cards.key = :key)""",
        rows if db.execute(_DECKS, own).fetchall() else (),
    )


def _add(
    db: sqlite3.Connection, own: dict[str, Any], fact: Fact, id: int, withdraws: int, day: int
) -> None:
    row = own | {"key": fact.key, "id": id, "day": day, "withdraws": withdraws}
    query = f"SELECT value, facts, since, until FROM summaries WHERE {_OWN} AND key = :key"
    earlier, count, since, until = db.execute(query, row).fetchone() or ("null", 0, 0, 0)
    row |= {"value": json.dumps(fact.value), "counter": count + 1}
    values = ":player, :game, :key, :id, :day, :counter, :withdraws, :value"
    if not db.execute(f"INSERT OR IGNORE INTO facts VALUES ({values})", row).rowcount:
        return
    db.execute(
        "REPLACE INTO summaries VALUES (:player, :game, :key, 'null', :counter, 0, 0, 0)", row
    )
    if since <= day and until == _NEVER and not withdraws:  # It comes after all the others.
        rows = [(fact.key, None, 0, since, earlier), (fact.key, id, 0, day, row["value"])]
    else:
        rows = db.execute(f"{_FACTS} AND key = :key {_IN_ORDER}", row).fetchall()
    _put(db, own, [_summary(fact.kind, rows, day)._replace(facts=count + 1)])


class Memories:
    def __init__(self, database: Database, players: Players) -> None:
        self._database, self._players = database, players
        self._latest: dict[tuple[str, str, str], int] = {}  # the ids of this arcade's facts

    def of(self, game: str) -> Memory:
        """That of the player who is playing now."""
        player = self._players.current
        own = {"player": player.id, "game": game}
        return Memory(
            read=partial(self._read, own),
            add=lambda facts: self._players.write(
                self.adding(player, game, facts), player, durable=True
            ),
            days=partial(self._days, own),
            decks=partial(self._decks, own),
            copy=partial(self._copy, own),
            keep_deck=partial(self._keep_deck, player, own),
            drop_deck=partial(self._drop_deck, own),
            due=partial(self._due, own),
        )

    def adding(self, player: Player, game: str, facts: Iterable[Fact]) -> Change:
        """The change that adds these facts, dated today."""
        own, rows = {"player": player.id, "game": game}, []
        for fact in facts:
            id, key = int.from_bytes(os.urandom(8), signed=True), (player.id, game, fact.key)
            rows.append((fact, id, self._latest.get(key, 0) * fact.amends, memory.today()))
            self._latest[key] = id

        def change(db: sqlite3.Connection) -> None:
            for row in rows:
                _add(db, own, *row)

        return change

    def _read(self, own: dict[str, Any], kind: Kind, name: str | None = None) -> dict[str, Any]:
        today, first = memory.today(), kind.prefix + (name or "")
        last = first if name is not None else f"{first}\U0010ffff"
        values = own | {"first": first, "last": last, "today": today}
        chosen = f"FROM summaries WHERE {_OWN} AND key BETWEEN :first AND :last"
        holds = "since <= :today AND :today < until"
        rows = self._database.read((str, str, int), f"SELECT key, value, {holds} {chosen}", values)
        texts = {key: text for key, text, _ in rows}
        if not all(map(itemgetter(2), rows)):
            query = f"{_FACTS} AND key IN (SELECT key {chosen} AND NOT ({holds})) {_IN_ORDER}"
            facts = self._database.read((str, int, int, int, str), query, values)
            fresh = [_summary(kind, [*its], today) for _, its in groupby(facts, itemgetter(0))]
            self._database.write(lambda db: _put(db, own, fresh))
            texts |= {summary.key: summary.value for summary in fresh}
        found = {key.removeprefix(kind.prefix): _parsed(text) for key, text in texts.items()}
        return {name: summary for name, summary in found.items() if summary is not None}

    def _days(self, own: dict[str, Any], kind: Kind) -> dict[int, int]:
        of_kind = f"FROM facts WHERE {_OWN} AND key BETWEEN :prefix AND :prefix || char(1114111)"
        query = f"""SELECT day, count(*) {of_kind} AND value != 'null'
            AND id NOT IN (SELECT withdraws {of_kind} AND withdraws) GROUP BY day"""
        return dict(self._database.read((int, int), query, own | {"prefix": kind.prefix}))

    def _decks(self, own: dict[str, Any]) -> dict[str, str]:
        query = f"SELECT name, stamp FROM decks WHERE {_OWN} ORDER BY name"
        return dict(self._database.read((str, str), query, own))

    def _copy(self, own: dict[str, Any], name: str) -> Any:
        query = f"SELECT copy FROM decks WHERE {_OWN} AND name = :name"
        rows = self._database.read((str,), query, own | {"name": name})
        return _parsed(rows[0][0]) if rows else None

    def _keep_deck(
        self,
        player: Player,
        own: dict[str, Any],
        name: str,
        stamp: str,
        copy: Any,
        cards: Sequence[Sequence[str]],
    ) -> None:
        row = own | {"name": name, "stamp": stamp, "copy": json.dumps(copy)}
        keys = sorted(
            (key, json.dumps([other for other in card if other != key]) if card[1:] else "[]")
            for card in cards
            for key in card
        )

        def change(db: sqlite3.Connection) -> None:
            _drop(db, row)
            values = f"NULL, :player, :game, :name, {len(cards) + 1}, :stamp, :copy"
            deck = db.execute(f"INSERT INTO decks VALUES ({values})", row).lastrowid
            db.executemany(f"INSERT OR IGNORE INTO cards VALUES ({deck}, ?, ?, 0)", keys)
            db.execute(f"{_SET_DUE} WHERE deck = {deck}", own)

        self._players.write(change, player)

    def _drop_deck(self, own: dict[str, Any], name: str) -> None:
        self._database.write(lambda db: _drop(db, own | {"name": name}))

    def _due(self, own: dict[str, Any]) -> Due | None:
        read, values = self._database.read, own | {"today": memory.today()}
        if not read((int,), _DECKS, own):  # The menu asks about every game.
            return Due(0, {})
        is_due = "due > 0 AND due <= :today"
        count = "SELECT count(*) FROM cards WHERE deck = id"
        begun = f"""SELECT count(*) FROM summaries INDEXED BY summaries_by_since CROSS JOIN cards
            USING (key) WHERE {_OWN} AND since = :today AND deck = id AND cards.due > 0
            AND CASE WHEN json_valid(value) THEN json_extract(value, '$[2]') END = :today"""
        query = f"""SELECT name, listed, ({count} AND {is_due}),
            ({count} AND due > :today AND due > 0), ({begun})
            FROM decks WHERE {_OWN} ORDER BY name"""
        decks = read((str, int, int, int, int), query, values)
        query = f"""SELECT 1 FROM summaries WHERE {_OWN} AND since > :today UNION ALL
            SELECT 1 FROM summaries WHERE {_OWN} AND until < {_NEVER} AND until <= :today LIMIT 1"""
        if not all(map(itemgetter(1), decks)) or read((), query, values):
            return None
        counts = {name: due for name, _, due, _, _ in decks}
        new = {name: NewCards(n - 1 - due - later, begun) for name, n, due, later, begun in decks}
        if (total := sum(counts.values())) > max(counts.values(), default=0):
            query = f"SELECT count(DISTINCT key) FROM cards WHERE deck IN ({_DECKS}) AND {is_due}"
            ((total,),) = read((int,), query, values)
        return Due(total, counts, new)


def _drop(db: sqlite3.Connection, deck: dict[str, Any]) -> None:
    db.execute(f"DELETE FROM cards WHERE deck IN ({_DECKS} AND name = :name)", deck)
    db.execute(f"DELETE FROM decks WHERE {_OWN} AND name = :name", deck)
