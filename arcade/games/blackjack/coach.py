"""The coach: what each action is worth now, its verdict on one taken, why, and the review."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from itertools import groupby
from typing import TypeAlias

from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .chart import LETTERS, Cell, Chart, Row, cell_of, chart_of
from .hands import ACE, UPCARDS, Action, Situation, spelled, spoken
from .odds import Advice, advise
from .rules import Act, Blackjack, Move, Turn, apply, situation

Question: TypeAlias = tuple[Situation, ...]
Answers: TypeAlias = Mapping[Situation, Advice]

_LOWEST_HARD, _HIGHEST = 5, 20
_WINS_PER_BET = 0.5  # In a duel a win is two bets better than a loss.


def question(game: Blackjack) -> Question | None:
    """Every choice so far and the present one, so that the review finds them all cached."""
    faced = [*(turn.situation for turn in game.turns), situation(game)]
    return tuple(filter(None, faced)) or None


def think(situations: Question) -> Answers:
    return {faced: advise(faced) for faced in situations}


def verdict(turn: Turn) -> Decision:
    """An action beside the best one. The cost is in chips, or in a duel in wins."""
    faced, advice = turn.situation, advise(turn.situation)
    best = next(iter(advice))
    hand = spelled(faced.hand) if Action.SPLIT in faced.actions else spoken(faced.hand)
    at_stake = _WINS_PER_BET if faced.house.duel else turn.bet
    return Decision(
        when=f"Hand {turn.round}",
        position=f"{hand} v {spelled((faced.upcard,))}",
        played=turn.action,
        best=best,
        cost=(advice[best] - advice[turn.action]) * at_stake,
        reason=reason(faced),
    )


def judge(game: Blackjack, move: Move) -> Decision | None:
    return verdict(apply(game, move).turns[-1]) if isinstance(move, Act) else None


def panel(game: Blackjack, answers: Answers | None) -> Panel:
    if not answers and question(game) and not game.is_over:
        return THINKING
    if not (answers and (faced := situation(game))):
        return Panel(notes=_remarks(game))
    return ranking(faced, answers[faced])


def ranking(faced: Situation, advice: Advice) -> Panel:
    choices = [Choice(action.capitalize(), f"{gain:+.4f}") for action, gain in advice.items()]
    unit = "expected gain" if faced.house.duel else "gain per chip"
    return Panel(choices, unit, [Note(reason(faced))])


def _remarks(game: Blackjack) -> list[Note]:
    """How well the round on the table was played."""
    if not game.turns_this_round:
        return [Note("Nothing to decide just now.")]
    worst = max(map(verdict, game.turns_this_round), key=lambda decision: decision.cost)
    if not worst.cost:
        return [Note("Well played: no move was better.")]
    remark = f"With {worst.position} it was better to {worst.best} than to {worst.played}."
    return [Note(remark), Note(""), Note(worst.reason)]


# The rule behind the best action, in words read off the table's chart.


def reason(situation: Situation) -> str:
    """Why the best action is best. Where the exact figures overrule the chart, it says so."""
    best, chart = next(iter(advise(situation))), chart_of(situation.house)
    if best is Action.DECLINE:
        return "Decline insurance: fewer than one card in three is a ten."
    if not (cell := cell_of(situation)):
        return f"With these very cards, {best} is best."
    if (charted := chart.action(cell, situation.actions)) is not best:
        return f"The chart says {charted}, but with these very cards, {best} is best."
    if (first := chart.action(cell)) is best:
        return rule(chart, cell).capitalize() + "."
    return f"With no {first}, {rule(chart, cell, situation.actions)}."


def rule(chart: Chart, cell: Cell, allowed: Collection[Action] = LETTERS) -> str:
    """'stand on hard 13 to 16 against 2 to 6': as many rows around the cell as go the same way."""
    action = chart.action(cell, allowed)

    def upcards(row: Row) -> list[int]:
        cells = (Cell(row, upcard) for upcard in UPCARDS)
        return [c.upcard for c in cells if c in chart.cells and chart.action(c, allowed) is action]

    kind, low = cell.row
    high, against = low, upcards(cell.row)
    while kind != "pair" and upcards(Row(kind, low - 1)) == against:
        low -= 1
    while kind != "pair" and upcards(Row(kind, high + 1)) == against:
        high += 1
    verb = "stand on" if action is Action.STAND else action
    return f"{verb} {_hands(kind, low, high)} against {_upcards(against)}"


def _hands(kind: str, low: int, high: int) -> str:
    if kind == "pair":
        return "a pair of aces" if low == ACE else f"a pair of {low}s"
    named = f"{kind} " if high > 11 else ""  # No lower total can be soft.
    if low < high and high == _HIGHEST:
        return f"{named}{low} or more"
    if low < high and low == _LOWEST_HARD:
        return f"{named}{high} or less"
    return named + _either(_run([*map(str, range(low, high + 1))]))


def _upcards(chosen: Sequence[int]) -> str:
    others = [card for card in UPCARDS if card not in chosen]
    if len(others) < 2 or len(_runs(others)) < len(_runs(chosen)):
        return f"anything but {_listed(others)}" if others else "anything"
    return _listed(chosen)


def _runs(cards: Sequence[int]) -> list[list[str]]:
    groups = groupby(UPCARDS, key=cards.__contains__)
    return [["an ace" if c == ACE else str(c) for c in run] for is_in, run in groups if is_in]


def _listed(cards: Sequence[int]) -> str:
    return _either([part for run in _runs(cards) for part in _run(run)])


def _run(names: Sequence[str]) -> Sequence[str]:
    return [f"{names[0]} to {names[-1].removeprefix('an ')}"] if len(names) > 2 else names


def _either(parts: Sequence[str]) -> str:
    return " or ".join(filter(None, [", ".join(parts[:-1]), parts[-1]]))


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
