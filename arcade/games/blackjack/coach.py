"""The coach: what each action is worth now, and its verdict on one that was taken."""

from collections.abc import Mapping
from typing import TypeAlias

from arcade.play.review import Decision
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .hands import Action, Situation, spelled, spoken
from .odds import Advice, advise
from .reasons import reason
from .rules import Act, Move, apply, situation
from .state import Blackjack, Turn

Question: TypeAlias = tuple[Situation, ...]
Answers: TypeAlias = Mapping[Situation, Advice]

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
