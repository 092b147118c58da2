"""The coach: the most promising asks, its verdict on one that was made, and the review."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from arcade.engine.canvas import Line
from arcade.kit.cards import rank_label
from arcade.kit.text import plural
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, list_of_mistakes
from arcade.widgets.coach_panel import Choice, Note, Panel

from .opponents import Lead, leads
from .rules import (
    NAMES,
    YOU,
    Ask,
    Asked,
    Deal,
    GoFish,
    Move,
    View,
    apply,
    asks_met,
    new_table,
    plural_name,
)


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


def review(record: Record[GoFish, Move]) -> Review:
    decisions = [*_before_the_record(record.first), *decisions_in(record, judge)]
    pages = {"Books": _standings(record.state)}
    if not decisions:
        return Review(pages=pages)
    taken = sum(not decision.cost for decision in decisions)
    lines: list[Line] = [[(f"Sure things taken: {taken} of {len(decisions)}", "text")], []]
    if taken == len(decisions):
        lines.append([("★ You took every sure thing.", "gold bold")])
    else:
        lines += list_of_mistakes(decisions, "missed asks")
    tallies = {"sure things": len(decisions), "sure things taken": taken}
    return Review(lines, decisions, tallies=tallies, pages=pages)


def _before_the_record(first: GoFish) -> Iterator[Decision]:
    """The seed and the log are enough to play a game again up to this state."""
    game = apply(new_table(first.seed, len(first.hands) - 1, first.level), Deal())
    for ask in (Ask(event.target, event.rank) for event in first.log if isinstance(event, Asked)):
        if decision := verdict(game, ask):
            yield decision
        game = apply(game, ask)


def _standings(game: GoFish) -> list[Line]:
    """The players in the order of their books."""
    lines: list[Line] = []
    for seat in sorted(game.seats, key=lambda seat: -len(game.books(seat))):
        books, (met, asks) = game.books(seat), asks_met(game.log, seat)
        tiles = [(f"{rank_label(rank):^3}", "ink bold on face") for rank in books]
        gap = (" " if len(tiles) <= 10 else "", "text")
        lines += [
            [],
            [
                (f"{NAMES[seat]:<5}", "accent bold" if seat == YOU else "text bold"),
                (f"{plural(len(books), 'book'):<10}", "gold"),
                (f"{met} of {plural(asks, 'ask')} got cards", "muted"),
            ],
            [piece for tile in tiles for piece in (tile, gap)],
        ]
    return lines[1:]
