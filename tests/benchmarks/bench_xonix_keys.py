"""Taps and holds, sent in real time to the real program, against the moves in its saved game."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from difflib import SequenceMatcher

from arcade.games.xonix.field import LEFT, RIGHT
from arcade.games.xonix.rules import RULES
from arcade.games.xonix.rules.state import Steer
from arcade.play import snapshot
from arcade.store.file.files import data_folder
from arcade.store.store import Store
from tests.benchmarks.figures import at_most
from tests.benchmarks.watch import OURS, drain, running
from tests.drivers.storage import newest_save
from tests.engine.test_taps import Gesture, timeline

GAMES, INPUTS = 5, 200  # side by side, to save time
WAYS = {"left": LEFT, "right": RIGHT}  # Along the top border nothing can end a life.


def gestures(rng):
    """A quarter are holds, and a third of the rests are as short as fingers can make them."""
    for _ in range(INPUTS):
        key = rng.choices([*WAYS], [3, 1])[0]
        rest = rng.choice([1 / 7, rng.uniform(1 / 7, 0.3), rng.uniform(0.3, 0.8)])
        repeats = rng.randint(2, 12) if rng.random() < 0.25 else 0
        yield Gesture(key, rest, repeats, rng.uniform(0.25, 0.66), rng.uniform(11, 40))


def send(game, seed):
    """Return the presses that were meant, and how late the latest key was sent."""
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
    return [WAYS[key] for _, key in presses], lateness


def steered(seed):
    with closing(Store(data_folder(), print)) as store:
        saved = newest_save(store, "xonix", f"seed={seed}")
        _, record = snapshot.read(RULES, store.saves.snapshot(saved.run))
    return [move.heading for move in record.moves if isinstance(move, Steer)]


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
        blocks = SequenceMatcher(None, meant, made, autojunk=False).get_matching_blocks()
        matched = sum(block.size for block in blocks)
        lost, extra = lost + len(meant) - matched, extra + len(made) - matched
    late = f"sent up to {1000 * max(lateness for _, lateness in results):.0f} ms late"
    yield at_most("presses lost", lost, 0, f"of {GAMES * INPUTS:,} inputs", late)
    yield at_most("held keys taken for presses", extra, 0, f"of {GAMES * INPUTS:,} inputs")
