"""How the replies in a drill compare with the best ones."""

from arcade.families.drills.rules import Move, Reply
from arcade.families.drills.scene import with_progress
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of

from ..coach import verdict
from ..hands import Action
from ..review import tallies_of
from ..rules import Turn
from .rules import BlackjackDrill

BET = 100  # that costs are given for


def review(record: Record[BlackjackDrill, Move]) -> Review:
    decisions = decisions_in(record, judge)
    return with_progress(review_of(decisions, "chips", tallies_of(decisions)), record.state)


def judge(drill: BlackjackDrill, move: Move) -> Decision | None:
    if not isinstance(move, Reply):
        return None
    return verdict(Turn(drill.at + 1, BET, drill.situation, Action(move.text)))
