"""Time and memory must grow in step with a quiz file, and the save not at all."""

import json
import random
import tempfile
import tracemalloc
from functools import partial
from itertools import islice, product
from pathlib import Path

from arcade.games.quiz.deck import Deck, Pair
from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.rules import RULES, deal
from arcade.kit.codec import encode
from tests.benchmarks.figures import at_most, cpu_seconds

SMALL, LARGE = 10_000, 100_000


def write_quiz(path, rows):
    """A spreadsheet's CSV: a header, accents, and a quoted list of meanings in every third row."""
    rng = random.Random(rows)

    def word():
        return "".join(rng.choices("aabcdeeéfghiiklmnooprrssttu", k=rng.randint(4, 10)))

    lines = [
        f'{word()},"{word()}, {word()}"' if row % 3 == 0 else f"{word()},{word()}"
        for row in range(rows)
    ]
    path.write_text("\n".join(["Word,Meaning", *lines]), encoding="utf-8")


def similar_codes():
    """Decks of 50,000 answers that are hard to tell apart, or to find wrong choices among."""
    count = range(50_000)
    letters = ["".join(code) for code in islice(product("abcdefghijklmnop", repeat=4), len(count))]
    yield [f"PART-{code}-X" for code in letters]
    yield [f"{code}-PART-7" for code in letters]
    yield [f"SERIAL-{n:05}" for n in count]
    yield ["the same" if n else "another" for n in count]


def slowest_deal():
    decks = (Deck("", [Pair(f"part {n}", [a]) for n, a in enumerate(c)]) for c in similar_codes())
    return max(
        cpu_seconds(partial(deal, deck, 1, 500, choices=choices))
        for deck in decks
        for choices in (False, True)
    )


def peak_megabytes(work):
    tracemalloc.start()
    try:
        work()
        return tracemalloc.get_traced_memory()[1] / 1e6
    finally:
        tracemalloc.stop()


def measure():
    times, peaks = {}, {}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "quiz.csv")
        start = partial(RULES.start, QuizOptions({"file": str(path)}), 1)
        for rows in (SMALL, LARGE):
            write_quiz(path, rows)
            times[rows] = min(cpu_seconds(start) for _ in range(3))
            peaks[rows] = peak_megabytes(start)
        saved = len(json.dumps(encode(start())))
    yield at_most("quiz: read 100,000 rows and deal", times[LARGE], 5, "s")
    for name, found, unit in (("time", times, "s"), ("peak memory", peaks, "MB")):
        detail = f"{found[SMALL]:.3g} {unit} to {found[LARGE]:.3g} {unit}"
        growth = found[LARGE] / found[SMALL]
        yield at_most(f"quiz: {name}, 10,000 to 100,000 rows", growth, 14, "times", detail)
    yield at_most("quiz: deal 500 of 50,000 similar codes", slowest_deal(), 5, "s")
    yield at_most("quiz: saved state, 100,000 rows", saved / 1000, 10, "kB")
