"""The table: where each card lies, what is picked up or advised, and cards on the move.

The columns take the table's whole height, with the other piles at their sides: that is how the
tallest column, of 19 cards, fits 20 rows.
"""

from collections.abc import Callable, Collection, Iterator
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Size
from arcade.engine.keys import Drag
from arcade.engine.themes import read_roles
from arcade.kit.cards import SUIT_SIGNS, SUITS, Card, Cards
from arcade.kit.chance import Chance
from arcade.kit.text import plural
from arcade.widgets.cards import draw_stacked

from .hand import left_side, pile_keys
from .position import HOMES, STOCK, WASTE, Pile, Position
from .rules import Table, score

# A card's size and the gap between columns, the largest first.
_SCALES = (
    (Size(13, 9), 2),
    (Size(11, 7), 2),
    (Size(11, 7), 1),
    (Size(9, 5), 2),
    (Size(9, 5), 1),
    (Size(7, 4), 1),
    (Size(6, 4), 1),
)
_TOP = 1  # The columns' keys stand above it.
_MARGIN = 3  # for the key beside a pile


class Spot(NamedTuple):
    x: int
    y: int
    rows: int  # that show


class Layout(NamedTuple):
    card: Size
    height: int
    corners: dict[Pile, tuple[int, int]]

    @classmethod
    def fitting(cls, room: Size, position: Position) -> "Layout":
        """The largest that fits."""
        count = len(position.columns)
        card, gap = next(
            (card, gap)
            for card, gap in _SCALES
            if (count + 2) * (card.columns + gap) + 2 * _MARGIN + 2 <= room.columns
            and len(HOMES) * (card.rows + 1) <= room.rows
        )
        pitch = card.columns + gap
        left = (room.columns - count * pitch + gap) // 2
        side = max(left - pitch - card.columns // 2, _MARGIN)
        corners = {column: (left + pitch * column, _TOP) for column in position.columns}
        for x, piles in ((side, left_side(position)), (room.columns - side - card.columns, HOMES)):
            corners |= {pile: (x, _TOP + (card.rows + 1) * at) for at, pile in enumerate(piles)}
        return cls(card, room.rows, corners)

    def spots(self, position: Position, pile: Pile) -> list[Spot]:
        """One for each card of the pile, the covered first. A card out of sight has no rows."""
        (x, y), count = self.corners[pile], len(position.piles[pile])
        if pile in position.columns:
            steps = [1] * position.hidden[pile]
        else:
            steps = [0] * max(count - (position.laws.draw if pile == WASTE else 1), 0)
        fanned = count - len(steps) - 1
        room = self.height - y - sum(steps) - self.card.rows
        steps += [max(min(room // max(fanned, 1), (self.card.rows + 1) // 3), 1)] * fanned
        spots = []
        for step in [*steps, self.card.rows][:count]:
            spots.append(Spot(x, y, min(step, self.height - y)))
            y += step
        return spots


# The piles.

_FACES = read_roles("""
role     dark    light   contrast  colorblind  phosphor  plain
picked   228 y   228 y   226 y     228 y       194 w     bold
inviting 194 c   195 c   159 c     195 c       157 c     -
""")


class Marks(NamedTuple):
    picked: Cards = ()  # in the hand, or what the coach would pick up
    targets: Collection[Pile] = ()  # where those can go, or should
    cursor: Pile | None = None
    lifted: Cards = ()  # on their way, and drawn elsewhere
    drag: Drag | None = None  # by which the picked cards are being carried


def _draw_piles(felt: Canvas, layout: Layout, position: Position, marks: Marks) -> None:
    keys = {HOMES[0]: "h"} | pile_keys(position)
    for pile in layout.corners:
        _draw_pile(felt, layout, position, pile, marks)
        _draw_key(felt, layout, position, pile, keys.get(pile, ""), marks)
    if STOCK in layout.corners and (left := len(position.piles[STOCK])):
        x, _ = layout.corners[STOCK]
        felt.part(x, 0, layout.card.columns, 1).centre(0, f"{left} left", "muted")


def _draw_pile(felt: Canvas, layout: Layout, position: Position, pile: Pile, marks: Marks) -> None:
    cards = [card for card in position.piles[pile] if card not in marks.lifted]
    spots, face_up = layout.spots(position, pile), position.face_up(pile)
    invites = pile in marks.targets
    if not cards:
        _draw_empty(felt, layout, position, pile, "good bold" if invites else "muted")
        return
    for card, (x, y, rows) in zip(cards, spots, strict=False):
        face = "face"
        if card == cards[-1]:
            rows = min(layout.card.rows, layout.height - y)
            face = _FACES["inviting"] if invites else face
        if card in marks.picked:
            face = _FACES["picked"]
            felt.put(x - 1, y, "▸", "gold bold")
        if rows:
            draw_stacked(felt, x, y, card if card in face_up else None, layout.card, rows, face)
    if invites and pile in position.columns and y + rows < layout.height:
        felt.put(x + 1, y + rows, "▲" * (layout.card.columns - 2), "good bold")


def _draw_dragged(
    felt: Canvas, layout: Layout, position: Position, marks: Marks, drag: Drag
) -> None:
    """The picked cards keep their place under the pointer."""
    cards, air = marks.picked, felt._replace(spills=True)
    _draw_piles(felt, layout, position, marks._replace(lifted=cards))
    spots = layout.spots(position, position.pile_of(cards[0]))[-len(cards) :]
    for card, spot in zip(cards, spots, strict=True):
        x, y = spot.x + drag.x - drag.start.x, spot.y + drag.y - drag.start.y
        draw_stacked(air, x, y, card, layout.card, layout.card.rows, _FACES["picked"])


def _draw_empty(felt: Canvas, layout: Layout, position: Position, pile: Pile, style: str) -> None:
    place = felt.part(*layout.corners[pile], *layout.card)
    place.box(style=style)
    sign = "K" if pile in position.columns and position.laws.kings_only else ""
    if pile in HOMES:
        sign = SUIT_SIGNS[SUITS[HOMES.index(pile)]]
    elif pile == STOCK:
        sign = "turn" if position.piles[WASTE] else ""
    place.centre((place.height - 1) // 2, sign, style)


def _draw_key(
    felt: Canvas, layout: Layout, position: Position, pile: Pile, key: str, marks: Marks
) -> None:
    """Above a column, or on the outer side of another pile. The cursor is a bracket round it."""
    x, y = layout.corners[pile]
    if pile in position.columns:
        x, y = x + (layout.card.columns - 3) // 2, _TOP - 1
    else:
        x, y = x + layout.card.columns if pile in HOMES else x - 3, y + 1
    key, style = key.upper() or " ", "accent bold"
    if pile in marks.targets:
        key, style = "H" if pile in HOMES else key, "good bold reverse"
    elif pile == marks.cursor:
        style = "gold bold reverse"
    if pile == marks.cursor:
        felt.focus(x + 1, y)
    felt.put(x, y, f"[{key}]" if pile == marks.cursor else f" {key} ", style)


def add_mouse(
    felt: Canvas,
    layout: Layout,
    position: Position,
    press: Callable[[Pile, Card | None], None],
    release: Callable[[Pile], None] | None,
) -> None:
    """A pile answers for its key and the felt below it too, so a drop need not be exact."""
    width, height = layout.card
    for pile, (x, y) in layout.corners.items():
        whole = (x - 1, 0, width + 1, layout.height)
        if pile not in position.columns:
            whole = (x - 3 * (pile not in HOMES), y, width + 3, height + 1)
        spots = zip(position.piles[pile], layout.spots(position, pile), strict=True)
        areas = {card: (spot.x, spot.y, width, spot.rows) for card, spot in spots if spot.rows}
        for card, area in [(None, whole), *areas.items()]:
            felt.on_click(*area, partial(press, pile, card))
            if release:
                felt.on_drop(*area, partial(release, pile))


# One flight after another for a turn, and the bouncing after a win.

_FLIGHT_SECONDS, _MOST_SECONDS = 0.11, 2.0
_BOUNCING_SECONDS = 3.0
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


def animation_seconds(flights: list[Flight], table: Table) -> float:
    return _flying_seconds(flights) + _BOUNCING_SECONDS * table.is_over


def _flying_seconds(flights: list[Flight]) -> float:
    return min(_FLIGHT_SECONDS * len(flights), _MOST_SECONDS)


def _draw_flying(felt: Canvas, layout: Layout, flights: list[Flight], progress: float) -> None:
    """The table part of the way through these flights."""
    done, part = divmod(progress * len(flights), 1)
    before, after, source, target, count = flights[int(done)]
    cards = before.piles[source][-count:]
    _draw_piles(felt, layout, before, Marks(lifted=cards))
    starts, ends = layout.spots(before, source)[-count:], layout.spots(after, target)[-count:]
    air, away = felt._replace(spills=True), (1 - part) ** 2
    for card, start, end in zip(cards, starts, ends, strict=True):
        x, y = round(end.x + (start.x - end.x) * away), round(end.y + (start.y - end.y) * away)
        draw_stacked(air, x, y, card, layout.card, layout.card.rows)


def _draw_bouncing(felt: Canvas, layout: Layout, table: Table, progress: float) -> None:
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


def _draw_banner(felt: Canvas, *lines: str) -> None:
    inside = felt.middle(34, len(lines) + 4).filled("panel").box(style="gold")
    for y, text in enumerate(lines, 1):
        inside.centre(y, text, "gold bold" if y == 1 else "text")


def draw(
    felt: Canvas,
    layout: Layout,
    table: Table,
    marks: Marks,
    flights: list[Flight],
    elapsed: float | None,
) -> None:
    """The whole table, `elapsed` seconds into the animation if one is running."""
    flying = _flying_seconds(flights)
    if elapsed is not None and elapsed < flying:
        _draw_flying(felt, layout, flights, elapsed / flying)
    elif table.is_over:
        _draw_piles(felt, layout, table.position, Marks())
        if elapsed is not None:
            _draw_bouncing(felt, layout, table, (elapsed - flying) / _BOUNCING_SECONDS)
        result = f"{score(table):,} points, in {plural(table.moves, 'move')}"
        _draw_banner(felt, "★ You win! ★", result)
    elif marks.drag:
        _draw_dragged(felt, layout, table.position, marks, marks.drag)
    else:
        _draw_piles(felt, layout, table.position, marks)
