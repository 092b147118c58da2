"""Migrating, backing up and restoring many results; and a large memory."""

import time
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from arcade.store.backup import back_up, restore
from tests.benchmarks.figures import at_most, seconds
from tests.drivers.storage import locked, opened, released_file, saved

MANY, FEW = 100_000, 25_000


def timings(scores):
    with TemporaryDirectory() as name:
        old, new, file = (Path(name, part) for part in ("old", "new", "backup.db"))
        released_file(old, scores)
        started = time.perf_counter()
        with opened(old) as store:
            found = {"migrate": time.perf_counter() - started}
            found["back up"] = seconds(lambda: back_up(store.database, file))
        with opened(new, lambda note: None) as store:
            found["restore"] = seconds(lambda: restore(store.database, file))
            assert store.scores.spread("quiz", "count=5").games == scores
            with locked(new):
                move = seconds(lambda: store.saves.put(saved("run"), "{}"))
        return found, move


def measure():
    (few, _), (many, move) = timings(FEW), timings(MANY)
    for what, spent in many.items():
        yield at_most(f"{what} {MANY:,} results", spent, 5, "s")
        growth = spent / few[what] / (MANY / FEW)
        yield at_most(f"{what}, time a row against {FEW:,} results", growth, 1.5, "times")
    yield at_most(f"the first move under a lock, {MANY:,} results", 1000 * move, 150, "ms")
    with TemporaryDirectory() as name, opened(Path(name)) as store:
        store.memory.write("quiz", {f"{n % 1000}/{n}": [n, 2.5] for n in range(MANY)})
        read = seconds(lambda: store.memory.read("quiz", "500/"))
        save = partial(store.saves.put, saved("run", "quiz"), "{}", {"500/500": [1, 2]})
        write = min(seconds(save) for _ in range(3))
        yield at_most(f"read 100 of {MANY:,} keys of memory", 1000 * read, 10, "ms")
        yield at_most("save a move that changes one of them", 1000 * write, 10, "ms")
