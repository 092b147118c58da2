"""The standings, and the asks that passed up a sure thing."""

from collections.abc import Iterator

from arcade.engine.canvas import Line
from arcade.kit.cards import rank_label
from arcade.kit.text import plural
from arcade.play.record import Record
from arcade.play.review import Decision, Review, decisions_in, list_of_mistakes

from .coach import judge, verdict
from .rules import NAMES, YOU, Ask, Asked, Deal, GoFish, Move, apply, asks_met, new_table


def review(record: Record[GoFish, Move]) -> Review:
    decisions = [*_before_the_record(record.first), *decisions_in(record, judge)]
    lines = _standings(record.state)
    if not decisions:
        return Review(lines)
    taken = sum(not decision.cost for decision in decisions)
    if taken == len(decisions):
        lines += [[], [("★ You took every sure thing.", "gold bold")]]
    else:
        lines += [[], *list_of_mistakes(decisions, "missed asks")]
    facts = [("Sure things taken", f"{taken} of {len(decisions)}")]
    tallies = {"sure things": len(decisions), "sure things taken": taken}
    return Review(lines, decisions, facts=facts, tallies=tallies)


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
