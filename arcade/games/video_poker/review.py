"""How the holds compare with the best ones."""

from collections.abc import Sequence

from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of

from .coach import judge, verdict
from .rules import Move, Poker


def review(record: Record[Poker, Move]) -> Review:
    first = record.first
    before_the_record = [
        verdict(number, hand.dealt, hand.held, first.pay_table)
        for number, hand in enumerate(first.played, 1)
    ]
    decisions = before_the_record + decisions_in(record, judge)
    return review_of(decisions, "coins", tallies_of(decisions))


def tallies_of(decisions: Sequence[Decision]) -> dict[str, float]:
    costs = [decision.cost for decision in decisions]
    return {"best holds": costs.count(0), "cost": sum(costs)} if decisions else {}
