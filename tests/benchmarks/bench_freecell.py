"""The FreeCell solver beside Debian's `freecell-solver-bin`, in processor time.

`python -m tests.benchmarks.bench_freecell` runs all the classic deals, and lists the slowest.
"""

import os
import shutil
import subprocess
import time
from functools import reduce
from statistics import median, quantiles
from typing import NamedTuple

from arcade.families.patience.oracle import plan
from arcade.families.patience.rules import Table, apply
from arcade.families.patience.search import Budget, search
from arcade.games.freecell.rules import IMPOSSIBLE, deal
from arcade.games.freecell.solver import FreeCellPuzzle
from tests.benchmarks.figures import Figure, at_most, peak_megabytes
from tests.drivers.pseudo_terminal import ARCADE

DEALS, CLASSIC_DEALS = 1000, 32_000
SLOWEST = (
    *(19975, 7107, 14212, 11134, 11982, 9718, 11854, 21491, 28920, 26693),
    *(12795, 24341, 24081, 26194, 6182, 9617, 29068, 21224, 26576, 29596),
)
PEER = "freecell-solver-range-parallel-solve"


class Run(NamedTuple):
    seconds: float
    number: int
    is_right: bool  # won through the real rules, or proved lost if it is known to be


def solved(number):
    position, started = deal(number), time.process_time()
    verdict, hops = search(FreeCellPuzzle(position), Budget())
    seconds = time.process_time() - started
    table = reduce(apply, plan(position, hops, auto=False).values(), Table(position))
    is_right = verdict == "impossible" if number in IMPOSSIBLE else table.position.is_won
    return Run(seconds, number, is_right)


def peer_mean():
    command = [PEER, "1", str(DEALS), str(DEALS), "-l", "lg"]
    _, _, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    return (usage.ru_utime + usage.ru_stime) / DEALS


def judge(name, runs):
    wrong = [run.number for run in runs if not run.is_right]
    yield Figure(f"{name}, not decided rightly", str(wrong or "none"), "none", not wrong)
    seconds, number, _ = max(runs)
    yield at_most("the slowest of them", seconds, 10, "s", f"deal {number}")
    peak = peak_megabytes([*ARCADE, "advise", "freecell", str(number), "--seconds", "600"])
    yield at_most("its memory, as a command", peak, 200, "MB")


def measure():
    runs = [*map(solved, range(1, DEALS + 1))]
    times = [run.seconds for run in runs]
    if shutil.which(PEER):
        ours, theirs = median(times), median(peer_mean() for _ in range(3))
        detail = f"{ours * 1000:.1f} ms against {theirs * 1000:.2f} ms"
        yield at_most("our median to the peer's mean", ours / theirs, 60, "×", detail)
    else:
        yield Figure("the peer", "missing", "install freecell-solver-bin", False)
    yield at_most("the 99th percentile", quantiles(times, n=100)[-1], 1, "s")
    runs += map(solved, (1941, *SLOWEST))
    yield from judge("1 to 1,000, 1941 and the twenty slowest", runs)


if __name__ == "__main__":
    runs = sorted(map(solved, range(1, CLASSIC_DEALS + 1)), reverse=True)
    print(*judge("the classic deals", runs), *runs[: len(SLOWEST)], sep="\n")
