"""The file's layout. `PRAGMA user_version` counts the migrations that it has had.

A released migration is never edited: add one, and a sample file under tests/store/samples/.
Salvage tells a row's table by its cells alone, so no two tables may have the same column types.
versions.py defines the functions that SQLite lacks, and works out the totals anew.
"""

# The tables of the newest format whose rows are a player's own, less the caches and `endings`.
PLAYERS_TABLES = ("results", "saves", "replays", "first_tries", "settings", "facts", "decks")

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
    (
        # `made_in` is the home that wrote a backup, and empty in a live store.
        "CREATE TABLE identity (store INTEGER NOT NULL, made_in TEXT NOT NULL)",
        "INSERT INTO identity VALUES (random(), '')",
        # Names that differ only in how their accents are composed become one player's.
        """CREATE TEMP TABLE twins AS SELECT * FROM (
            SELECT id AS twin, first_value(id) OVER (PARTITION BY folded(name) ORDER BY rowid) AS id
            FROM players) WHERE twin != id""",
        *(
            f"""UPDATE OR IGNORE {table} SET player = (SELECT id FROM twins WHERE twin = player)
            WHERE player IN (SELECT twin FROM twins)"""
            for table in ("results", "saves", "replays", "settings")
        ),
        "DELETE FROM settings WHERE player IN (SELECT twin FROM twins)",
        # An id holds only within one store. The random `uid` tells a player in any other.
        "ALTER TABLE players RENAME TO old_players",
        """CREATE TABLE players (
            id TEXT PRIMARY KEY,
            name TEXT NOT NULL,
            chosen_at REAL NOT NULL,
            uid INTEGER NOT NULL
        )""",
        """INSERT INTO players SELECT *, random() FROM old_players
        WHERE id NOT IN (SELECT twin FROM twins) ORDER BY rowid""",
        "DROP TABLE old_players",
        "ALTER TABLE first_tries RENAME TO old_first_tries",
        """CREATE TABLE first_tries (
            player TEXT NOT NULL,
            day TEXT NOT NULL,
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            run TEXT NOT NULL,
            PRIMARY KEY (player, day, game, variant, run)
        )""",
        """INSERT OR IGNORE INTO first_tries SELECT coalesce(id, player), day, game, variant, run
        FROM old_first_tries LEFT JOIN twins ON twin = player""",
        "DROP TABLE old_first_tries",
        """CREATE TABLE endings (
            run TEXT PRIMARY KEY,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            ended_at REAL NOT NULL,
            withdrawn INTEGER NOT NULL,
            trace BLOB NOT NULL
        )""",
        """INSERT OR IGNORE INTO endings
        SELECT run, coalesce(replays.player, results.player), results.game,
            coalesce(strftime('%s', results.played_at), 0), 0, coalesce(trace(record), x'')
        FROM results LEFT JOIN replays USING (run) ORDER BY run, seat""",
        """INSERT INTO endings SELECT run, player, game, played_at, 0, trace(record) FROM replays
        WHERE run NOT IN (SELECT run FROM endings)""",
        # A restore could make one daily game rank twice.
        """UPDATE results SET daily = '', mark = 'replay' WHERE id IN (SELECT id FROM (
            SELECT id, row_number() OVER (
                PARTITION BY player, daily, game, variant ORDER BY played_at, run) AS try
            FROM results WHERE daily != '') WHERE try > 1)""",
        # A table that was given up is lost. A player's own file may hold less than a whole game.
        """UPDATE results SET tallies = '{"won": 0}' WHERE mark = 'versus' AND tallies = '{}'""",
        """UPDATE results SET tallies = json_set(tallies, '$.unfinished', 1)
        WHERE CASE WHEN NOT json_valid(tallies) OR variant GLOB '*[/\\]*' THEN 0
            WHEN mark = 'gave up' THEN 1
            WHEN game = 'yahtzee' THEN json_extract(tallies, '$.cards') IS NULL
            WHEN variant LIKE '%drill=on%' THEN coalesce(
                json_extract(tallies, '$.decisions'), json_extract(tallies, '$.hands')) < 20
            WHEN game = 'blackjack' THEN
                variant LIKE '%duel%' AND json_extract(tallies, '$.hands') < 25
            WHEN game = 'acey-deucey' THEN
                variant NOT LIKE '%stakes%' AND json_extract(tallies, '$.rounds') < 20
            WHEN game = 'video-poker' THEN json_extract(tallies, '$.hands') < 40
            WHEN game = 'hangman' THEN json_extract(tallies, '$.words') < 5
            WHEN game = 'unscramble' THEN
                variant NOT LIKE '%clock=on%' AND json_extract(tallies, '$.words') < 10
            WHEN game = 'quiz' THEN json_extract(tallies, '$.asked') < CASE
                WHEN variant NOT LIKE '%count=%' THEN 10
                ELSE min(CAST(substr(variant, instr(variant, 'count=') + 6) AS INTEGER), 50) END
        END""",
        "ALTER TABLE results ADD COLUMN counts TEXT NOT NULL DEFAULT 'whole'",
        "UPDATE results SET counts = 'whole'",  # Salvage needs each row to have all its cells.
        "CREATE INDEX results_by_score ON results (game, variant, counts, score, player)",
        "DROP TABLE totals",
        """CREATE TABLE totals (
            game TEXT NOT NULL,
            variant TEXT NOT NULL,
            tally TEXT NOT NULL,
            player TEXT NOT NULL,
            counts TEXT NOT NULL,
            games INTEGER NOT NULL,
            sum REAL NOT NULL,
            most REAL NOT NULL,
            least REAL NOT NULL,
            PRIMARY KEY (game, variant, tally, player, counts)
        ) WITHOUT ROWID""",
        "CREATE INDEX results_by_seed ON results (seed)",
        """CREATE TABLE facts (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            key TEXT NOT NULL,
            id INTEGER NOT NULL,
            day INTEGER NOT NULL,
            counter INTEGER NOT NULL,
            withdraws INTEGER NOT NULL,
            value TEXT NOT NULL,
            PRIMARY KEY (player, game, key, id)
        ) WITHOUT ROWID""",
        """CREATE TEMP VIEW remembered AS SELECT coalesce(id, player) AS player, game, key, value,
            changed_at FROM memory LEFT JOIN twins ON twin = player WHERE json_valid(value)""",
        """INSERT OR IGNORE INTO facts SELECT player, game,
            CASE key WHEN 'campaign:skipped' THEN 'skipped:' || trim(value, '"') ELSE key END,
            content_id(key, value, changed_at),
            CASE WHEN key LIKE 'card/%' AND json_type(value, '$[1]') = 'integer'
                THEN json_extract(value, '$[1]') ELSE 0 END,
            0, 0, value
        FROM remembered WHERE key NOT LIKE 'deck/%' AND key NOT LIKE 'due/%'""",
        # What a key's `facts` come to on the days from `since` up to, but not including, `until`.
        """CREATE TABLE summaries (
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            key TEXT NOT NULL,
            value TEXT NOT NULL,
            facts INTEGER NOT NULL,
            since INTEGER NOT NULL,
            until INTEGER NOT NULL,
            due INTEGER NOT NULL,
            PRIMARY KEY (player, game, key)
        ) WITHOUT ROWID""",
        """INSERT INTO summaries SELECT player, game, key, 'null', count(*), 0, 0, 0 FROM facts
        GROUP BY player, game, key""",
        "CREATE INDEX summaries_by_since ON summaries (player, game, since)",
        "CREATE INDEX summaries_by_until ON summaries (player, game, until) WHERE until < 9999999",
        """CREATE TABLE decks (
            id INTEGER PRIMARY KEY,
            player TEXT NOT NULL,
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            listed INTEGER NOT NULL,
            stamp TEXT NOT NULL,
            copy TEXT NOT NULL,
            UNIQUE (player, game, name)
        )""",
        # A file's copy stood under `deck/PATH`, a line break and the name of its forward deck.
        """CREATE TEMP VIEW copies AS SELECT player, game, value,
            substr(key, instr(key, char(10)) + 1) AS name
            FROM remembered WHERE key LIKE 'deck/%' AND json_type(value, '$[1]') = 'array'""",
        """INSERT OR IGNORE INTO decks SELECT NULL, deck.player, deck.game, substr(key, 5), 0, '',
            coalesce(json_extract(copies.value, '$[1]'), 'null')
        FROM remembered AS deck LEFT JOIN copies ON (copies.player, copies.game, name)
            = (deck.player, deck.game, replace(substr(key, 5), ' reverse=on', ''))
        WHERE key LIKE 'due/%'""",
        """INSERT OR IGNORE INTO decks
        SELECT NULL, player, game, name, 0, '', json_extract(value, '$[1]') FROM copies
        WHERE (player, game, name) NOT IN (
            SELECT player, game, replace(name, ' reverse=on', '') FROM decks)""",
        # The keys of each `listed` deck, with their card's other keys and the day when it is due.
        """CREATE TABLE cards (
            deck INTEGER NOT NULL,
            key TEXT NOT NULL,
            others TEXT NOT NULL,
            due INTEGER NOT NULL,
            PRIMARY KEY (deck, key)
        ) WITHOUT ROWID""",
        "CREATE INDEX cards_by_day ON cards (deck, due) WHERE due > 0",
        "DROP VIEW copies",
        "DROP VIEW remembered",
        "DROP TABLE twins",
        "DROP TABLE memory",
    ),
)
