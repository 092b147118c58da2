"""What FreeCell's ending says."""

from functools import partial

from arcade.families.patience.review import review_with

from .solver import FreeCellPuzzle

review = partial(review_with, FreeCellPuzzle)
