"""Migrating, backing up and restoring ten years of games and answers."""

import time
import tracemalloc
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.games.quiz.study.scheduler import ANSWERS
from arcade.store.file.backup import back_up, restore
from tests.benchmarks.figures import at_most, seconds
from tests.benchmarks.history import store_answers
from tests.drivers.storage import locked, opened, released_file, saved

MANY, FEW = 100_000, 25_000  # games; there are a tenth as many cards, each answered 50 times


def peak(work):
    """In bytes, of Python's own objects."""
    tracemalloc.start()
    work()
    most = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return most


def timings(scores):
    with TemporaryDirectory() as name:
        old, new, file = (Path(name, part) for part in ("old", "new", "backup.db"))
        released_file(old, scores)
        started = time.perf_counter()
        with opened(old) as store:
            found = {"migrate": time.perf_counter() - started}
            store_answers(
                store, [f"card/word {n}\tWort {n}" for n in range(scores // 10)], 50, 3650
            )
            found["back up"] = seconds(lambda: back_up(store.database, file))
        with opened(new, lambda note: None) as store:
            found["restore"] = seconds(lambda: restore(store.database, file))
            found["restore again"] = seconds(lambda: restore(store.database, file))
            memory = peak(lambda: restore(store.database, file))
            assert store.scores.spread("quiz", "count=5").games == scores
            cards = store.memories.of("quiz")
            answer = partial(
                store.saves.put, saved("run", "quiz"), "{}", [ANSWERS.fact("word 5\tWort 5", 3)]
            )
            quick = {
                "read every card after a restore": (seconds(lambda: cards.read(ANSWERS)), 200),
                "save a move with an answer": (min(seconds(answer) for _ in range(3)), 10),
            }
            with locked(new):
                move = seconds(lambda: store.saves.put(saved("run"), "{}"))
        return found, memory, quick | {"the first move under a lock": (move, 150)}


def measure():
    (few, less, _), (many, more, quick) = timings(FEW), timings(MANY)
    for what, spent in many.items():
        yield at_most(f"{what}, {MANY:,} games and {5 * MANY:,} answers", spent, 5, "s")
        growth = spent / few[what] / (MANY / FEW)
        yield at_most(f"{what}, time a row against a quarter as many", growth, 1.5, "times")
    growth, detail = more / less / (MANY / FEW), f"{more / 1e6:.0f} MB"
    yield at_most("restore again, memory a row against the same", growth, 1.5, "times", detail)
    for what, (spent, limit) in quick.items():
        yield at_most(what, 1000 * spent, limit, "ms")
