"""How quick Yahtzee's advice and solver are, and how well its computer players score."""

import subprocess
import sys
import tempfile
from math import sqrt
from pathlib import Path
from statistics import mean, median

from arcade.games.yahtzee import solver
from arcade.games.yahtzee.scorecard import Scoring
from tests.benchmarks.figures import Figure, at_most, seconds
from tests.games.yahtzee.tables import played_by_computers

GAMES, GAMES_OF_OTHERS = 2000, 300
PERFECT_MEAN, DEVIATION = 254.59, 59.6

# In a new process, so that the solver's imports and the reading of its table count too.
# The second question is about another card, so that nothing of the first answer serves it.
ADVICE = """
import time
from arcade.games.yahtzee.scorecard import Box, Card, Scoring
for card in Card(Scoring.OFFICIAL), Card(Scoring.OFFICIAL).filled(Box.ONES, 3):
    started = time.perf_counter()
    from arcade.games.yahtzee.solver import Position, ranked
    ranked(Position(card, (1, 2, 3, 4, 6), 2))
    print(1000 * (time.perf_counter() - started))
"""


def python(*words):
    return subprocess.run([sys.executable, *words], capture_output=True, check=True).stdout


def mean_score(level, games):
    return mean(played_by_computers(seed, level).card.total for seed in range(games))


def measure():
    first, later = zip(*(map(float, python("-c", ADVICE).split()) for _ in range(9)), strict=True)
    yield at_most("first advice", median(first), 50, "ms", "median of 9 processes")
    yield at_most("advice on a new card", median(later), 50, "ms", "median of 9")

    with tempfile.TemporaryDirectory() as folder:
        shipped = [solver.path_of(rules) for rules in Scoring]
        took = seconds(lambda: python(shipped[0].with_name("build.py"), folder))
        yield at_most("rebuilding both tables", took, 60, "s")
        same = all(Path(folder, path.name).read_bytes() == path.read_bytes() for path in shipped)
        yield Figure("rebuilt tables", "the same" if same else "different", "as shipped", same)

    perfect = mean_score("perfect", GAMES)
    errors = abs(perfect - PERFECT_MEAN) / (DEVIATION / sqrt(GAMES))
    detail = f"{perfect:.2f} over {GAMES:,} games"
    yield at_most(
        f"perfect player's mean from {PERFECT_MEAN}", errors, 3, "standard errors", detail
    )

    easy, good = (mean_score(level, GAMES_OF_OTHERS) for level in ("easy", "good"))
    found = f"{easy:.0f} and {good:.0f} over {GAMES_OF_OTHERS} games"
    yield Figure("easy and good players' means", found, "rising to perfect", easy < good < perfect)
