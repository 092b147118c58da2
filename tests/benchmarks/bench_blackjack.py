"""How long the coach takes, with nothing cached, for every two cards against every upcard."""

from functools import partial
from itertools import combinations_with_replacement, product
from statistics import median

from arcade.games.blackjack import odds
from arcade.games.blackjack.hands import Action, House, Situation, is_natural, is_pair, spelled
from arcade.games.blackjack.odds import advise
from tests.benchmarks.figures import at_most, seconds

VALUES = range(1, 11)
HOUSES = {
    "six decks": House(),
    "eight decks, hitting soft 17": House(8, hits_soft_17=True),
    "duel": House(duel=True),
}


def openings(house):
    for hand, upcard in product(combinations_with_replacement(VALUES, 2), VALUES):
        moves = (Action.STAND, Action.HIT)
        if not house.duel:
            moves += (Action.DOUBLE, Action.SURRENDER, *[Action.SPLIT] * is_pair(hand))
        if not is_natural(hand):
            yield Situation(house, hand, upcard, moves)


def cold_milliseconds(situation):
    advise.cache_clear()
    odds.finishes.cache_clear()
    return 1000 * seconds(partial(advise, situation))


def measure():
    for name, house in HOUSES.items():
        times = {situation: cold_milliseconds(situation) for situation in openings(house)}
        worst = max(times, key=times.get)
        which = f"{spelled(worst.hand)} against {spelled((worst.upcard,))}"
        yield at_most(f"advice, {name}, median", median(times.values()), 50, "ms")
        yield at_most(f"advice, {name}, worst", times[worst] / 1000, 1, "s", which)
