"""The hand ranking against the known counts, and how long the card coaches take."""

import subprocess
import sys
from collections import Counter
from functools import partial
from itertools import combinations
from statistics import median

from arcade.games.go_fish import opponents, rules
from arcade.games.video_poker.hands import Kind, kind_of
from arcade.games.video_poker.odds import ranked_holds
from arcade.kit.cards import DECK
from arcade.kit.chance import Chance
from tests.benchmarks.figures import Figure, at_most, seconds

KNOWN_COUNTS = dict(
    zip(Kind, (4, 36, 624, 3744, 5108, 10_200, 54_912, 123_552, 337_920, 2_062_860), strict=True)
)
FIRST_ADVICE = """
import time
from arcade.games.video_poker.odds import ranked_holds
started = time.perf_counter()
ranked_holds(("ah", "qs", "jd", "7h", "5c"))
print(time.perf_counter() - started)
"""


def go_fish_times():
    for seed in range(30):
        game = rules.apply(rules.new_table(seed, 1 + seed % 3, "hard"), rules.Deal())
        while not game.is_over:
            yield seconds(partial(opponents.leads, game.view(game.turn)))
            game = rules.apply(game, opponents.next_ask(game))


def measure():
    counts = Counter(map(kind_of, combinations(DECK, 5)))
    right = sum(counts[kind] == count for kind, count in KNOWN_COUNTS.items())
    found = f"{right} of {len(Kind)}, over {counts.total():,} hands"
    yield Figure("Video poker: known counts of hands", found, "all", right == len(Kind))

    hands = [tuple(Chance(seed).sample(DECK, 5)) for seed in range(300)]
    times = [seconds(partial(ranked_holds, hand)) for hand in hands]
    first = float(subprocess.check_output([sys.executable, "-c", FIRST_ADVICE]))
    yield at_most("Video poker advice, median", 1000 * median(times), 50, "ms", "300 hands")
    yield at_most("Video poker advice, worst", 1000 * max(times), 1000, "ms", "300 hands")
    yield at_most("Video poker advice, first of a run", 1000 * first, 1000, "ms")

    times = list(go_fish_times())
    yield at_most("Go Fish advice, median", 1000 * median(times), 50, "ms", "30 games")
    yield at_most("Go Fish advice, worst", 1000 * max(times), 1000, "ms", "30 games")
