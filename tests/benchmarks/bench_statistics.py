"""The screens that read scores, with 100,000 finished games of one variant."""

from arcade.catalog import find
from arcade.shell.score_table import ScoreTable
from arcade.shell.statistics import statistics
from arcade.store.file.place import data_folder
from tests.benchmarks.figures import at_most, seconds
from tests.drivers.headless import Player
from tests.drivers.storage import change, opened, released_file


def measure():
    released_file(home := data_folder(), 100_000)
    change(
        home,
        """INSERT INTO totals SELECT game, variant, 'missed:' || id, 50, 50, 1
        FROM results WHERE variant = 'count=5' LIMIT 2000""",
    )
    with opened(home) as store:
        own = store.scores.of(store.players.current.id)
        for what, work in {
            "statistics": lambda: statistics(own, find("quiz"), "count=5"),
            "top ten": lambda: ScoreTable(store, "quiz", "count=5"),
            "menu and scores screen": lambda: Player(home).press("s"),
        }.items():
            yield at_most(what, 1000 * min(seconds(work) for _ in range(3)), 100, "ms")
