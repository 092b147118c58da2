"""What Klondike's ending says."""

from functools import partial

from arcade.families.patience.review import review_with

from .solver import KlondikePuzzle

review = partial(review_with, KlondikePuzzle)
