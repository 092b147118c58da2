"""FreeCell on the screen."""

from functools import partial

from arcade.families.patience.coach import review_with
from arcade.families.patience.scene import HELP, PatienceScene
from arcade.play.game_scene import Code

from .rules import RULES
from .solver import FreeCellPuzzle

_RULES = """
Bring all four suits home, each from its ace up to its king.

In the columns, build down in alternating colours. Any card can start an empty column, and each of
the cells A to D holds one card. A run moves as one if there is room to move it card by card: the
free cells plus one, doubled for each other empty column.
"""


class FreeCellScene(PatienceScene):
    solver = FreeCellPuzzle
    help = _RULES + HELP


CODE = Code(RULES, FreeCellScene, partial(review_with, FreeCellPuzzle))
