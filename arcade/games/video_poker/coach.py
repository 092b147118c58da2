"""The coach: the holds in order of worth, its verdict on the chosen one, and the review."""

from collections.abc import Callable, Sequence

from arcade.engine.keys import Action
from arcade.kit.cards import Cards, labels
from arcade.play.coach import verdict_panel
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, price, review_of
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .hands import HAND_SIZE
from .holds import LINE_OF, LIST, name_of
from .odds import Worth, ranked_holds, worth
from .rules import BET, Draw, Hold, Move, Poker

_HOLDS_SHOWN = 8


def question(poker: Poker) -> Cards | None:
    return poker.hand.cards if poker.hand else None


def verdict(number: int, dealt: Cards, held: Cards, table: str) -> Decision:
    """A hold beside the best one. The cost is in coins."""
    best = ranked_holds(dealt, table)[0]
    return Decision(
        when=f"Hand {number}",
        position=labels(dealt),
        played=_spelled(held),
        best=_spelled(best.cards),
        cost=float(BET * (best.expected - worth(dealt, held, table).expected)),
        reason=reason(dealt, table, held),
    )


def judge(poker: Poker, move: Move) -> Decision | None:
    """A hold can be changed until the draw, so the draw is the decision."""
    if poker.hand and isinstance(move, Draw):
        return verdict(poker.hand_number, poker.hand.cards, poker.hand.held, poker.pay_table)
    return None


def panel(poker: Poker, holds: Sequence[Worth] | None) -> Panel:
    table = poker.pay_table
    if poker.hand:
        return ranking(poker.hand.cards, poker.hand.held, table, Hold) if holds else THINKING
    if not poker.played:
        return Panel(notes=[Note("Deal, and the coach ranks all 32 holds.", "muted")])
    last = poker.played[-1]
    return verdict_panel(verdict(poker.hand_number, last.dealt, last.held, table), "coins")


def ranking(dealt: Cards, held: Cards, table: str, move: Callable[[Cards], Action]) -> Panel:
    """The best holds, over the player's own. A click on one makes its `move`."""
    holds, own = ranked_holds(dealt, table), worth(dealt, held, table)
    choices = [
        Choice(_spelled(hold.cards), _per_coin(hold), move(hold.cards), selected=hold == own)
        for hold in holds[:_HOLDS_SHOWN]
    ]
    place = 1 + sum(hold.expected > own.expected for hold in holds)
    notes = [
        Note(reason(dealt, table)),
        Note(""),
        Note("Your hold", "accent bold", f"no. {place} of {len(holds)}"),
        Note("Per coin", figure=_per_coin(own)),
        Note("Chance to win", figure=f"{float(own.pays):.1%}"),
        _cost_note(float(BET * (holds[0].expected - own.expected))),
    ]
    return Panel(choices, "return per coin", notes)


def _spelled(held: Cards) -> str:
    return {0: "no cards", HAND_SIZE: "all five"}.get(len(held)) or labels(held)


def _per_coin(hold: Worth) -> str:
    """A large return gets fewer places, to leave room for four tens beside it."""
    return f"{float(hold.expected):.{3 if hold.expected < 10 else 1}f}"


def _cost_note(cost: float) -> Note:
    if cost:
        return Note(f"Costs {price(cost)} coins", "danger")
    return Note("✓ The best hold", "good bold")


def reason(dealt: Cards, table: str, held: Cards | None = None) -> str:
    """The best kind of hold against the one that was `held`, if worse, or else the next kind."""
    best, *others = ranked_holds(dealt, table)
    name = name_of(best.cards)
    rival = worth(dealt, best.cards if held is None else held, table)
    if rival.expected >= best.expected:
        worse = (hold for hold in others if hold.expected < best.expected)
        rival = next(hold for hold in worse if name_of(hold.cards) not in ("", name))
    other = name_of(rival.cards)
    if other == name:
        return f"Both are {name}, but {labels(best.cards)} returns more."
    claim = f"{name or labels(best.cards)} beats {other or labels(rival.cards)}."
    if LINE_OF.get(other, len(LIST)) < LINE_OF.get(name, len(LIST)):
        return f"An exception to the list: here {claim}"
    return claim[0].upper() + claim[1:]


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
