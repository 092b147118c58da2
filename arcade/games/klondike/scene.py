"""Klondike on the screen."""

from functools import partial

from arcade.families.patience.coach import review_with
from arcade.families.patience.scene import HELP, PatienceScene
from arcade.play.game_scene import Code

from .rules import RULES
from .solver import KlondikePuzzle

_RULES = """
Bring all four suits home, each from its ace up to its king.

In the columns, build down in alternating colours. A run moves as one, and the hidden card that it
uncovers turns up. Only a king can start an empty column.

Space draws from the stock, as often round as you like, and W picks up the card drawn. A to D fetch
a card back from home.
"""


class KlondikeScene(PatienceScene):
    solver = KlondikePuzzle
    help = f"{_RULES}{HELP}\nThe coach looks at the hidden cards and the stock."


CODE = Code(RULES, KlondikeScene, partial(review_with, KlondikePuzzle))
