"""What a variant's finished games add up to."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from typing import NamedTuple

from arcade.catalog import Entry
from arcade.kit.text import as_clock
from arcade.play.about import Stat
from arcade.play.options import pairs_of
from arcade.store.scores import Scores, Spread, Total
from arcade.store.totals import Counts

BINS, RECENT, COMMONEST = 12, 36, 3

# The games that a kind of figure comes from.
_WHOLE: tuple[Counts, ...] = ("whole",)
_OWN: tuple[Counts, ...] = (*_WHOLE, "part")
_TRIED: tuple[Counts, ...] = (*_OWN, "lost")
_JUDGED: tuple[Counts, ...] = (*_TRIED, "extra")
_NO_GAME = Total(0, 0.0, 0.0, 0.0)


class Bin(NamedTuple):
    low: int
    high: int
    games: int


class Detail(NamedTuple):
    stat: Stat
    value: float | dict[str, int]
    has_games: bool = True  # If not, the value is 0.

    def lines(self) -> list[tuple[str, str]]:
        """Labels and values, to show. A spread is drawn instead."""
        if self.stat.how == "spread":
            return []
        if isinstance(self.value, dict):
            counted = [(f"  {name}", f"{count:,}×") for name, count in self.value.items()]
            return [(self.stat.label, ""), *counted]
        if not self.has_games:
            return [(self.stat.label, "none")]
        if self.stat.is_time:
            return [(self.stat.label, as_clock(self.value))]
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
        for stat, value, _ in self.details:
            if stat.how == "spread" and isinstance(value, dict):
                return stat.label, value
        return None

    @property
    def figures(self) -> dict[str, str]:
        best = "none" if self.best_ranked is None else f"{self.best_ranked:,}"
        mean = f"{self.mean:,.1f}" if self.histogram else "none"
        return {"Games": f"{self.games:,}", "Best": best, "Mean": mean}


def statistics(scores: Scores, entry: Entry, variant: str) -> Statistics | None:
    spread = scores.spread(entry.name, variant)
    if not spread.games:
        return None
    totals = cache(partial(scores.totals, entry.name, variant))
    wins = cache(partial(scores.wins, entry.name, variant))
    stats = entry.about().stats_for(entry.about().options(pairs_of(variant)))
    details = (_detail(stat, totals, wins) for stat in stats)
    return Statistics(
        spread.games,
        spread.best,
        next((result.score for result in scores.top(entry.name, variant, 1)), None),
        spread.mean,
        _histogram(spread, partial(scores.count_between, entry.name, variant)),
        [result.score for result in reversed(scores.recent(entry.name, variant, RECENT))],
        [*filter(None, details)],
        [
            round(100 * each.get(stat.tally, 0) / each[stat.of], 1)
            for stat in stats
            if stat.is_accuracy
            for each in reversed(scores.recent_tallies(entry.name, variant, RECENT))
            if each.get(stat.of)
        ],
    )


def _round_step(worst: int, best: int) -> int:
    """The least of 1, 2, 5, 10, 20 ... that covers the scores in BINS steps."""
    steps = (digit * 10**power for power in range(20) for digit in (1, 2, 5))
    return int(next(step for step in steps if best // step - worst // step < BINS))


def _histogram(spread: Spread, count_between: Callable[[int, int], int]) -> list[Bin]:
    step = _round_step(spread.low, spread.high)
    lows = range(spread.low // step * step, spread.high + 1, step) if spread.whole else ()
    return [Bin(low, low + step - 1, count_between(low, low + step - 1)) for low in lows]


def _detail(
    stat: Stat, totals: Callable[..., Mapping[str, Total]], wins: Callable[[str], str]
) -> Detail | None:
    """None if no game has had its tally."""

    def over(games: tuple[Counts, ...], tally: str = stat.tally) -> Total:
        return totals(games).get(tally, _NO_GAME)

    own = _JUDGED if stat.judges_moves else _OWN
    if stat.how in ("commonest", "spread"):
        names = sorted(name for name in totals() if name.startswith(stat.tally))
        sums = {name.removeprefix(stat.tally): round(over(own, name).sum) for name in names}
        if stat.how == "commonest":
            commonest = sorted(filter(sums.get, sums), key=lambda name: -sums[name])[:COMMONEST]
            sums = {name: sums[name] for name in commonest}
        return Detail(stat, sums) if sums else None
    if stat.tally not in totals() or (stat.of and stat.of not in totals()):
        return None
    match stat.how:
        case "percent":
            return _share(stat, 100 * over(own).sum, over(own, stat.of).sum)
        case "mean":
            return _share(stat, over(_WHOLE).sum, over(_WHOLE).games)
        case "rate":
            return _share(stat, 100 * over(_WHOLE).sum, over(_TRIED).games)
        case "sum" | "most" | "least":
            return Detail(stat, getattr(over(own), stat.how), over(own).games > 0)
    streaks = wins(stat.tally).split("0")
    return Detail(stat, len(streaks[0] if stat.how == "streak" else max(streaks)))


def _share(stat: Stat, part: float, whole: float) -> Detail:
    return Detail(stat, part / whole) if whole else Detail(stat, 0.0, has_games=False)
