"""How each result counts, and running sums of the tallies, so that statistics need not read all.

Both follow from the results alone, so a restore in any order gives the same figures.
"""

import sqlite3
from typing import Literal, TypeAlias

# Tallies that say how a game was played, which its one mark cannot.
UNFINISHED = "unfinished"  # It has a fixed length, and was given up.
COACHED = "coached"  # The coach helped, and its moves are left out of the accuracy.
BEGUN_ALONE = "begun alone"  # That was only after the player's first choice.

Counts: TypeAlias = Literal[
    "whole",  # a player's own first try, played out unaided
    "part",  # such a try, but given up before its fixed length: a loss, and in no mean
    "lost",  # The coach was called half way.
    "extra",  # a second go, practice, or a game coached from the first move
    "blind",  # It was coached, and there is no telling which moves were the player's.
]


def has(tally: str) -> str:
    """An SQL condition, far quicker than reading the JSON."""
    return f"""instr(tallies, '"{tally}"')"""


# Only a game with a mark, or a daily one, can have had a seed that was played before.
_IS_SECOND_GO = """(mark != '' OR daily != '') AND EXISTS (
    SELECT 1 FROM results AS other INDEXED BY results_by_seed
        JOIN endings AS its USING (run) JOIN endings AS own ON own.run = results.run
    WHERE (other.seed, other.player, other.game, other.variant)
            = (results.seed, results.player, results.game, results.variant)
        AND (its.ended_at, other.mark, its.run) < (own.ended_at, results.mark, own.run)
        AND its.run != own.run)"""
_COUNTS = f"""CASE
    WHEN mark = 'coached' AND NOT {has(COACHED)} THEN 'blind'
    WHEN mark IN ('practice', 'replay') OR {_IS_SECOND_GO} THEN 'extra'
    WHEN {has(BEGUN_ALONE)} THEN 'lost'
    WHEN {has(COACHED)} THEN 'extra'
    WHEN {has(UNFINISHED)} THEN 'part'
    ELSE 'whole' END"""


def add_to_totals(db: sqlite3.Connection, which: str = "1", *values: object) -> None:
    """Count in the results for which an SQL condition holds."""
    db.execute(
        f"UPDATE results SET counts = {_COUNTS} WHERE {which} AND counts != {_COUNTS}", values
    )
    db.execute(
        f"""INSERT INTO totals SELECT game, variant, tally.key, player, counts,
            count(*), total(tally.value), max(tally.value), min(tally.value)
        FROM results, json_each(CASE WHEN json_valid(tallies) THEN tallies END) AS tally
        WHERE {which} AND tally.type IN ('integer', 'real', 'true', 'false')
            AND typeof(tally.key) = 'text'
        GROUP BY game, variant, tally.key, player, counts
        ON CONFLICT (game, variant, tally, player, counts) DO UPDATE
        SET games = games + excluded.games, sum = sum + excluded.sum,
            most = max(most, excluded.most), least = min(least, excluded.least)""",
        values,
    )


def sum_again(db: sqlite3.Connection, game: str, variant: str) -> None:
    """Put a variant's totals right after a result has been changed or taken out."""
    db.execute("DELETE FROM totals WHERE game = ? AND variant = ?", (game, variant))
    add_to_totals(db, "game = ? AND variant = ?", game, variant)


def recount(db: sqlite3.Connection, which: str, *values: object) -> None:
    """Put the totals right if any of these results has turned out to be a second go."""
    stale = f"SELECT DISTINCT game, variant FROM results WHERE ({which}) AND counts != {_COUNTS}"
    for game, variant in db.execute(stale, values).fetchall():
        sum_again(db, game, variant)
