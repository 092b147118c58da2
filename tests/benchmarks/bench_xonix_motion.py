"""How evenly a ball steps on the screen of the real program, while the marker runs to and fro."""

import itertools
import time
from statistics import mean

from arcade.games.xonix.field import distance
from tests.benchmarks.figures import at_least
from tests.benchmarks.watch import OURS, running

SECONDS = 10


def balls(screen):
    return [(x, y) for y in range(2, 22) for x in range(80) if screen.buffer[y][x].data == "O"]


def timed_output(game):
    """Each burst with the time when it came. Emulating it would take time, so that is left."""
    bursts, started, keys = [], time.perf_counter(), itertools.cycle(["a", " ", "d", " "])
    next_key = started
    while (now := time.perf_counter()) < started + SECONDS:
        if now >= next_key:
            game.press(next(keys))
            next_key += 0.43
        if data := game.receive(max(next_key - now, 0)):
            bursts.append((time.perf_counter(), data))
    return bursts


def gaps(mode, speed):
    flags = ("--mode", mode, "--speed", speed, "--seed", 1, "--new", "--ascii")
    with running(OURS, "xonix", *flags, size=(80, 25)) as game:
        game.wait_for("steer")
        ball, steps = game.until(lambda: balls(game.screen))[0], []
        for arrived, data in timed_output(game):
            game.show(data)
            near = [place for place in balls(game.screen) if distance(place, ball) <= 2]
            if near and ball not in near:
                ball = min(near, key=lambda place: distance(place, ball))
                steps.append(arrived)
    return [later - sooner for sooner, later in itertools.pairwise(steps[2:])]


def measure():
    for mode, speed in itertools.product(("classic", "arcade"), (1, 5, 9)):
        found = gaps(mode, speed)
        usual = mean(found)
        even = 100 * mean(abs(gap / usual - 1) <= 0.15 for gap in found)
        detail = f"{len(found)} gaps of {1000 * usual:.1f} ms"
        yield at_least(f"{mode}, speed {speed}", even, 95, "% within 15% of the mean", detail)
