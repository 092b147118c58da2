"""The duel: whether it is fair and stays open, the ladder of rivals, and what it costs."""

import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from statistics import median, quantiles

from arcade.games.xonix.duel.rival import SKILLS, Rival
from arcade.games.xonix.duel.rules import ROUND
from arcade.store.file.place import data_folder
from tests.benchmarks.figures import Figure, at_least, at_most
from tests.benchmarks.watch import OURS, cost, pacman, running
from tests.drivers.headless import Player
from tests.games.xonix.duel.matches import match, started

FIRST_SEED = 10_000  # The rules and the bots were tuned on seeds below 1,000.


class Nibbler(Rival):
    def _ideas(self, field, shore):
        return ((edge, cut) for edge, cut in super()._ideas(field, shore) if len(cut) <= 12)


ONE_TRACK_MINDS = {
    "never leaves land": None,
    "only hunts": partial(Rival, skill=SKILLS["hard"]._replace(ideas=0, steals=False, hunts=80)),
    "only nibbles": partial(Nibbler, skill=SKILLS["hard"]._replace(reach=4, steals=False, hunts=0)),
}


def played(seed, skills):
    """The winner; and for each round, who led at half time or at its earlier end, and who won."""
    leaders, duel = {}, started(seed)
    for _, duel in match(seed, *skills):
        if duel.steps <= duel.steps_in(ROUND / 2):
            leaders[duel.number] = duel.standing.winner
    return duel.winner, [(leaders[n], each.winner) for n, each in enumerate(duel.rounds, 1)]


def matches(pool, count, *skills):
    return [*pool.map(played, range(FIRST_SEED, FIRST_SEED + count), [skills] * count)]


def percent(cases):
    cases = [*cases]
    return 100 * sum(cases) / len(cases)


def wins(pool, stronger, weaker):
    """In 200 matches, half of them from each seat."""
    seeds = range(FIRST_SEED, FIRST_SEED + 200)
    tables = [(weaker, stronger) if seed % 2 else (stronger, weaker) for seed in seeds]
    results = zip(seeds, pool.map(played, seeds, tables), strict=True)
    return percent(winner == seed % 2 for seed, (winner, _) in results)


def slowest_ticks(home):
    """With `hard` thinking in both seats, and each step drawn."""
    player, ticks = Player(home, "xonix", "--rival", "hard", "--demo", "--seed", FIRST_SEED), []
    while not player.state.is_over:
        begun = time.process_time()
        player.game.tick(player.game.pace())
        player.stage.render(player.size, True, 256)
        ticks.append((time.process_time() - begun) * player.state.pace)
    player.store.close()
    return quantiles(ticks, n=100)[-1]


def beside_pacman():
    """The demo, in which both seats are busy; in turns, because the machine's speed drifts."""
    rounds = []
    for seed in range(FIRST_SEED, FIRST_SEED + 5):
        with running(OURS, "xonix", "--rival", "hard", "--demo", "--seed", seed) as game:
            game.wait_for("0:59")
            ours = cost(game, 10)
            assert "Paused" not in game.text
        peer = pacman(5)
        rounds.append((ours.cpu / peer.cpu, ours.peak_mb / peer.peak_mb, ours.output / 1000))
    return map(median, zip(*rounds, strict=True))


def measure():
    with ProcessPoolExecutor() as pool:
        even = matches(pool, 600, "normal", "normal")
        for seat in (0, 1):
            share = percent(winner == seat for winner, _ in even)
            what = f"equal bots, 600 matches: won from seat {seat + 1}"
            yield Figure(what, f"{share:.1f} %", "45 to 55", 45 <= share <= 55)
        rounds = [each for _, of_match in even for each in of_match]
        yield at_most("rounds drawn", percent(winner is None for _, winner in rounds), 5, "%")
        turned = percent(winner == 1 - leader for leader, winner in rounds if leader is not None)
        yield at_least("rounds won from behind at half time", turned, 20, "%")
        for stronger, weaker in (("normal", "easy"), ("hard", "normal")):
            yield at_least(f"{stronger} beats {weaker}", wins(pool, stronger, weaker), 70, "%")
        for name, skill in ONE_TRACK_MINDS.items():
            yield at_least(f"normal beats one that {name}", wins(pool, "normal", skill), 70, "%")
    yield at_most("slowest 1% of ticks", slowest_ticks(Path(data_folder())), 0.25, "steps")
    cpu, memory, output = beside_pacman()
    yield at_most("CPU", cpu, 1.25, "times pacman")
    yield at_most("memory", memory, 1.5, "times pacman")
    yield at_most("output", output, 15, "kB/s")
