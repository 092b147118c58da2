"""The rule behind the best action, in words read off the chart of the table."""

from collections.abc import Collection, Sequence
from itertools import groupby

from .chart import LETTERS, Cell, Chart, Row, cell_of, chart_of
from .hands import ACE, UPCARDS, Action, Situation
from .odds import advise

_LOWEST_HARD, _HIGHEST = 5, 20


def reason(situation: Situation) -> str:
    """Why the best action is best. Where the exact figures overrule the chart, it says so."""
    best, chart = next(iter(advise(situation))), chart_of(situation.house)
    if best is Action.DECLINE:
        return "Decline insurance: fewer than one card in three is a ten."
    if not (cell := cell_of(situation)):
        return f"With these very cards, {best} is best."
    if (charted := chart.action(cell, situation.actions)) is not best:
        return f"The chart says {charted}, but with these very cards, {best} is best."
    if (first := chart.action(cell)) is best:
        return rule(chart, cell).capitalize() + "."
    return f"With no {first}, {rule(chart, cell, situation.actions)}."


def rule(chart: Chart, cell: Cell, allowed: Collection[Action] = LETTERS) -> str:
    """'stand on hard 13 to 16 against 2 to 6': as many rows around the cell as go the same way."""
    action = chart.action(cell, allowed)

    def upcards(row: Row) -> list[int]:
        cells = (Cell(row, upcard) for upcard in UPCARDS)
        return [c.upcard for c in cells if c in chart.cells and chart.action(c, allowed) is action]

    kind, low = cell.row
    high, against = low, upcards(cell.row)
    while kind != "pair" and upcards(Row(kind, low - 1)) == against:
        low -= 1
    while kind != "pair" and upcards(Row(kind, high + 1)) == against:
        high += 1
    verb = "stand on" if action is Action.STAND else action
    return f"{verb} {_hands(kind, low, high)} against {_upcards(against)}"


def _hands(kind: str, low: int, high: int) -> str:
    if kind == "pair":
        return "a pair of aces" if low == ACE else f"a pair of {low}s"
    named = f"{kind} " if high > 11 else ""  # No lower total can be soft.
    if low < high and high == _HIGHEST:
        return f"{named}{low} or more"
    if low < high and low == _LOWEST_HARD:
        return f"{named}{high} or less"
    return named + _either(_run([*map(str, range(low, high + 1))]))


def _upcards(chosen: Sequence[int]) -> str:
    others = [card for card in UPCARDS if card not in chosen]
    if len(others) < 2 or len(_runs(others)) < len(_runs(chosen)):
        return f"anything but {_listed(others)}" if others else "anything"
    return _listed(chosen)


def _runs(cards: Sequence[int]) -> list[list[str]]:
    groups = groupby(UPCARDS, key=cards.__contains__)
    return [["an ace" if c == ACE else str(c) for c in run] for is_in, run in groups if is_in]


def _listed(cards: Sequence[int]) -> str:
    return _either([part for run in _runs(cards) for part in _run(run)])


def _run(names: Sequence[str]) -> Sequence[str]:
    return [f"{names[0]} to {names[-1].removeprefix('an ')}"] if len(names) > 2 else names


def _either(parts: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))
