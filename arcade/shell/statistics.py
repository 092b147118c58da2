"""What a variant's finished games add up to."""

from collections.abc import Mapping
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
        """Labels and values, to show."""
        if isinstance(self.value, dict):
            counted = [(f"  {name}", f"{count:,}×") for name, count in self.value.items()]
            return [(self.stat.label, ""), *counted]
        number = f"{self.value:,.1f}".removesuffix(".0")
        return [(self.stat.label, number + ("%" if self.stat.how == "percent" else ""))]


class Statistics(NamedTuple):
    games: int
    best: int
    mean: float
    histogram: list[Bin]
    recent: list[int]  # oldest first
    details: list[Detail]


def statistics(scores: Scores, entry: Entry, variant: str) -> Statistics | None:
    games, worst, best, mean = scores.spread(entry.name, variant)
    if not games:
        return None
    step = _round_step(worst, best)
    first = worst // step * step
    counts = scores.counts(entry.name, variant, first, step)
    lows = range(first, best + 1, step)
    totals = scores.totals(entry.name, variant)
    values = ((stat, _value(stat, totals)) for stat in entry.about().stats)
    return Statistics(
        games,
        best,
        mean,
        [Bin(low, low + step - 1, counts.get(index, 0)) for index, low in enumerate(lows)],
        [result.score for result in reversed(scores.recent(entry.name, variant, RECENT))],
        [Detail(stat, value) for stat, value in values if value is not None],
    )


def _round_step(worst: int, best: int) -> int:
    """The least of 1, 2, 5, 10, 20 ... that covers the scores in BINS steps."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if best // step - worst // step < BINS))


def _value(stat: Stat, totals: Mapping[str, Total]) -> float | dict[str, int] | None:
    if stat.how == "commonest":
        names = [name for name in totals if name.startswith(stat.tally)]
        names.sort(key=lambda name: -totals[name].sum)
        counts = {n.removeprefix(stat.tally): round(totals[n].sum) for n in names[:COMMONEST]}
        return counts or None
    if not (total := totals.get(stat.tally)):
        return None
    if stat.how == "percent":
        whole = totals.get(stat.of)
        return 100 * total.sum / whole.sum if whole and whole.sum else None
    return {"most": total.most, "sum": total.sum, "mean": total.sum / total.games}[stat.how]
