"""The file's layout. `PRAGMA user_version` counts the migrations that it has had.

A released migration is never edited: add one, and a sample file under tests/store/samples/.
"""

MIGRATIONS: tuple[tuple[str, ...], ...] = (
    (
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            run TEXT NOT NULL UNIQUE,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            name TEXT NOT NULL,
            score INTEGER NOT NULL,
            played_at TEXT NOT NULL,
            seed INTEGER NOT NULL,
            daily TEXT NOT NULL,
            mark TEXT NOT NULL,
            tallies TEXT NOT NULL
        )""",
        "CREATE INDEX results_by_rank ON results (game, variant, mark, score DESC)",
        "CREATE INDEX results_by_age ON results (game, variant)",
        "CREATE INDEX results_by_day ON results (daily, game) WHERE daily != ''",
        # Running sums of the results' tallies, so that statistics need not read every game.
        """CREATE TABLE totals (
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            tally TEXT NOT NULL,
            games INTEGER NOT NULL,
            sum REAL NOT NULL,
            most REAL NOT NULL,
            PRIMARY KEY (game, variant, tally)
        ) WITHOUT ROWID""",
        """CREATE TABLE saves (
            run TEXT PRIMARY KEY,
            game TEXT NOT NULL,
            slot TEXT NOT NULL,
            summary TEXT NOT NULL,
            saved_at REAL NOT NULL,
            snapshot TEXT NOT NULL,
            checksum INTEGER NOT NULL
        )""",
        "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
    ),
)
