"""How many shuffles the Klondike solver decides in five seconds each."""

from collections import Counter

from arcade.families.patience.search import Budget, search
from arcade.games.klondike.rules import shuffle
from arcade.games.klondike.solver import KlondikePuzzle
from tests.benchmarks.figures import at_least, at_most

DEALS = 100
PUBLISHED = {1: 90.5, 3: 81.9}  # the share that can be won with every card known
LEEWAY = 8  # about two standard errors of a sample of this size


def measure():
    for draw, published in PUBLISHED.items():
        puzzles = (KlondikePuzzle(shuffle(seed, draw)) for seed in range(1, DEALS + 1))
        verdicts = Counter(search(puzzle, Budget(seconds=5)).verdict for puzzle in puzzles)
        yield at_least(f"draw {draw}: decided", DEALS - verdicts["unknown"], 75, "%")
        yield at_most(f"draw {draw}: won", verdicts["winnable"], published + LEEWAY, "%")
