"""Keys and memory in the real program, while the coach works on a deal that it cannot decide."""

import re
import time
from pathlib import Path
from statistics import median

from tests.benchmarks.figures import at_most
from tests.drivers.pseudo_terminal import Program

HARD_DEAL = ("klondike", "--draw", 3, "--deals", "any", "--seed", 8)


def megabytes(game, name):
    status = Path(f"/proc/{game.process.pid}/status").read_text()
    return int(re.search(rf"{name}:\s*(\d+)", status)[1]) / 1024


def delay_of_a_key(game):
    while game.read(0.05):
        pass
    started = time.perf_counter()
    game.press("right")
    data = game.receive(5)
    delay = time.perf_counter() - started
    game.show(data)
    return 1000 * delay


def measure():
    with Program(*HARD_DEAL) as game:
        game.wait_for("Esc pause")
        before, delays = megabytes(game, "VmRSS"), []
        game.press("tab")
        game.wait_for("thinking")
        while "thinking" in game.text:
            delays.append(delay_of_a_key(game))
        game.wait_for("don't know")
        detail = f"median {median(delays):.0f} ms, {len(delays)} keys"
        yield at_most("a key while the solver works, worst", max(delays), 50, "ms", detail)
        yield at_most("peak memory", megabytes(game, "VmHWM"), 200, "MB")
        yield at_most("memory not given back", megabytes(game, "VmRSS") - before, 15, "MB")
