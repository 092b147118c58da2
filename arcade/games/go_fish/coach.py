"""The coach: the most promising asks, and its verdict on one that was made."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.play.review import Decision
from arcade.widgets.coach_panel import Choice, Note, Panel

from .opponents import Lead, leads
from .rules import NAMES, YOU, Ask, GoFish, Move, View, asks_met, plural_name


def question(game: GoFish) -> View | None:
    return game.view(YOU) if game.is_your_turn else None


def verdict(game: GoFish, ask: Ask) -> Decision | None:
    """The player's ask is judged only if a sure thing was there. It costs its chance to miss."""
    if not (view := question(game)) or (ranked := leads(view))[0].chance < 1:
        return None
    chance = next(lead.chance for lead in ranked if lead.ask == ask)
    return Decision(
        when=f"Ask {asks_met(game.log, YOU)[1] + 1}",
        position=f"{NAMES[ranked[0].ask.target]} surely had {plural_name(ranked[0].ask.rank)}",
        played=_spelled(ask),
        best=_spelled(ranked[0].ask),
        cost=float(1 - chance),
        reason="Take a sure thing first: you go again.",
    )


def judge(game: GoFish, move: Move) -> Decision | None:
    return verdict(game, move) if isinstance(move, Ask) else None


def comment(game: GoFish, move: Move) -> Decision | None:
    """What the coach says after an ask. With no sure thing none is wrong, so it gives the odds."""
    if not (isinstance(move, Ask) and (view := question(game))):
        return None
    chances = {lead.ask: float(lead.chance) for lead in leads(view)}
    reason = f"Its chance was {chances[move]:.0%}, and the highest {max(chances.values()):.0%}."
    played = _spelled(move)
    return verdict(game, move) or Decision("", "No ask was sure", played, played, 0, reason=reason)


def panel(ranked: Sequence[Lead] | None, choose: Callable[[Ask], None]) -> Panel:
    if not ranked:
        return Panel(notes=[Note("Listening to the table.", "muted")])
    choices = [Choice(_spelled(x.ask), _figures(x), partial(choose, x.ask)) for x in ranked]
    return Panel(choices, "you hold, chance")


def _spelled(ask: Ask) -> str:
    return f"{NAMES[ask.target]}: {plural_name(ask.rank)}"


def _figures(lead: Lead) -> str:
    chance = "certain" if lead.chance == 1 else f"{float(lead.chance):.0%}"
    return f"{lead.held}{chance:>8}"
