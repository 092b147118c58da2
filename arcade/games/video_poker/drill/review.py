"""How the replies in a drill compare with the best ones."""

from arcade.families.drills.rules import Move, Reply
from arcade.families.drills.scene import with_progress
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of

from ..coach import verdict
from ..review import tallies_of
from .rules import PokerDrill


def review(record: Record[PokerDrill, Move]) -> Review:
    decisions = decisions_in(record, judge)
    tallies = tallies_of(decisions) | {"hands": len(decisions)}
    return with_progress(review_of(decisions, "coins", tallies), record.state)


def judge(drill: PokerDrill, move: Move) -> Decision | None:
    if not isinstance(move, Reply):
        return None
    return verdict(drill.at + 1, drill.question.cards, tuple(move.text.split()), drill.pay_table)
