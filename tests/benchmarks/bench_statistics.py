"""The screens that read scores, with 100,000 finished games of one variant."""

import json
import random
from pathlib import Path

from arcade.catalog import find
from arcade.shell.score_table import ScoreTable
from arcade.shell.statistics import statistics
from arcade.store.file.place import data_folder
from tests.benchmarks.figures import at_most, cpu_seconds
from tests.drivers.headless import Player
from tests.drivers.storage import WHEN, change, connected, opened, released_file

GAMES = 100_000


def add_patience(home):
    """With streaks to work out, and a tenth each of coached games and of chosen seeds."""
    rng, marks = random.Random(1), ["coached", "seed", *[""] * 8]
    rows = (
        (n, rng.randrange(1000), WHEN, rng.randrange(GAMES), rng.choice(marks), json.dumps(tallies))
        for n in range(GAMES)
        for tallies in [{"won": rng.randrange(2), "cards home": 9, "moves": 80, "moves kept": 70}]
    )
    with connected(home) as database, database:
        database.execute("BEGIN")
        cells = "NULL, ?, 'klondike', 'standard', 'Ada', ?, ?, ?, '', ?, ?"
        database.executemany(f"INSERT INTO results VALUES ({cells})", rows)


def measure():
    released_file(home := Path(data_folder()), GAMES)
    add_patience(home)
    with opened(home) as store:
        change(
            home,
            """INSERT INTO totals SELECT game, variant, 'missed:' || id, player, counts,
            50, 50, 1, 1 FROM results WHERE variant = 'count=5' LIMIT 2000""",
        )
        own = store.scores.of(store.players.current.id)
        for what, work in {
            "statistics": lambda: statistics(own, find("quiz"), "count=5"),
            "statistics with streaks": lambda: statistics(own, find("klondike"), "standard"),
            "top ten": lambda: ScoreTable(store, "quiz", "count=5"),
            "menu and scores screen": lambda: Player(home).press("s"),
        }.items():
            yield at_most(what, 1000 * min(cpu_seconds(work) for _ in range(3)), 100, "ms")
