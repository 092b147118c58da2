"""Cards on the move: one flight after another for a turn, and the bouncing after a win."""

from collections.abc import Iterator
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.kit.chance import Chance
from arcade.widgets.cards import draw_stacked

from .layout import Layout
from .position import HOMES, STOCK, Pile, Position
from .rules import Table
from .view import Marks, draw_piles

_FLIGHT_SECONDS, _MOST_SECONDS = 0.11, 2.0
BOUNCING_SECONDS = 3.0
_BOUNCERS, _STEPS_BETWEEN, _STEPS_EACH = 8, 8, 34


class Flight(NamedTuple):
    before: Position
    after: Position
    source: Pile
    target: Pile
    size: int


def flights_between(before: Table, after: Table) -> list[Flight]:
    """Those of a turn, or of turns undone. A draw has none: it is made too often to wait for."""
    return [f for f in _flights(before, after) if STOCK not in (f.source, f.target)]


def _flights(before: Table, after: Table) -> Iterator[Flight]:
    position = before.position
    for turn in after.done[len(before.done) :]:
        for step in turn:
            yield Flight(position, position := position.after(step), *step[:3])
    for turn in reversed(before.done[len(after.done) :]):
        for step in reversed(turn):
            source, target, count, _ = step
            yield Flight(position, position := position.before(step), target, source, count)


def seconds_for(flights: list[Flight]) -> float:
    return min(_FLIGHT_SECONDS * len(flights), _MOST_SECONDS)


def draw_flying(felt: Canvas, layout: Layout, flights: list[Flight], progress: float) -> None:
    """The table part of the way through these flights."""
    done, part = divmod(progress * len(flights), 1)
    before, after, source, target, count = flights[int(done)]
    cards = before.piles[source][-count:]
    draw_piles(felt, layout, before, Marks(lifted=cards))
    starts, ends = layout.spots(before, source)[-count:], layout.spots(after, target)[-count:]
    air, away = felt._replace(spills=True), (1 - part) ** 2
    for card, start, end in zip(cards, starts, ends, strict=True):
        x, y = round(end.x + (start.x - end.x) * away), round(end.y + (start.y - end.y) * away)
        draw_stacked(air, x, y, card, layout.card, layout.card.rows)


def draw_bouncing(felt: Canvas, layout: Layout, table: Table, progress: float) -> None:
    """Kings and queens leap from their homes and bounce away, each leaving a trail."""
    air, floor = felt._replace(spills=True), layout.height - layout.card.rows
    now = int(progress * (_STEPS_BETWEEN * (_BOUNCERS - 1) + _STEPS_EACH))
    for index in range(_BOUNCERS):
        depth, suit = divmod(index, len(HOMES))
        card, chance = table.position.piles[HOMES[suit]][-1 - depth], Chance(table.moves, index)
        x, y = map(float, layout.corners[HOMES[suit]])
        across, down = felt.width / chance.between(20, 32), -floor * chance.between(2, 12) / 100
        for _ in range(min(now - _STEPS_BETWEEN * index, _STEPS_EACH)):
            x, y, down = x - across, y + down, down + floor / 45
            if y > floor:
                y, down = floor, -0.75 * down
            if x > -layout.card.columns:
                draw_stacked(air, round(x), round(y), card, layout.card, layout.card.rows)


def draw_banner(felt: Canvas, *lines: str) -> None:
    inside = felt.middle(34, len(lines) + 4).filled("panel").box(style="gold")
    for y, text in enumerate(lines, 1):
        inside.centre(y, text, "gold bold" if y == 1 else "text")
