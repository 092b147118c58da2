"""The coach: the exact odds of the round on the table, its verdict on a call, and the review."""

from typing import NamedTuple

from arcade.kit.cards import labels
from arcade.kit.chips import BETS, affordable
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, review_of
from arcade.widgets.coach_panel import THINKING, Choice, Note, Panel

from .rules import AceyDeucey, Call, Move, Round

_UNSEEN = 50


class Odds(NamedTuple):
    """They follow from the spread alone, so no hidden card can sway them."""

    between: int  # how many of the unseen cards

    @property
    def chance(self) -> float:
        return self.between / _UNSEEN

    @property
    def edge(self) -> float:
        """What a chip bet on between gains on average; also the wins that yes gains over no."""
        return (2 * self.between - _UNSEEN) / _UNSEEN

    @property
    def favour_between(self) -> bool:
        return self.edge > 0


def odds(spread: int) -> Odds:
    return Odds(4 * (spread - 1))


_LEAST_GOOD_SPREAD = next(spread for spread in range(1, 13) if odds(spread).favour_between)


def question(game: AceyDeucey) -> int | None:
    """The spread is all that matters."""
    return game.open.spread if game.open else None


def verdict(number: int, played: Round, call: Call, stakes: bool) -> Decision:
    """A call against the odds gives up wins, or chips. A pass forgoes the highest bet."""
    chances = odds(played.spread)
    at_stake = (call.bet or BETS[-1]) if stakes else 1
    words = ("pass", "bet") if stakes else ("no", "yes")
    return Decision(
        when=f"Round {number}",
        position=f"{labels([played.low, played.high])}, {chances.chance:.0%} between",
        played=words[call.between],
        best=words[chances.favour_between],
        cost=0 if call.between == chances.favour_between else abs(chances.edge) * at_stake,
        reason=_rule(chances, stakes),
    )


def _rule(chances: Odds, stakes: bool) -> str:
    if chances.favour_between:
        return f"{'Bet' if stakes else 'Say yes'} on a spread of {_LEAST_GOOD_SPREAD} or more."
    return f"{'Pass' if stakes else 'Say no'} on a spread of {_LEAST_GOOD_SPREAD - 1} or less."


def judge(game: AceyDeucey, move: Move) -> Decision | None:
    if game.open and isinstance(move, Call):
        return verdict(game.round, game.open, move, game.stakes)
    return None


def panel(game: AceyDeucey, chances: Odds | None) -> Panel:
    if not chances:
        return THINKING if game.open else Panel(notes=[Note(_remark(game))])
    if game.stakes:
        bet = affordable(game.chips)[-1]
        choices = [Choice(f"Bet {bet}", f"{bet * chances.edge:+.1f}"), Choice("Pass", "0.0")]
    else:
        choices = [
            Choice("Yes", f"{chances.chance:.0%}"),
            Choice("No", f"{1 - chances.chance:.0%}"),
        ]
    return Panel(
        choices if chances.favour_between else choices[::-1],
        "chips gained" if game.stakes else "chance to win",
        [Note(f"{chances.between} of the {_UNSEEN} cards fall between.", "muted")],
    )


def _remark(game: AceyDeucey) -> str:
    if not (game.rounds and (call := game.rounds[-1].call)):
        return "Nothing to decide just now."
    mistake = verdict(game.round, game.rounds[-1], call, game.stakes).cost
    return f"That call went {'against' if mistake else 'with'} the odds."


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
