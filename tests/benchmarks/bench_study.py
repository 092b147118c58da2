"""A sitting must start quickly however large the deck, and the menu must not feel it at all."""

import random
import tempfile
from contextlib import closing
from pathlib import Path

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.own_file import own_deck
from arcade.games.quiz.study.progress import Grade, keys_of
from arcade.games.quiz.study.scheduler import schedule
from arcade.play import due
from arcade.store.store import Store
from tests.benchmarks.bench_quiz import LARGE, SMALL, write_quiz
from tests.benchmarks.figures import at_most, cpu_seconds
from tests.drivers.headless import Player


def history(rng):
    """The progress of a card that was begun in the last year, and asked whenever it was due."""
    progress, day = None, due.today() - rng.randint(1, 365)
    while day < due.today():
        progress = schedule(progress, Grade.GOOD if rng.random() < 0.9 else Grade.AGAIN, day)
        day = progress.due
    return progress


def store_a_year(home, path):
    """Every card of the file gets one of 2,000 histories."""
    rng = random.Random(1)
    histories = [history(rng) for _ in range(2000)]
    pairs = own_deck(QuizOptions({"file": str(path)})).pairs
    with closing(Store(home, print)) as store:
        store.memory.write("quiz", {keys_of(pair)[0]: rng.choice(histories) for pair in pairs})


def open_arcade(home, *words):
    """From opening the store to the first picture."""
    player = Player(home, *words)
    player.store.close()
    return player


def measure():
    times = {}
    for rows in (SMALL, LARGE):
        with tempfile.TemporaryDirectory() as folder:
            home, path = Path(folder, "home"), Path(folder, "deck.csv")
            write_quiz(path, rows)
            store_a_year(home, path)
            words = (home, "quiz", path, "--study")
            player = open_arcade(*words)  # The first start also stores the copy of the deck.
            assert "Review" in player.text and len(player.state.items) > 100
            times[rows] = min(cpu_seconds(lambda w=words: open_arcade(*w)) for _ in range(3))
            menu = min(cpu_seconds(lambda h=home: open_arcade(h)) for _ in range(3))
            assert " due" in open_arcade(home).text
    yield at_most("study: start a sitting, 10,000 cards", times[SMALL], 1, "s")
    growth, detail = times[LARGE] / times[SMALL], f"{times[LARGE]:.3g} s"
    yield at_most("study: start, 10,000 to 100,000 cards", growth, 12, "times", detail)
    yield at_most("study: open the menu, 100,000 cards", 1000 * menu, 20, "ms")
