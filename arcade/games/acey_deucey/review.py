"""How the calls compare with the odds."""

from arcade.play.record import Record
from arcade.play.review import Review, decisions_in, review_of

from .coach import judge, verdict
from .rules import AceyDeucey, Move


def review(record: Record[AceyDeucey, Move]) -> Review:
    stakes = record.first.stakes
    before_the_record = [
        verdict(number, played, played.call, stakes)
        for number, played in enumerate(record.first.called, 1)
        if played.call
    ]
    decisions = before_the_record + decisions_in(record, judge)
    sound = sum(not decision.cost for decision in decisions)
    return review_of(decisions, "chips" if stakes else "wins", {"sound": sound})
