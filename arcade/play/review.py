"""What the ending says about how a game was played."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from arcade.engine.canvas import Line, line_width
from arcade.kit.text import plural, wrap
from arcade.play.record import Record
from arcade.play.rules import Move, Outcome, State
from arcade.widgets.cards import with_red_cards

REVIEW_WIDTH = 41


class Decision(NamedTuple):
    """A choice that the player made, beside the best one."""

    when: str  # "Hand 3"
    position: str  # "16 v 10"
    played: str
    best: str
    cost: float  # what it gave up on average; 0 if as good as the best, inf if it lost the game
    at: int | None = None  # the index of its move in the record, if it is there
    reason: str = ""  # why the best move is best, in a sentence or two


class FollowUp(NamedTuple):
    """A practice game that the ending offers."""

    offer: str  # at most 32 cells: "practise the 3 that you missed"
    first: Any  # its first state


class Review(NamedTuple):
    lines: Sequence[Line] = ()  # of at most REVIEW_WIDTH cells; 15 show without scrolling
    decisions: Sequence[Decision] = ()  # A replay marks the mistakes among them.
    # What only a coach can tell about the outcome.
    headline: str = ""
    facts: Sequence[tuple[str, str]] = ()
    tallies: Mapping[str, float] = {}
    # For a friend, and never on the screen: the result as "3/6", and rows of coloured squares.
    in_brief: str = ""
    grid: Sequence[str] = ()
    # Slow work, done in a job. Its lines and decisions then take the place of those above.
    rest: "Callable[[], Review] | None" = None
    follow_up: FollowUp | None = None
    # By title: what the ending shows first, so that the `lines` are a key away.
    pages: Mapping[str, Sequence[Line]] = {}
    seat_tallies: Mapping[int, Mapping[str, float]] = {}  # by place in the outcome's seats

    def added_to(self, outcome: Outcome) -> Outcome:
        return outcome._replace(
            headline=self.headline or outcome.headline,
            facts=[*outcome.facts, *self.facts],
            tallies={**outcome.tallies, **self.tallies},
            seats=[
                seat._replace(tallies={**seat.tallies, **self.seat_tallies.get(place, {})})
                for place, seat in enumerate(outcome.seats)
            ],
        )


def decisions_in(
    record: Record[State, Move], judge: Callable[[State, Move], Decision | None]
) -> list[Decision]:
    """The verdict of `judge` on each move of the record that was a choice."""
    verdicts = (judge(state, move) for state, move in record.steps())
    return [verdict._replace(at=at) for at, verdict in enumerate(verdicts) if verdict]


def review_of(decisions: Sequence[Decision], unit: str, tallies: Mapping[str, float]) -> Review:
    """The review of a game with a coach: the accuracy, and each mistake with its cost in `unit`."""
    if not decisions:
        return Review(tallies=tallies)
    mistakes = [decision for decision in decisions if decision.cost]
    right = len(decisions) - len(mistakes)
    facts = [
        ("Best moves", f"{right} of {len(decisions)} ({right / len(decisions):.0%})"),
        ("Mistakes cost", f"{price(sum(mistake.cost for mistake in mistakes))} {unit}"),
    ]
    lines = list_of_mistakes(decisions, unit) if mistakes else _praise(len(decisions))
    return Review([*lines], decisions, facts=facts, tallies=tallies)


def price(cost: float) -> str:
    """A cost to two places. The smallest mistake still shows as one."""
    return f"{cost and max(cost, 0.01):,.2f}"


def _praise(choices: int) -> Iterator[Line]:
    yield [("★ No mistakes.", "gold bold")]
    yield []
    yield [(f"{plural(choices, 'choice')}, each the best there was.", "text")]
    yield [("The rest was luck.", "muted")]


def list_of_mistakes(decisions: Sequence[Decision], unit: str) -> Iterator[Line]:
    """The lines that show each decision with a cost, the dearest first."""
    mistakes = sorted((d for d in decisions if d.cost), key=lambda mistake: -mistake.cost)
    yield [(plural(len(mistakes), "mistake", "mistakes, the dearest first"), "text bold")]
    yield [(f"Costs are in {unit}, on average.", "muted")]
    for mistake in mistakes:
        heading = [(f"{mistake.when:<9}", "accent bold"), *with_red_cards(mistake.position)]
        cost = f"−{price(mistake.cost)}".rjust(REVIEW_WIDTH - line_width(heading))
        played = [("  Played ", "muted"), *with_red_cards(mistake.played)]
        best = [("  Better ", "good"), *with_red_cards(mistake.best)]
        yield []
        yield [*heading, (cost, "gold")]
        together = [*played, *best]
        yield from [together] if line_width(together) <= REVIEW_WIDTH else [played, best]
        if mistake.reason:
            for text in wrap(mistake.reason, REVIEW_WIDTH - 2):
                yield with_red_cards(f"  {text}", "muted")
