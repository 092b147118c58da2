"""Dealing the word games, and reading a player's list."""

import tracemalloc
from itertools import islice, product
from statistics import median

from arcade.catalog import find
from tests.benchmarks.figures import at_most, seconds
from tests.tables.reading import parse_words


def _start_time(name):
    entry = find(name)
    options, rules = entry.about().options(), entry.code().rules
    return median(seconds(lambda seed=seed: rules.start(options, seed)) for seed in range(15))


def _reading(rows):
    words = islice(product("abcdefghié", repeat=6), rows)
    text = "".join(f"{''.join(word)},a meaning\n" for word in words)
    time = min(seconds(lambda: parse_words(text, 3)) for _ in range(3))
    tracemalloc.start()
    parse_words(text, 3)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return time, peak


def measure():
    for name in ("hangman", "unscramble"):
        yield at_most(f"Dealing a game of {name}", 1000 * _start_time(name), 30, "ms")
    (small_time, small_peak), (time, peak) = _reading(10_000), _reading(100_000)
    growth = "Word list, 100,000 rows against 10,000"
    yield at_most(f"{growth}: time", time / small_time, 15, "times", f"{time:.2f} s")
    yield at_most(f"{growth}: memory", peak / small_peak, 15, "times", f"{peak / 1e6:.0f} MB")
