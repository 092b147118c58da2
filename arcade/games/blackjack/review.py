"""The coach's verdict on each decision, and what they add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from arcade.engine.canvas import Line
from arcade.kit.chips import standing
from arcade.kit.text import plural
from arcade.play.run import Outcome

from .hands import Move, Situation, spelled, spoken
from .odds import Advice
from .rules import played_out
from .state import Blackjack, Decision, Result


def ungraded(game: Blackjack) -> list[Situation]:
    return [decision.situation for decision in game.decisions if decision.best is None]


def graded(game: Blackjack, answers: Mapping[Situation, Advice]) -> Blackjack:
    """The game with every verdict that these answers allow. Saved so, none is worked out twice."""

    def grade(decision: Decision) -> Decision:
        if not (advice := answers.get(decision.situation)):
            return decision
        best = next(iter(advice))
        return decision._replace(best=best, loss=advice[best] - advice[decision.move])

    return replace(game, decisions=tuple(map(grade, game.decisions)))


def wins(game: Blackjack) -> int:
    return sum(result.is_win for settled in game.rounds for result in settled.results)


def remark(game: Blackjack) -> str:
    """The coach's word on the round on the table."""
    if not (judged := [d for d in _judged(game) if d.round == game.round]):
        return "Nothing to decide just now."
    worst = max(judged, key=_cost)
    if not worst.loss:
        return "Well played: no move was better."
    return f"With {_position(worst.situation)} it was better to {worst.best} than to {worst.move}."


def outcome(game: Blackjack) -> Outcome:
    game = played_out(game)
    results = Counter(result for settled in game.rounds for result in settled.results)
    judged, mistakes = _judged(game), _mistakes(game)
    right, won, hands = len(judged) - len(mistakes), wins(game), results.total()
    cost = sum(map(_cost, mistakes))
    tallies: dict[str, float] = {"decisions": len(judged), "right": right}
    tallies |= {"hands": hands, "won": won, "blackjacks": results[Result.BLACKJACK]}
    tallies |= Counter(f"mistake:{m.move} on {_position(m.situation)}" for m in mistakes)
    facts = [
        ("Best moves", f"{right} of {len(judged)}"),
        ("Accuracy", f"{right / len(judged):.0%}" if judged else "-"),
    ]
    if game.house.duel:
        facts.append(("Mistakes cost", f"{cost:.2f} wins"))
        return Outcome(won, f"{won} of {plural(hands, 'duel')} won", facts, tallies)
    pushed = results[Result.PUSH]
    facts += [
        ("Mistakes cost", f"{cost:,.1f} chips"),
        ("Won, tied, lost", f"{won}, {pushed}, {hands - won - pushed}"),
        ("Blackjacks", str(results[Result.BLACKJACK])),
    ]
    headline = f"{standing(game.chips)} after {plural(len(game.rounds), 'hand')}"
    return Outcome(game.chips, headline, facts, tallies | {"cost": cost})


def review(game: Blackjack) -> Sequence[Line]:
    judged, mistakes = _judged(game), _mistakes(game)
    if not judged:
        return ()
    if not mistakes:
        return [
            [("No mistakes.", "good bold")],
            [],
            [(f"{plural(len(judged), 'choice')}, each the best there was.", "text")],
            [("The rest was up to the cards.", "muted")],
        ]
    unit = "wins" if game.house.duel else "chips"
    return [
        [(plural(len(mistakes), "mistake", "mistakes, the dearest first"), "text bold")],
        [(f"Cost is in {unit} given up, on average.", "muted")],
        [],
        [(f"{'#':>2}  {'Cards':<13}{'Played':<10}{'Best':<9}{'Cost':>5}", "muted")],
        *map(_row, sorted(mistakes, key=_cost, reverse=True)),
    ]


def _judged(game: Blackjack) -> list[Decision]:
    return [decision for decision in game.decisions if decision.best]


def _mistakes(game: Blackjack) -> list[Decision]:
    return [decision for decision in game.decisions if decision.loss > 0]


def _cost(decision: Decision) -> float:
    """In chips; in a duel in wins, of which one is two bets better than a loss."""
    return decision.loss * (0.5 if decision.situation.house.duel else decision.bet)


def _position(situation: Situation) -> str:
    hand = spelled(situation.hand) if Move.SPLIT in situation.moves else spoken(situation.hand)
    return f"{hand} v {spelled((situation.upcard,))}"


def _row(mistake: Decision) -> Line:
    cost = _cost(mistake)
    return [
        (f"{mistake.round:>2}  ", "muted"),
        (f"{_position(mistake.situation):<13}", "text"),
        (f"{mistake.move:<10}", "danger"),
        (f"{mistake.best:<9}", "good"),
        (f"{cost:5.{2 if cost < 10 else 1}f}", "text"),
    ]
