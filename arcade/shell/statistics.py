"""What a variant's finished games add up to."""

from collections.abc import Callable, Mapping, Sequence
from functools import cache, partial
from itertools import groupby
from typing import NamedTuple

from arcade.catalog import Entry
from arcade.play.about import Stat
from arcade.store.scores import Scores, Total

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
        return bins if self.games > 1 and not self.spread else []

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
        return {"Games": f"{self.games:,}", "Best": best, "Mean": f"{self.mean:,.1f}"}


def statistics(scores: Scores, entry: Entry, variant: str) -> Statistics | None:
    games, worst, best, mean = scores.spread(entry.name, variant)
    if not games:
        return None
    step = _round_step(worst, best)
    first = worst // step * step
    counts = scores.counts(entry.name, variant, first, step)
    lows = range(first, best + 1, step)
    totals = scores.totals(entry.name, variant)
    series = cache(partial(scores.series, entry.name, variant))
    values = ((stat, _value(stat, totals, series)) for stat in entry.about().stats)
    return Statistics(
        games,
        best,
        next((result.score for result in scores.top(entry.name, variant, 1)), None),
        mean,
        [Bin(low, low + step - 1, counts.get(index, 0)) for index, low in enumerate(lows)],
        [result.score for result in reversed(scores.recent(entry.name, variant, RECENT))],
        [Detail(stat, value) for stat, value in values if value is not None],
        [
            round(100 * tallies.get(stat.tally, 0) / tallies[stat.of], 1)
            for stat in entry.about().stats
            if stat.is_accuracy
            for tallies in reversed(scores.recent_tallies(entry.name, variant, RECENT))
            if tallies.get(stat.of)
        ],
    )


def _round_step(worst: int, best: int) -> int:
    """The least of 1, 2, 5, 10, 20 ... that covers the scores in BINS steps."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if best // step - worst // step < BINS))


def _value(
    stat: Stat, totals: Mapping[str, Total], series: Callable[[str], Sequence[float]]
) -> float | dict[str, int] | None:
    if stat.how in ("commonest", "spread"):
        names = sorted(name for name in totals if name.startswith(stat.tally))
        if stat.how == "commonest":
            names = sorted(names, key=lambda name: -totals[name].sum)[:COMMONEST]
        return {name.removeprefix(stat.tally): round(totals[name].sum) for name in names} or None
    if not (total := totals.get(stat.tally)):
        return None
    if stat.how == "percent":
        whole = totals.get(stat.of)
        return 100 * total.sum / whole.sum if whole and whole.sum else None
    if stat.how in ("streak", "best streak"):
        runs = [len([*games]) * won for won, games in groupby(series(stat.tally), bool)]
        return max(runs[:1] if stat.how == "streak" else runs, default=0)
    mean = total.sum / total.games
    return {"most": total.most, "sum": total.sum, "mean": mean, "rate": 100 * mean}[stat.how]
