"""Taps and holds, sent in real time to the real program, against the moves in its saved game."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

from arcade.games.xonix.field import DOWN, LEFT, RIGHT, UP
from arcade.games.xonix.rules import RULES
from arcade.games.xonix.rules.state import Nudge, Steer
from arcade.play import snapshot
from arcade.store.file.place import data_folder
from arcade.store.store import Store
from tests.benchmarks.figures import at_most
from tests.benchmarks.watch import OURS, drain, running
from tests.drivers.storage import newest_save
from tests.engine.test_taps import Gesture, timeline

GAMES, INPUTS = 5, 200  # side by side, to save time
MOVES = {
    "left": Steer(LEFT),
    "right": Steer(RIGHT),
    "shift-down": Nudge(DOWN),
    "shift-up": Nudge(UP),
}


def gesture(rng, key, is_held):
    """A third of the rests are as short as steady tapping makes them."""
    rest = rng.choice([1 / 7, rng.uniform(1 / 7, 0.3), rng.uniform(0.3, 0.8)])
    return Gesture(
        key, rest, is_held * rng.randint(2, 12), rng.uniform(0.25, 0.66), rng.uniform(11, 40)
    )


def along_the_border(rng):
    """A quarter are holds, and every tenth ends a double tap. Nothing can end a life there."""
    key = "left"
    for _ in range(INPUTS // 10):
        for _ in range(8):
            key = rng.choices(["left", "right"], [3, 1])[0]
            yield gesture(rng, key, rng.random() < 0.3)
        key = "right" if key == "left" else "left"
        yield from (gesture(rng, key, False), Gesture(key, rng.uniform(0.08, 0.1)))


def to_the_shore(rng):
    """And back. A repeat that was taken for a press would set sail."""
    for _ in range(INPUTS // 2):
        yield from (gesture(rng, "shift-down", True), gesture(rng, "shift-up", False))


def send(game, seed):
    """Return the presses that were meant, and how late the latest key was sent."""
    gestures = along_the_border if seed else to_the_shore
    sent, presses = timeline(gestures(random.Random(seed)))
    started, lateness = time.perf_counter(), 0
    for when, key in sent:
        drain(game, started + when - time.perf_counter())
        game.press(key)
        late = time.perf_counter() - started - when
        started, lateness = started + late, max(lateness, late)  # No rest is cut short.
    drain(game, 0.3)
    game.press("ctrl-c")
    game.exit_code()
    return [MOVES[key] for _, key in presses], lateness


def steered(seed):
    with closing(Store(data_folder(), print)) as store:
        saved = newest_save(store, "xonix", f"seed={seed}")
        _, record = snapshot.read(RULES, store.saves.snapshot(saved.run))
    return [move for move in record.moves if isinstance(move, Steer | Nudge)]


def missing(meant, made):
    """A harmless first repeat is taken for a press, so `made` may have more, between the others."""
    common = [0] * (len(made) + 1)
    for move in meant:
        above = common[:]
        for n, other in enumerate(made):
            common[n + 1] = above[n] + 1 if move == other else max(common[n], above[n + 1])
    return len(meant) - common[-1]


def measure():
    with ExitStack() as stack, ThreadPoolExecutor(GAMES) as pool:
        games = []
        for seed in range(GAMES):
            games.append(stack.enter_context(running(OURS, "xonix", "--seed", seed)))
            games[-1].wait_for("steer")
        results = [*pool.map(send, games, range(GAMES))]
    lost = extra = 0
    for seed, (meant, _) in enumerate(results):
        made = steered(seed)
        lost += missing(meant, made)
        extra += max(made.count(Nudge(DOWN)) - meant.count(Nudge(DOWN)), 0)
    late = f"sent up to {1000 * max(lateness for _, lateness in results):.0f} ms late"
    yield at_most("presses lost", lost, 0, f"of {GAMES * INPUTS:,} inputs", late)
    yield at_most("held keys that set sail", extra, 0, f"of {INPUTS // 2} at the shore")
