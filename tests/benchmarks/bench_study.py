"""A sitting must start quickly however large the deck, and the menu must not feel it at all."""

import tempfile
from contextlib import closing
from pathlib import Path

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


def measure():
    times, menus = {}, {}
    for rows in (SMALL, LARGE):
        with tempfile.TemporaryDirectory() as folder:
            home, path = Path(folder, "home"), Path(folder, "deck.csv")
            write_quiz(path, rows)
            store_ten_years(home, path, ANSWERS)
            words = (home, "quiz", path, "--study")
            player = open_arcade(*words)  # The first start also stores the copy of the deck.
            assert "To go" in player.text and len(player.state.items) > 100
            times[rows] = min(cpu_seconds(lambda w=words: open_arcade(*w)) for _ in range(3))
            menus[rows] = min(cpu_seconds(lambda h=home: open_arcade(h)) for _ in range(3))
            assert " due" in open_arcade(home).text
    yield at_most("study: start a sitting, 10,000 cards", times[SMALL], 1, "s")
    growth, detail = times[LARGE] / times[SMALL], f"{times[LARGE]:.3g} s"
    yield at_most("study: start, 10,000 to 100,000 cards", growth, 12, "times", detail)
    for rows, spent in menus.items():
        yield at_most(f"study: open the menu, {rows:,} cards", 1000 * spent, 20, "ms")
