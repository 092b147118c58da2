"""Deduce's coach over every answer: the guesses that it needs, and how long its advice takes."""

import time
from collections import defaultdict
from statistics import mean, median

from arcade.games.deduce import clues, solver, vocabulary
from arcade.games.deduce.clues import TRIES, Clue, mark
from arcade.games.deduce.solver import Position, best_guesses
from tests.benchmarks.figures import at_most

POOR_OPENINGS = ("fuzzy", "mummy", "immix", "jujus", "pzazz", "kayak")


def timed_advice(position, times):
    solver.best_guesses.cache_clear()
    clues.fitting.cache_clear()
    started = time.process_time()
    best = best_guesses(position)[0].guess
    times.append(time.process_time() - started)
    return best


def guesses_needed(position, left, times):
    """For each of the words left. Words with the same clues share the coach's next guess."""
    guess, groups = timed_advice(position, times), defaultdict(list)
    for word in left:
        groups[Clue(guess, mark(guess, word))].append(word)
    for clue, group in groups.items():
        if clue.is_hit or len(group) == 1:  # A test shows that it names the only word left.
            yield len(position.clues) + (1 if clue.is_hit else 2)
        else:
            yield from guesses_needed(position.after(clue), group, times)


def measure():
    times = []
    needed = [*guesses_needed(Position(), vocabulary.answers(), times)]
    hard = [*guesses_needed(Position(hard=True), vocabulary.answers(), times)]
    yield at_most("guesses on average", mean(needed), 3.45, "guesses", f"hard: {mean(hard):.2f}")
    misses = f"hard: {sum(count > TRIES for count in hard)} words missed"
    yield at_most("the most guesses", max(needed), TRIES, "guesses", misses)
    for opening in POOR_OPENINGS:
        timed_advice(Position((Clue(opening, "00000"),)), times)
    yield at_most("advice, median", median(times), 0.3, "s", f"{len(times)} positions")
    yield at_most("advice, worst", max(times), 2, "s")
