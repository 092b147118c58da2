"""The screens that read scores, with 100,000 finished games of one variant."""

import random
from contextlib import closing

from arcade.catalog import find
from arcade.shell.score_table import ScoreTable
from arcade.shell.statistics import statistics
from arcade.store.database import data_folder
from arcade.store.scores import Result
from arcade.store.store import Store
from tests.benchmarks.figures import at_most, seconds
from tests.drivers.headless import Player


def measure():
    rng = random.Random(1)
    with closing(Store(data_folder(), print)) as store:
        for run in range(100_000):
            result = Result(
                str(run), "quiz", "standard", "Ada", rng.randrange(50_000), "2027", 1, "", ""
            )
            store.scores.record(result, {"hints": 2, f"missed:{rng.randrange(2000)}": 1})
        for what, work in {
            "statistics": lambda: statistics(store.scores, find("quiz"), "standard"),
            "top ten": lambda: ScoreTable(store.scores, "quiz", "standard"),
            "menu and scores screen": lambda: Player(data_folder()).press("s"),
        }.items():
            yield at_most(what, 1000 * min(seconds(work) for _ in range(3)), 100, "ms")
