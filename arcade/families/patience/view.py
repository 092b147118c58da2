"""The table: every pile, its key, and what is picked up, pointed at or advised."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

from arcade.engine.canvas import Canvas
from arcade.engine.themes import read_roles
from arcade.kit.cards import SUIT_SIGNS, SUITS, Card, Cards
from arcade.widgets.cards import draw_stacked

from .layout import TOP, Layout
from .position import HOMES, STOCK, WASTE, Pile, Position
from .words import pile_keys

FACES = read_roles("""
role     dark    light   contrast  colorblind  phosphor  plain
picked   228 y   228 y   226 y     228 y       194 w     bold
inviting 194 c   195 c   159 c     195 c       157 c     -
""")


class Marks(NamedTuple):
    picked: Cards = ()  # in the hand, or what the coach would pick up
    targets: Collection[Pile] = ()  # where those can go, or should
    cursor: Pile | None = None
    lifted: Cards = ()  # on their way, and drawn elsewhere


def draw_piles(felt: Canvas, layout: Layout, position: Position, marks: Marks) -> None:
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
            face = FACES["inviting"] if invites else face
        if card in marks.picked:
            face = FACES["picked"]
            felt.put(x - 1, y, "▸", "gold bold")
        if rows:
            draw_stacked(felt, x, y, card if card in face_up else None, layout.card, rows, face)
    if invites and pile in position.columns and y + rows < layout.height:
        felt.put(x + 1, y + rows, "▲" * (layout.card.columns - 2), "good bold")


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
        x, y = x + (layout.card.columns - 3) // 2, TOP - 1
    else:
        x, y = x + layout.card.columns if pile in HOMES else x - 3, y + 1
    key, style = key.upper() or " ", "accent bold"
    if pile in marks.targets:
        key, style = "H" if pile in HOMES else key, "good bold reverse"
    elif pile == marks.cursor:
        style = "gold bold reverse"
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
