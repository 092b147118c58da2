"""Xonix in the real program: CPU, output, latency, pace, and the slowest ticks of a big field."""

import json
import sys
import time
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from arcade.store.file.place import data_folder
from arcade.store.store import Store
from tests.benchmarks.figures import at_most
from tests.benchmarks.watch import OURS, cost, drain, pacman, running
from tests.drivers.pseudo_terminal import ROOT
from tests.drivers.storage import newest_save

STAGED = ["env", f"PYTHONPATH={ROOT}", sys.executable, Path(__file__).with_name("staged_xonix.py")]
_ESC = "\x1b"  # Pressed by name, the driver would sleep between two of them, on our clock.


def saved_clock():
    with closing(Store(data_folder(), print)) as store:
        return json.loads(store.saves.snapshot(newest_save(store, "xonix").run))["state"]["clock"]


def pace_error(held):
    with running(OURS, "xonix", "--new") as game:
        game.wait_for("steer")
        started = time.perf_counter()
        game.press("left")
        while time.perf_counter() < started + 25:
            drain(game, 1 / 30)
            game.press("left" if held else "")
        elapsed = time.perf_counter() - started
        game.press("ctrl-c")
        game.exit_code()
    return 100 * abs(saved_clock() / 100 / (20 * elapsed) - 1)


def time_until(game, key, shown):
    """From a key to the output that makes `shown` true."""
    started = arrived = time.perf_counter()
    game.press(key)
    while not shown():
        data = game.receive(1)
        arrived = time.perf_counter()
        game.show(data)
    return 1000 * (arrived - started)


def latencies():
    turns, escapes = [], []
    with running(OURS, "xonix", "--new", "--ascii", size=(80, 25)) as game:
        game.wait_for("steer")

        def column():
            return next((x for x in range(80) if game.screen.buffer[1][x].data == "@"), None)

        game.press("left")
        for trial in range(24):
            game.show(drain(game, 0.2))
            game.press("space")
            game.show(drain(game, 0.1 + trial * 0.0021))
            key, sign = [("right", 1), ("left", -1)][trial % 2]
            seen = [column()]

            def turned(seen=seen, sign=sign):
                seen.append(column() or seen[-1])
                return (seen[-1] - seen[-2]) * sign > 0

            turns.append(time_until(game, key, turned))
        for _ in range(12):
            escapes.append(time_until(game, _ESC, lambda: "Paused" in game.text))
            time_until(game, _ESC, lambda: "Paused" not in game.text)
    return turns, escapes


def beside_pacman(level, *flags):
    """In turns of five seconds, because a shared machine's speed drifts."""
    rounds = []
    for seed in range(5):
        with running(STAGED, level, "xonix", "--seed", seed, "--new", *flags) as game:
            game.wait_for(f"(?s)Level {level} .*help")  # the first picture, down to its footer
            ours = cost(game, 5)
        rounds.append((ours.cpu, pacman(5).cpu, ours.output))
    ours, peer, output = map(median, zip(*rounds, strict=True))
    return ours / peer, f"{ours:.2%} of a core against {peer:.2%}", output


def measure():
    ratio, detail, output = beside_pacman(1)
    yield at_most("CPU, level 1", ratio, 0.75, "times pacman", detail)
    yield at_most("output, level 1", output / 1000, 10, "kB/s")
    ratio, detail, _ = beside_pacman(10, "--mode", "arcade")
    yield at_most("CPU, arcade level 10", ratio, 1, "times pacman", detail)

    with running(STAGED, 10, "xonix", "--mode", "arcade", "--size", "fit", size=(250, 70)) as game:
        while b"Level" not in game.receive(60):
            pass
        drain(game, 40)
        game.press("ctrl-c")
        game.exit_code()
    ticks = json.loads(Path(data_folder(), "ticks.json").read_text())
    slow = 1000 * quantiles(ticks, n=100)[-1]
    detail = f"{slow:.1f} ms; median {1000 * median(ticks):.1f} ms of {len(ticks)} ticks"
    yield at_most("slowest 1% of ticks, 250x70, arcade level 10", slow / 50, 0.25, "steps", detail)

    turns, escapes = latencies()
    detail = f"median {median(turns):.0f} ms, worst {max(turns):.0f} ms"
    yield at_most(
        "a key to the first step on the screen, 9 of 10",
        quantiles(turns, n=10)[-1],
        50,
        "ms",
        detail,
    )
    yield at_most("Esc to the screen, worst", max(escapes), 50, "ms")
    yield at_most("pace error over 25 s", pace_error(held=False), 1, "%")
    yield at_most("pace error over 25 s, a key held", pace_error(held=True), 1, "%")
