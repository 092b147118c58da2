"""The file's layout. `PRAGMA user_version` counts the migrations that it has had.

A released migration is never edited: add one, and a sample file under tests/store/samples/.
Salvage tells a row's table by its cells alone, so no two tables may have the same column types.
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
    (
        "CREATE TABLE players (id TEXT PRIMARY KEY, name TEXT NOT NULL, chosen_at REAL NOT NULL)",
        """INSERT INTO players SELECT 'player', coalesce((
            SELECT nullif(json_extract(value, '$'), '') FROM settings WHERE name = 'name'
            AND CASE WHEN json_valid(value) THEN json_type(value) = 'text' END
        ), 'Player'), 0
        WHERE EXISTS (SELECT 1 FROM results UNION ALL SELECT 1 FROM saves
            UNION ALL SELECT 1 FROM settings)""",
        "ALTER TABLE results RENAME TO old_results",
        """CREATE TABLE results (
            id INTEGER PRIMARY KEY,
            run TEXT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            name TEXT NOT NULL,
            score INTEGER NOT NULL,
            played_at TEXT NOT NULL,
            seed INTEGER NOT NULL,
            daily TEXT NOT NULL,
            mark TEXT NOT NULL,
            reached TEXT NOT NULL,
            player TEXT NOT NULL,
            seat INTEGER NOT NULL,
            tallies TEXT NOT NULL,
            UNIQUE (run, seat)
        )""",
        """INSERT INTO results
        SELECT id, run, game, variant, name, score, played_at, seed, daily, mark, coalesce(
            CASE WHEN game = 'xonix' AND json_valid(tallies)
            THEN 'level ' || CAST(json_extract(tallies, '$.level') AS INTEGER) END, ''
        ), 'player', 0, tallies FROM old_results""",
        "DROP TABLE old_results",
        """CREATE INDEX results_by_rank
            ON results (game, variant, mark, score DESC, played_at, player)""",
        "CREATE INDEX results_by_age ON results (game, variant, played_at)",
        """CREATE INDEX results_unranked
            ON results (game, variant, played_at) WHERE NOT (mark = '' AND score > 0)""",
        "CREATE INDEX results_by_day ON results (player, daily) WHERE daily != ''",
        "ALTER TABLE totals RENAME TO old_totals",
        """CREATE TABLE totals (
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            tally TEXT NOT NULL,
            player TEXT NOT NULL,
            games INTEGER NOT NULL,
            sum REAL NOT NULL,
            most REAL NOT NULL,
            PRIMARY KEY (game, variant, tally, player)
        ) WITHOUT ROWID""",
        """INSERT INTO totals
        SELECT game, variant, tally, 'player', games, sum, most FROM old_totals""",
        "DROP TABLE old_totals",
        "ALTER TABLE saves RENAME TO old_saves",
        """CREATE TABLE saves (
            run TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            slot TEXT NOT NULL,
            summary TEXT NOT NULL,
            saved_at REAL NOT NULL,
            checksum INTEGER NOT NULL,
            snapshot TEXT NOT NULL
        )""",
        """INSERT INTO saves
        SELECT run, 'player', game, slot, summary, saved_at, checksum, snapshot FROM old_saves""",
        "DROP TABLE old_saves",
        "ALTER TABLE settings RENAME TO old_settings",
        """CREATE TABLE settings (
            player TEXT NOT NULL,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            changed_at REAL NOT NULL,
            PRIMARY KEY (player, name)
        )""",
        "INSERT INTO settings SELECT 'player', name, value, 0 FROM old_settings",
        "DROP TABLE old_settings",
        # Which arcade opened each run last. The row outlives the save, to keep a run ended.
        "CREATE TABLE runs (run TEXT PRIMARY KEY, owner TEXT NOT NULL, state TEXT NOT NULL)",
        """CREATE TABLE first_tries (
            player TEXT NOT NULL,
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            run TEXT NOT NULL,
            PRIMARY KEY (player, day, game, variant)
        )""",
        """INSERT OR IGNORE INTO first_tries
        SELECT player, daily, game, variant, run FROM results WHERE daily != '' ORDER BY id""",
        """INSERT OR IGNORE INTO first_tries SELECT player, substr(slot, 7), game, 'standard', run
        FROM saves WHERE slot LIKE 'daily=%' ORDER BY saved_at DESC""",
        """CREATE TABLE replays (
            run TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            played_at REAL NOT NULL,
            record BLOB NOT NULL
        )""",
        """CREATE TABLE memory (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            changed_at REAL NOT NULL,
            PRIMARY KEY (player, game, key)
        )""",
    ),
)
