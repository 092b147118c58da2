"""Start-up, memory and idle cost, beside the peer."""

import time
from statistics import median

from arcade.catalog import GAMES
from tests.benchmarks.figures import at_most, seconds
from tests.benchmarks.watch import OURS, PEER, cost, drain, pacman, running

# Enough to get on in any game.
KEYS = ["enter", "enter", "s", "n", "r", "e", "down", "enter", "a", "left"]


def time_to_menu(command, last_words):
    started, data = time.perf_counter(), b""
    with running(command) as program:
        while last_words not in data:
            data += program.receive(5)
        return time.perf_counter() - started


def time_to_leave(name):
    with running(OURS, name) as game:
        game.wait_for("Esc")
        game.hang_up()
        return seconds(game.process.wait)


def measure():
    runs = [(time_to_menu(OURS, b"quit"), time_to_menu(PEER, b"Theme:")) for _ in range(61)]
    ours, peer = (1000 * median(times) for times in zip(*runs, strict=True))
    detail = f"{ours:.0f} ms against {peer:.0f}"
    yield at_most("start to a drawn menu", ours / peer, 1.1, "times the peer", detail)

    peer = pacman().peak_mb
    for entry in GAMES:
        with running(OURS, entry.name) as game:
            game.wait_for("Esc")
            peak = cost(game, 15, ["enter", "r", "tab", "y", *KEYS * 20]).peak_mb
        detail = f"{peak:.1f} MB against {peer:.1f}"
        yield at_most(f"peak memory in {entry.name}", peak / peer, 1.5, "times the peer", detail)

    with running(OURS, "xonix", "--new") as game:
        game.wait_for("help")
        game.press("left")
        drain(game, 4)  # When it is given up below, this is the replay.

    for what, words, keys in (
        ("an idle menu", [], []),
        ("a paused game", ["xonix", "--new"], ["left", "esc"]),
        ("a paused replay", ["replay", "xonix"], ["space"]),
    ):
        with running(OURS, *words) as program:
            program.wait_for("help")
            program.press(*keys)
            drain(program, 1)
            yield at_most(what, cost(program, 5).wakeups, 0, "wake-ups in 5 s")

    worst = max(time_to_leave(entry.name) for entry in GAMES)
    yield at_most("a closed terminal to saved and gone, worst game", 1000 * worst, 2000, "ms")
