"""Running sums of the results' tallies, so that statistics need not read every game."""

import sqlite3


def add_to_totals(db: sqlite3.Connection, which: str, *values: object) -> None:
    """Count in the results for which an SQL condition holds."""
    db.execute(
        f"""INSERT INTO totals
        SELECT game, variant, tally.key, player, count(*), total(tally.value), max(tally.value)
        FROM results, json_each(CASE WHEN json_valid(tallies) THEN tallies END) AS tally
        WHERE {which} AND tally.type IN ('integer', 'real', 'true', 'false')
            AND typeof(tally.key) = 'text'
        GROUP BY game, variant, tally.key, player
        ON CONFLICT (game, variant, tally, player) DO UPDATE SET games = games + excluded.games,
            sum = sum + excluded.sum, most = max(most, excluded.most)""",
        values,
    )


def sum_again(db: sqlite3.Connection, game: str, variant: str) -> None:
    """Put a variant's totals right after a result has been taken out."""
    db.execute("DELETE FROM totals WHERE game = ? AND variant = ?", (game, variant))
    add_to_totals(db, "game = ? AND variant = ?", game, variant)
