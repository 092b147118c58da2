"""The rules of Klondike: those of every patience, under the laws in deals.py."""

from arcade.families.patience.rules import Move, Table, apply, outcome, summary
from arcade.play.rules import Rules

from .deals import deal
from .options import KlondikeOptions


def start(options: KlondikeOptions, seed: int) -> Table:
    return Table(deal(seed, options.draw, options.deals))


RULES = Rules(Table, Move, start, apply, outcome, summary)
