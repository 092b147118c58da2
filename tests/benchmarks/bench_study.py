"""A sitting must start quickly however large the deck, and the menu must not feel it at all."""

import gc
import tempfile
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import mean

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.own_file import own_deck
from arcade.games.quiz.study.scheduler import keys_of
from arcade.store.store import Store
from tests.benchmarks.bench_quiz import LARGE, SMALL, write_quiz
from tests.benchmarks.figures import at_most, cpu_seconds
from tests.benchmarks.history import store_answers
from tests.drivers.headless import Player

ANSWERS = 500_000


def store_ten_years(home, path, answers):
    pairs = own_deck(QuizOptions({"file": str(path)})).pairs
    with closing(Store(home, print)) as store:
        store_answers(store, [keys_of(pair)[0] for pair in pairs], answers // len(pairs), 3650)


def open_arcade(home, *words):
    """From opening the store to the first picture."""
    player = Player(home, *words)
    player.store.close()
    return player


def begin_study(folder, rows):
    """The words that start a sitting, after a first one, which stores the copy of the deck."""
    home, path = Path(folder, f"home-{rows}"), Path(folder, f"deck-{rows}.csv")
    write_quiz(path, rows)
    store_ten_years(home, path, ANSWERS)
    player = open_arcade(*(words := (home, "quiz", path, "--study")))
    assert "To go" in player.text and len(player.state.items) > 100
    assert " due" in open_arcade(home).text
    return words


def one_start(*words):
    gc.collect()  # A real start has no earlier one to clear away.
    return cpu_seconds(partial(open_arcade, *words))


def measure():
    with tempfile.TemporaryDirectory() as folder:
        small, large = begin_study(folder, SMALL), begin_study(folder, LARGE)
        # A short run can miss the machine's noise and a long one cannot, so the best of each would
        # overstate the growth. Both sizes take turns instead, for about as long.
        rounds = [
            (mean(one_start(*small) for _ in range(LARGE // SMALL)), one_start(*large))
            for _ in range(3)
        ]
        menus = {
            rows: min(cpu_seconds(partial(open_arcade, home)) for _ in range(5))
            for rows, home in ((SMALL, small[0]), (LARGE, large[0]))
        }
    short, long = map(mean, zip(*rounds, strict=True))
    yield at_most("study: start a sitting, 10,000 cards", short, 1, "s")
    growth, detail = long / short, f"{long:.3g} s"
    yield at_most("study: start, 10,000 to 100,000 cards", growth, 12, "times", detail)
    for rows, spent in menus.items():
        yield at_most(f"study: open the menu, {rows:,} cards", 1000 * spent, 20, "ms")
