"""A sitting ends on the screen of progress, which needs no review."""

from arcade.play.record import Record
from arcade.play.review import Review

from .rules import Move, Sitting


def review(record: Record[Sitting, Move]) -> Review:
    return Review()
