"""How hard each level of the campaign is for the human-like bot."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from statistics import mean, median

from arcade.games.xonix.bot import played
from arcade.games.xonix.progress import NUMBERS, WORLDS
from arcade.games.xonix.rules.state import Phase
from tests.benchmarks.figures import at_least, at_most
from tests.games.xonix.campaign.human import Human
from tests.games.xonix.campaign.wins import level

# The levels were tuned to the limits on the first, which so show a change in a level or a rule.
# The others show how hard the levels really are.
TUNED, FRESH = range(20), range(1000, 1060)


def result(seeds, number):
    """The percentage won, and the median seconds of a win."""
    games = [played(Human(seed), level(number, seed)) for seed in seeds]
    times = [game.tenths / 10 for game in games if game.phase is Phase.WON]
    return 100 * len(times) / len(games), median(times or [0])


def least_fall(what, rates):
    worlds = [mean(rates[start : start + 6]) for start in range(0, 6 * len(WORLDS), 6)]
    fall = min(earlier - later for earlier, later in pairwise(worlds))
    detail = ", ".join(f"{rate:.0f}%" for rate in worlds)
    return at_least(f"{what}: the least fall from a world to the next", fall, 5, "points", detail)


def measure():
    with ProcessPoolExecutor() as pool:
        tuned, fresh = ([*pool.map(partial(result, seeds), NUMBERS)] for seeds in (TUNED, FRESH))
    rates = [rate for rate, _ in tuned]
    yield at_least("tuned seeds: the first level", rates[0], 90, "% won")
    yield at_least("tuned seeds: the hardest level", min(rates), 15, "% won")
    yield at_most("tuned seeds: the last boss", rates[-1], 40, "% won")
    drop = max(earlier - later for earlier, later in pairwise(rates))
    yield at_most("tuned seeds: the steepest fall from a level to the next", drop, 25, "points")
    yield least_fall("tuned seeds", rates)
    for number, (rate, seconds) in zip(NUMBERS, fresh, strict=True):
        plan, least = level(number, 0).plan, 90 if number == 1 else 5
        detail = f"median {seconds:.0f} s, par {plan.par} s"
        yield at_least(f"fresh seeds: {number}. {plan.name}", rate, least, "% won", detail)
    yield least_fall("fresh seeds", [rate for rate, _ in fresh])
