"""How the player's actions compare with the best ones."""

from collections import Counter
from collections.abc import Sequence

from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of

from .coach import judge, verdict
from .rules import Blackjack, Move


def review(record: Record[Blackjack, Move]) -> Review:
    before_the_record = [*map(verdict, record.first.turns)]
    decisions = before_the_record + decisions_in(record, judge)
    if record.first.house.duel:
        return review_of(decisions, "wins", tallies_of(decisions))
    cost = sum(decision.cost for decision in decisions)
    return review_of(decisions, "chips", tallies_of(decisions) | {"cost": cost})


def tallies_of(decisions: Sequence[Decision]) -> dict[str, float]:
    mistakes = [decision for decision in decisions if decision.cost]
    return {
        "decisions": len(decisions),
        "right": len(decisions) - len(mistakes),
        **Counter(f"mistake:{mistake.played} on {mistake.position}" for mistake in mistakes),
    }
