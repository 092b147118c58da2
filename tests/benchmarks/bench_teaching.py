"""How soon a chart and a drill are there, and the poker list's cost by a second method."""

import subprocess
import sys
from functools import partial
from statistics import fmean, stdev

from arcade.catalog import find
from arcade.games.video_poker.holds import listed_hold, measured
from arcade.games.video_poker.odds import ranked_holds, worth
from arcade.kit.cards import DECK
from arcade.kit.chance import Chance
from tests.benchmarks.figures import at_most, cpu_seconds

TABLES = {"default": [], "one deck, no surrender": ["--decks", "1", "--no-surrender"]}
SAMPLE = 1500


def given_away(hand):
    return float(ranked_holds(hand, "9/6")[0].expected - worth(hand, listed_hold(hand)).expected)


def measure():
    for name, flags in TABLES.items():
        words = [sys.executable, "-m", "arcade", "advise", "blackjack", "--chart", *flags]
        taken = cpu_seconds(partial(subprocess.check_output, words))
        yield at_most(f"chart from the shell, {name}", taken, 1, "s")

    for entry in map(find, ("blackjack", "video-poker")):
        options = entry.about().options({"drill": "on"})
        taken = cpu_seconds(partial(entry.code(options).rules.first_state, options, 1))
        yield at_most(f"dealing a drill, {entry.title}", taken, 1, "s")

    losses = [given_away(tuple(Chance(seed).sample(DECK, 5))) for seed in range(SAMPLE)]
    stated = measured("9/6").exact_return - measured("9/6").list_return
    errors = abs(fmean(losses) - stated) / (stdev(losses) / SAMPLE**0.5)
    detail = f"{fmean(losses):.3%} over {SAMPLE:,} deals, against {stated:.3%} stated"
    yield at_most("what the poker list gives away", errors, 3, "standard errors", detail)
