"""In how many ways each total can fall. All counting is in whole numbers, so it is exact."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, comb, log2
from operator import add, mul, sub
from typing import NamedTuple, TypeAlias

from arcade.kit.errors import BadInput
from arcade.kit.job import stop_if_cancelled

from .rolls import Group, Groups

Ways: TypeAlias = list[int]  # for each total, from the least up

_MOST_TOTALS = 100_000
_MOST_BITS = 14_000  # in the count of outcomes; Python prints no number much longer
_MOST_STEPS = 24_000_000  # about a second


class Band(NamedTuple):
    """Neighbouring totals that share a bar of a chart."""

    low: int
    high: int
    chance: float

    @property
    def size(self) -> int:
        return self.high - self.low + 1


class Odds(NamedTuple):
    least: int
    ways: Ways
    outcomes: int
    mean: Fraction

    @property
    def totals(self) -> range:
        return range(self.least, self.least + len(self.ways))

    def ways_between(self, low: int, high: int) -> int:
        return sum(self.ways[max(low - self.least, 0) : max(high + 1 - self.least, 0)])

    def exactly(self, total: int) -> Fraction:
        return Fraction(self.ways_between(total, total), self.outcomes)

    def at_least(self, total: int) -> Fraction:
        return Fraction(self.ways_between(total, self.totals[-1]), self.outcomes)

    def bands(self, most: int) -> list[Band]:
        """At most so many bars, which hold every total between them.

        Where totals must share bars, the end bars take in the long, all but empty tails.
        """
        totals = self.totals
        if len(totals) > most:
            slight = self.outcomes // 10_000
            before, after = (
                sum(tail <= slight for tail in accumulate(ways))
                for ways in (self.ways, reversed(self.ways))
            )
            totals = totals[before : len(totals) - after]
        lows = [self.least, *totals[:: ceil(len(totals) / most)][1:], self.totals.stop]
        return [
            Band(low, stop - 1, self.ways_between(low, stop - 1) / self.outcomes)
            for low, stop in pairwise(lows)
        ]


def odds_of(groups: Groups) -> Odds:
    """The odds of the grand total. Refuses at once what would take much over a second."""
    if not is_countable(groups):
        raise BadInput("those odds would take too long to count. Use fewer dice or fewer sides.")
    ways = [1]
    for group in _dropping_first(groups):
        if group.dropped:
            kept = _keep_highest(group)  # Keeping the lowest mirrors it, and so does a minus.
            ways = _combine(ways, kept[::-1] if group.lowest != (group.sign < 0) else kept)
        else:
            for _ in range(group.dice):
                ways = _add_die(ways, group.sides)
    least, outcomes = sum(group.least for group in groups), sum(ways)
    mean = least + Fraction(sum(map(mul, ways, range(len(ways)))), outcomes)
    return Odds(least, ways, outcomes, mean)


def is_countable(groups: Groups) -> bool:
    """Whether the odds are within the limits. Steps, not time, so that every machine agrees."""
    totals = 1 + sum(group.most - group.least for group in groups)
    bits = sum(group.dice * log2(group.sides) for group in groups)
    return totals <= _MOST_TOTALS and bits <= _MOST_BITS and sum(_steps(groups)) <= _MOST_STEPS


def percent(chance: float | Fraction) -> str:
    """Never 0% for what can happen, nor 100% for what may not."""
    if chance < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= chance < 1 else f"{float(chance):.2%}"


def decimal(mean: Fraction) -> str:
    """'10.5', '12.2446', '7'."""
    return f"{float(mean):z.4f}".rstrip("0").rstrip(".")


def _dropping_first(groups: Groups) -> list[Group]:
    """Combining costs the product of two lengths, so it is done while they are short."""
    return sorted(groups, key=lambda group: (not group.dropped, group.sides))


def _add_die(ways: Ways, sides: int) -> Ways:
    """A total is reached from any of the `sides` totals below it: a sliding sum."""
    stop_if_cancelled()
    room = [0] * (sides - 1)
    return list(accumulate(map(sub, ways + room, [0, *room, *ways])))


def _combine(first: Ways, second: Ways) -> Ways:
    """The ways for the sum of two separate totals."""
    ways = [0] * (len(first) + len(second) - 1)
    for start, count in enumerate(first):
        _add_into(ways, start, [count * other for other in second])
    return ways


def _add_into(ways: Ways, start: int, more: Ways) -> None:
    stop_if_cancelled()
    place = slice(start, start + len(more))
    ways[place] = map(add, ways[place], more)


def _keep_highest(group: Group) -> Ways:
    """Outcomes are sorted by the lowest face kept, the floor, and by how many dice beat it.

    Those that beat it are plain dice with fewer sides. Of the rest, no more than the number
    dropped may be under it.
    """
    dice, dropped = group.dice, group.dropped
    ways = [0] * (group.most - group.least + 1)
    choices = [(comb(dice, dropped + 1), 1)]  # which dice are the rest, and which of those under
    for rest in range(dropped + 1, dice):
        which_dice, which_under = choices[-1]
        choices.append(
            (which_dice * (dice - rest) // (rest + 1), which_under * rest // (rest - dropped))
        )
    for floor in range(1, group.sides + 1):
        rest_ways, one_too_many = floor**dropped, (floor - 1) ** (dropped + 1)
        above: Ways = []
        for which_dice, which_under in choices:  # Horner's rule, from most above to none.
            rest_ways = rest_ways * floor - which_under * one_too_many
            higher = _add_die(above, group.sides - floor) if above and floor < group.sides else []
            above = [which_dice * rest_ways, *higher]
        _add_into(ways, group.keep * (floor - 1), above)
    return ways


def _steps(groups: Groups) -> Iterator[float]:
    """The work of `odds_of`, in additions of small numbers."""

    def addition(bits: float) -> float:
        return 1 + bits / 1200

    def product(bits: float, other_bits: float) -> float:
        return addition(bits + other_bits) + bits * other_bits / 60_000

    totals, bits = 1, 0.0
    for group in _dropping_first(groups):
        span, own_bits = group.most - group.least, group.dice * log2(group.sides)
        if group.dropped:
            per_floor = (group.keep - 1) * span / 3 * addition(own_bits) + 20 * group.keep
            yield group.sides * (per_floor + (group.keep + 1) * product(own_bits, own_bits / 3))
            yield 1.5 * totals * (span + 10) * product(bits, own_bits)
        else:
            yield group.dice * (totals + span / 2) * addition(bits + own_bits)
        totals, bits = totals + span, bits + own_bits
    yield totals * 20 * product(bits, bits)  # Printing them all.
