"""Labelling mid-game fields, beside scipy and a flood fill."""

import random
import timeit
from statistics import mean

import numpy
from scipy import ndimage

from arcade.games.xonix.field import DRY, LAND, SEA, STRAIGHTS, TRAIL, at, count, marked, toward
from arcade.games.xonix.rules import levels
from arcade.games.xonix.rules.capture import capture, label
from arcade.games.xonix.rules.state import Setup
from tests.benchmarks.figures import at_least, at_most
from tests.games.xonix.fields import bot_moves, flood_fill


def run_to_land(field, cell, way):
    while at(field, cell) not in DRY:
        yield cell
        cell = toward(cell, way)


def played(width, height, seed):
    """The field once the bot has won half of a level with six balls."""
    steps = bot_moves(levels.new_game(Setup(seed, width=width, height=height), 4))
    return next(game for _, game in steps if game.percent >= 50 or game.marker.lives == 1).field


def cut_at_random(width, height, seed):
    """Straight and L-shaped cuts at random among a first level's balls, until 40% is won."""
    rng, game = random.Random(seed), levels.new_game(Setup(seed, width=width, height=height))
    field, balls = game.field, [enemy.cell for enemy in game.enemies]
    while count(field, LAND) < 0.4 * game.first_sea:
        corner = rng.randrange(width), rng.randrange(height)
        cut = {cell for way in rng.sample(STRAIGHTS, 2) for cell in run_to_land(field, corner, way)}
        if cut and cut.isdisjoint(balls):
            field = capture(marked(field, cut, TRAIL), balls)
    return field


# The bot would take hours over the larger field.
SIZES = ((80, 44, played, 20, 20), (800, 440, cut_at_random, 2, 1))


def best_time(work, subject, number):
    return min(timeit.repeat(lambda: work(subject), number=number, repeat=5)) / number


def measure():
    for width, height, make, seeds, number in SIZES:
        fields = [make(width, height, seed) for seed in range(seeds)]
        arrays = [numpy.array([list(row) for row in field]) == SEA for field in fields]
        assert [len(label(f)) for f in fields] == [ndimage.label(a)[1] for a in arrays]
        ours = mean(best_time(label, field, number) for field in fields)
        scipy = mean(best_time(ndimage.label, array, number) for array in arrays)
        flood = mean(best_time(flood_fill, field, 1) for field in fields)
        name, detail = f"labelling {width}x{height}", f"{ours * 1000:.3f} ms"
        yield at_most(name, ours / scipy, 2, "times scipy", detail)
        yield at_least(name, flood / ours, 5, "times faster than a flood fill")
