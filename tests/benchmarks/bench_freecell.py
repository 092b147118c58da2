"""The FreeCell solver beside Debian's `freecell-solver-bin`, in processor time."""

import os
import shutil
import subprocess
import time
from statistics import median, quantiles

from arcade.families.patience.search import Budget, search
from arcade.games.freecell.rules import deal
from arcade.games.freecell.solver import FreeCellPuzzle
from tests.benchmarks.figures import Figure, at_least, at_most

DEALS = 1000
PEER = "freecell-solver-range-parallel-solve"


def solved(number):
    started = time.process_time()
    verdict = search(FreeCellPuzzle(deal(number)), Budget()).verdict
    return verdict, time.process_time() - started


def peer_mean():
    command = [PEER, "1", str(DEALS), str(DEALS), "-l", "lg"]
    _, _, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    return (usage.ru_utime + usage.ru_stime) / DEALS


def measure():
    verdicts, times = zip(*map(solved, range(1, DEALS + 1)), strict=True)
    yield at_least("deals 1 to 1,000 won", verdicts.count("winnable") / DEALS * 100, 100, "%")
    yield at_most("the slowest", max(times), 10, "s")
    yield at_most("the 99th percentile", quantiles(times, n=100)[-1], 1, "s")
    if shutil.which(PEER):
        ours, theirs = median(times), median(peer_mean() for _ in range(3))
        detail = f"{ours * 1000:.1f} ms against {theirs * 1000:.2f} ms"
        yield at_most("our median to the peer's mean", ours / theirs, 60, "×", detail)
    else:
        yield Figure("the peer", "missing", "install freecell-solver-bin", False)
    verdict, seconds = solved(11982)
    is_met = verdict == "impossible" and seconds <= 10
    yield Figure("deal 11982", f"{verdict} in {seconds:.1f} s", "impossible within 10 s", is_met)
