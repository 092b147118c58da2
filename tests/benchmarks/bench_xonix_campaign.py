"""How hard each level of the campaign is for the human-like bot, over 20 seeds."""

from itertools import pairwise
from statistics import mean, median

from arcade.games.xonix.bot import played
from arcade.games.xonix.progress import NUMBERS, WORLDS
from arcade.games.xonix.rules.state import Phase
from tests.benchmarks.figures import at_least, at_most
from tests.games.xonix.campaign.human import Human
from tests.games.xonix.campaign.wins import level

SEEDS = range(1000, 1020)  # The levels were tuned on others.


def measure():
    rates = []
    for number in NUMBERS:
        games = [played(Human(seed), level(number, seed)) for seed in SEEDS]
        times = [game.tenths / 10 for game in games if game.phase is Phase.WON]
        rates.append(100 * len(times) / len(games))
        plan, least = games[0].plan, 90 if number == 1 else 15
        detail = f"median {median(times or [0]):.0f} s, par {plan.par} s"
        yield at_least(f"{number}. {plan.name}", rates[-1], least, "% won", detail)
    yield at_most("the last boss", rates[-1], 40, "% won")
    drop = max(earlier - later for earlier, later in pairwise(rates))
    yield at_most("the steepest fall from one level to the next", drop, 25, "points")
    worlds = [mean(rates[start : start + 6]) for start in range(0, 6 * len(WORLDS), 6)]
    fall = min(earlier - later for earlier, later in pairwise(worlds))
    detail = ", ".join(f"{rate:.0f}%" for rate in worlds)
    yield at_least("the least fall from one world to the next", fall, 5, "points", detail)
