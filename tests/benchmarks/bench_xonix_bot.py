"""How hard each level is, by the bot's results with three lives."""

from statistics import mean

from arcade.games.xonix.rules import levels
from arcade.games.xonix.rules.state import LIVES, SECOND, Setup
from tests.benchmarks.figures import at_least
from tests.games.xonix.fields import bot_clears

# The mode, the level, how many seeds, and the least share of them that must be cleared.
TRIALS = [
    ("classic", 1, 100, 90),
    *(("classic", level, 20, 50) for level in (4, 7)),
    *(("arcade", level, 20, 50) for level in (1, 3, 5, 7, 10)),
]


def measure():
    for mode, level, seeds, share in TRIALS:
        runs = [bot_clears(levels.new_game(Setup(seed, mode), level)) for seed in range(seeds)]
        seconds = mean(game.clock / SECOND for _, game in runs)
        lost = mean(LIVES - game.marker.lives for _, game in runs)
        detail = f"{seeds} seeds, {seconds:.0f} s a level, {lost:+.2f} lives lost net"
        cleared = 100 * mean(cleared for cleared, _ in runs)
        yield at_least(f"{mode} level {level}", cleared, share, "% cleared", detail)
