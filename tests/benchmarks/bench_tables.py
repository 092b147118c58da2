"""Awkward files must cost time in step with their size, and too large ones hardly any."""

import tempfile
from contextlib import suppress
from pathlib import Path

from arcade.games.quiz.options import QuizOptions
from arcade.games.quiz.rules import RULES
from arcade.kit.errors import BadInput
from tests.benchmarks.figures import at_most, cpu_seconds

GROWING = {
    "carriage returns": (1_000_000, lambda count: "a,b" + "\r" * count + "c,d"),
    "similar codes": (
        50_000,
        lambda count: "".join(f"q{n},PART-NO-{n:06}\n" for n in range(count)),
    ),
}


def reading_seconds(path, text):
    """To read the file and deal from it, or to refuse it."""

    def read():
        with suppress(BadInput):
            RULES.first_state(QuizOptions({"file": str(path)}), 1)

    path.write_bytes(text.encode())
    return cpu_seconds(read)


def measure():
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "quiz.csv")
        reading_seconds(path, "a,b\n")  # Loads the reader.
        for name, (count, text) in GROWING.items():
            small, large = (reading_seconds(path, text(n)) for n in (count // 10, count))
            label = f"tables: {count:,} {name}, against a tenth of them"
            yield at_most(label, large / small, 15, "times", f"{large:.2f} s")
        tiny = reading_seconds(path, "a,b\n" * 5_000_000)
        yield at_most("tables: refusing 20 MB of tiny rows", tiny, 2, "s")
