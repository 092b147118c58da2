"""What a hand at the table adds to the player's record on the chart."""

from collections.abc import Iterator

from arcade.families.drills.rules import TRIES
from arcade.kit.memory import Fact

from .chart import Cell, cell_of, chart_of
from .hands import House
from .odds import advise
from .state import Blackjack


def topic(house: House, cell: Cell) -> str:
    """A duel has a chart of quite another shape, and so a record of its own."""
    return f"duel {cell.name}" if house.duel else cell.name


def remember(before: Blackjack, _move: object, after: Blackjack) -> Iterator[Fact]:
    """Once a round is settled, when the coach has long had its answers.

    To follow the chart is no miss, even where the exact cards call for something else.
    """
    if len(after.rounds) == len(before.rounds):
        return
    chart = chart_of(after.house)
    for _, _, faced, action in after.turns_this_round:
        if cell := cell_of(faced):
            right = (next(iter(advise(faced))), chart.action(cell, faced.actions))
            yield TRIES.fact(topic(after.house, cell), action in right)
