"""What a variant's finished games add up to.

The store keeps running sums over all games. The few that are not a player's own first try, played
out unaided, are taken out again here, so a restore in any order gives the same figures.
"""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from arcade.catalog import Entry
from arcade.kit.text import as_clock
from arcade.play.about import Stat
from arcade.store.scores import Apart, Counts, Scores, Total

BINS, RECENT, COMMONEST = 12, 36, 3


class Bin(NamedTuple):
    low: int
    high: int
    games: int


class Detail(NamedTuple):
    stat: Stat
    value: float | dict[str, int]

    def lines(self) -> list[tuple[str, str]]:
        """Labels and values, to show. A spread is drawn instead."""
        if self.stat.how == "spread":
            return []
        if isinstance(self.value, dict):
            counted = [(f"  {name}", f"{count:,}×") for name, count in self.value.items()]
            return [(self.stat.label, ""), *counted]
        if self.stat.is_time:
            return [(self.stat.label, as_clock(self.value) if self.value else "none")]
        number = f"{self.value:,.1f}".removesuffix(".0")
        return [(self.stat.label, number + ("%" if self.stat.how in ("percent", "rate") else ""))]


class Statistics(NamedTuple):
    games: int
    best: int  # of all games
    best_ranked: int | None  # as in the top ten
    mean: float
    histogram: list[Bin]
    recent: list[int]  # oldest first
    details: list[Detail]
    accuracy: list[float]  # percent, of the recent games that a coach could judge; oldest first

    @property
    def bins_to_draw(self) -> list[Bin]:
        """The histogram, ending at a score that was reached; none for one game or a spread."""
        bins = [bin._replace(high=min(bin.high, self.best)) for bin in self.histogram]
        return bins if sum(bin.games for bin in bins) > 1 and not self.spread else []

    @property
    def spread(self) -> tuple[str, dict[str, int]] | None:
        """The label and the counts of the game's own chart, if it has one."""
        for stat, value in self.details:
            if stat.how == "spread" and isinstance(value, dict):
                return stat.label, value
        return None

    @property
    def figures(self) -> dict[str, str]:
        best = "none" if self.best_ranked is None else f"{self.best_ranked:,}"
        mean = f"{self.mean:,.1f}" if self.histogram else "none"
        return {"Games": f"{self.games:,}", "Best": best, "Mean": mean}


def statistics(scores: Scores, entry: Entry, variant: str) -> Statistics | None:
    games, worst, best, mean = scores.spread(entry.name, variant)
    if not games:
        return None
    apart = scores.apart(entry.name, variant)
    whole, points = games - len(apart), round(mean * games) - sum(game.score for game in apart)
    tallies = _Tallies(scores, entry.name, variant, apart)
    values = ((stat, tallies.value(stat)) for stat in entry.about().stats)
    return Statistics(
        games,
        best,
        next((result.score for result in scores.top(entry.name, variant, 1)), None),
        points / whole if whole else 0.0,
        _histogram(scores, entry.name, variant, worst, best, apart),
        [result.score for result in reversed(scores.recent(entry.name, variant, RECENT))],
        [Detail(stat, value) for stat, value in values if value is not None],
        [
            round(100 * each.get(stat.tally, 0) / each[stat.of], 1)
            for stat in entry.about().stats
            if stat.is_accuracy
            for each in reversed(scores.recent_tallies(entry.name, variant, RECENT))
            if each.get(stat.of)
        ],
    )


def _round_step(worst: int, best: int) -> int:
    """The least of 1, 2, 5, 10, 20 ... that covers the scores in BINS steps."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if best // step - worst // step < BINS))


def _histogram(
    scores: Scores, game: str, variant: str, worst: int, best: int, apart: Sequence[Apart]
) -> list[Bin]:
    step = _round_step(worst, best)
    first = worst // step * step
    counts = Counter(scores.counts(game, variant, first, step))
    counts -= Counter((each.score - first) // step for each in apart)
    lows = {index: first + index * step for index in range(max(counts, default=-1) + 1)}
    return [Bin(low, low + step - 1, counts[n]) for n, low in lows.items() if n >= min(counts)]


def _less(totals: Mapping[str, Total], games: Iterable[Apart]) -> dict[str, Total]:
    """Their `most` stays as it was."""
    left = dict(totals)
    for game in games:
        for name in game.tallies.keys() & left.keys():
            count, added, most = left[name]
            left[name] = Total(count - 1, added - game.tallies[name], most)
    return left


class _Tallies:
    """A variant's tallies, each over the games that count for it."""

    def __init__(self, scores: Scores, game: str, variant: str, apart: Sequence[Apart]) -> None:
        totals, self._apart = scores.totals(game, variant), {each.id: each for each in apart}
        self._series = cache(partial(scores.series, game, variant))
        self._whole = _less(totals, apart)
        self._own = _less(totals, (each for each in apart if each.counts is not Counts.IN_PART))
        self._judged = _less(totals, (each for each in apart if not each.is_judged))

    def value(self, stat: Stat) -> float | dict[str, int] | None:
        """None if no game has had its tally; 0 if none of those counts."""
        totals = self._judged if stat.judges_moves else self._own
        if stat.how in ("commonest", "spread"):
            names = sorted(name for name in totals if name.startswith(stat.tally))
            if stat.how == "commonest":
                names = [name for name in names if totals[name].sum]
                names = sorted(names, key=lambda name: -totals[name].sum)[:COMMONEST]
            return {n.removeprefix(stat.tally): round(totals[n].sum) for n in names} or None
        if stat.tally not in totals or (stat.of and stat.of not in totals):
            return None
        whole, sign = self._whole[stat.tally], -1 if stat.is_time else 1
        match stat.how:
            case "percent":
                return _share(100 * totals[stat.tally].sum, totals[stat.of].sum)
            case "mean":
                return _share(sign * whole.sum, whole.games)
            case "rate":
                return _share(100 * whole.sum, whole.games + len(self._losses(stat.tally)))
            case "sum":
                return totals[stat.tally].sum
            case "most":
                return sign * self._most(stat.tally)
        runs = [len([*games]) * won for won, games in groupby(self._wins(stat.tally))]
        return max(runs[:1] if stat.how == "streak" else runs, default=0)

    def _losses(self, tally: str) -> set[int]:
        """The games that are lost whatever the tally says."""
        tried = (each for each in self._apart.values() if each.counts is not Counts.NOT)
        return {each.id for each in tried if tally in each.tallies}

    def _wins(self, tally: str) -> list[bool]:
        """The newest first."""
        losses, games = self._losses(tally), self._series(tally).items()
        counted = ((id, won) for id, won in games if id in losses or id not in self._apart)
        return [bool(won) and id not in losses for id, won in counted]

    def _most(self, tally: str) -> float:
        """Every game is read only if the record is held by one that does not count."""
        out = {id: each for id, each in self._apart.items() if each.counts is not Counts.IN_PART}
        most = self._own[tally].most
        if all(each.tallies.get(tally) != most for each in out.values()):
            return most
        return max((value for id, value in self._series(tally).items() if id not in out), default=0)


def _share(part: float, whole: float) -> float:
    return part / whole if whole else 0.0
