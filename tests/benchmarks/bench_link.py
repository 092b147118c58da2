"""Xonix over a slow link with a large buffer, and on a terminal that has stopped reading."""

import signal
import time
from statistics import median, quantiles

from tests.benchmarks.figures import at_least, at_most, seconds
from tests.drivers.pseudo_terminal import Program

RATE = 2000  # bytes a second
SETTLING, MEASURED = 8, 12  # seconds


def over_a_slow_link():
    """How late the picture is, sampled evenly; frames a second; and how often it paused."""
    lags, in_transit, shown = [], b"", b""
    with Program("xonix", "--seed", 1, "--new") as game:
        game.answer_queries()
        started = last = time.monotonic()
        while (now := time.monotonic()) < started + SETTLING + MEASURED:
            in_transit += game.receive(0.01)
            count, last = round((now - last) * RATE), now
            arrived, in_transit = in_transit[:count], in_transit[count:]
            game.show(arrived)
            if now > started + SETTLING:
                lags.append(len(in_transit) / RATE)
                shown += arrived
        return lags, shown.count(b"\x1b[5n") / MEASURED, game.sent.count(b"Resume")


def time_to_leave(end):
    with Program("xonix", "--new") as game:
        game.answer_queries()
        game.wait_for("steer")
        game.stop_output()
        end(game)
        return seconds(game.process.wait)


def measure():
    lags, frames, pauses = over_a_slow_link()
    usual = quantiles(lags, n=20)[-1]
    yield at_most("lag at 2 kB/s, 19 times of 20", usual, 0.75, "s", f"median {median(lags):.2f}")
    # After frames are left out, ncurses may take a ball's row for one that has scrolled.
    yield at_most("lag at 2 kB/s, the worst", max(lags), 1.25, "s")
    yield at_least("frames at 2 kB/s", frames, 2, "a second")
    yield at_most("pauses at 2 kB/s", pauses, 0, "")
    ends = [
        lambda game: game.press("ctrl-c"),
        lambda game: game.process.terminate(),
        lambda game: game.process.send_signal(signal.SIGHUP),
    ]
    yield at_most("leaving a terminal that takes nothing", max(map(time_to_leave, ends)), 2, "s")
