"""The rules of FreeCell: those of every patience, under the laws in deals.py."""

from arcade.families.patience.rules import Move, Table, apply, outcome, summary
from arcade.play.rules import Rules

from .deals import deal, number_for
from .options import FreeCellOptions


def start(options: FreeCellOptions, seed: int) -> Table:
    number = options.deal or number_for(seed)
    return Table(deal(number), number=number)


RULES = Rules(Table, Move, start, apply, outcome, summary)
