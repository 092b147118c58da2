"""The campaign's busiest levels in the real program: CPU, output, and the slowest ticks."""

import json
from pathlib import Path
from statistics import median, quantiles

from arcade.store.file.place import data_folder
from tests.benchmarks.bench_xonix import STAGED
from tests.benchmarks.figures import at_most
from tests.benchmarks.watch import cost, pacman, running

BUSIEST = (14, 18, 23, 24)  # the most currents, the longest boss, and the most in the dark


def played_for(seconds, level):
    with running(STAGED, level, "xonix", "--level", level, "--new") as game:
        game.wait_for(f"{level}. ")
        spent = cost(game, seconds)
        game.press("ctrl-c")
        game.exit_code()
    return spent, json.loads(Path(data_folder(), "ticks.json").read_text())


def measure():
    for level in BUSIEST:
        # In turns, because a shared machine's speed drifts.
        rounds = [(*played_for(6, level), pacman(3).cpu) for _ in range(3)]
        costs, ticks, peers = zip(*rounds, strict=True)
        ours, peer = median(each.cpu for each in costs), median(peers)
        detail = f"{ours:.2%} of a core against {peer:.2%}"
        yield at_most(f"CPU, level {level}", ours / peer, 1, "times pacman", detail)
        yield at_most(f"output, level {level}", max(c.output for c in costs) / 1000, 25, "kB/s")
        slow = 1000 * quantiles([tick for run in ticks for tick in run], n=100)[-1]
        yield at_most(
            f"slowest 1% of ticks, level {level}", slow / 50, 0.25, "steps", f"{slow:.1f} ms"
        )
