"""The parts of the video poker table."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.big_text import big_text
from arcade.engine.widgets.cards import LARGE, draw_card, draw_dealt, draw_place
from arcade.kit.cards import Card, Cards

from .hands import HAND_SIZE, Kind
from .odds import Hold
from .review import held, price
from .rules import BET, Played

_STEP = LARGE.columns + 1
MACHINE_WIDTH = HAND_SIZE * _STEP - 1
_CARDS_TOP = 8
_HOLDS_SHOWN = 8


def draw_pay_table(canvas: Canvas, made: Kind) -> None:
    """Two columns, with the line that the cards now make lit up."""
    inside = canvas.part(0, 0, canvas.width, 7).filled("panel").box("Jacks or Better pays per coin")
    for index, kind in enumerate(Kind):
        column, y = divmod(index, inside.height)
        row = inside.part(column * 23, y, 22, 1)
        if kind is Kind.NOTHING:
            row.right(row.width - 1, 0, f"{BET} coins a hand", "muted")
            continue
        if kind is made:
            row = row.filled("select")
            row.put(0, 0, "▸", "text bold")
        row.put(1, 0, kind.title, "text bold" if kind is made else "text")
        row.right(row.width - 1, 0, str(kind.value), "text bold" if kind is made else "gold")


def draw_cards(
    canvas: Canvas, cards: Sequence[Card | None], kept: Cards, progress: float = 1.0
) -> None:
    """The five cards. Those not kept are dealt one after another as `progress` goes to 1."""
    landed = progress * (HAND_SIZE - len(kept))
    for place, card in enumerate(cards):
        draw_place(canvas, place * _STEP, _CARDS_TOP, LARGE)
        if card in kept:
            draw_card(canvas, place * _STEP, _CARDS_TOP, card, LARGE)
    fresh = [(place, card) for place, card in enumerate(cards) if card not in kept]
    for order, (place, card) in enumerate(fresh):
        draw_dealt(canvas, place * _STEP, _CARDS_TOP, card, landed - order, LARGE)


def draw_buttons(canvas: Canvas, cards: Cards, kept: Cards, cursor: int) -> None:
    """Under each card, its key, and whether it is held."""
    for place, card in enumerate(cards):
        button = canvas.part(place * _STEP, _CARDS_TOP + LARGE.rows, LARGE.columns, 1)
        if card in kept:
            button.centre(0, "H E L D", "gold bold reverse")
        else:
            button.centre(0, str(place + 1), "text")
        if place == cursor:
            button.put(0, 0, "▸", "accent bold")
            button.right(button.width, 0, "◂", "accent bold")
        canvas.on_click(place * _STEP, _CARDS_TOP, LARGE.columns, LARGE.rows + 1, str(place + 1))


def draw_last_hold(canvas: Canvas, cards: Cards, kept: Cards) -> None:
    """Between hands: which cards were held. A click on any card deals."""
    for place, card in enumerate(cards):
        if card in kept:
            canvas.put(place * _STEP + 1, _CARDS_TOP + LARGE.rows, "h e l d", "muted")
    canvas.on_click(0, _CARDS_TOP, canvas.width, LARGE.rows, "enter")


def draw_coins(canvas: Canvas, coins: int, played: Sequence[Played]) -> None:
    """The stack, and the latest hands."""
    inside = canvas.filled("panel").box("Coins")
    for y, row in enumerate(big_text(f"{coins:,}", inside), 1):
        inside.centre(y, row, "gold")
    inside.put(0, 5, "Hands", "muted")
    inside.right(inside.width, 5, "won", "muted")
    rows = range(6, inside.height)
    for index, y in enumerate(rows, max(len(played) - len(rows), 0)):
        inside.right(2, y, str(index + 1), "muted")
        if index >= len(played):
            inside.put(3, y, "·" * (inside.width - 3), "line")
            continue
        hand = played[index]
        inside.put(3, y, hand.kind.title, "text" if hand.won else "muted")
        inside.right(inside.width, y, str(hand.won), "gold" if hand.won else "muted")


def draw_advice(
    canvas: Canvas, holds: Sequence[Hold], kept: Cards, choose: Callable[[Cards], None]
) -> None:
    """The best holds, and how the player's own compares."""
    canvas.put(0, 0, "Hold", "muted")
    canvas.right(canvas.width, 0, "per coin", "muted")
    for y, hold in enumerate(holds[:_HOLDS_SHOWN], 1):
        row = canvas.part(0, y, canvas.width, 1)
        pieces = held(hold.cards)
        if hold.cards == kept:
            row, pieces = row.filled("select"), [(text, "text bold") for text, _ in pieces]
        row.line(0, 0, pieces)
        best = hold.expected == holds[0].expected and hold.cards != kept
        row.right(row.width, 0, f"{float(hold.expected):.3f}", "good bold" if best else "text")
        row.on_click(0, 0, row.width, 1, partial(choose, hold.cards))
    own = next(hold for hold in holds if hold.cards == kept)
    place = 1 + sum(hold.expected > own.expected for hold in holds)
    facts = [
        ("Place", f"{place} of {len(holds)}"),
        ("Per coin", f"{float(own.expected):.3f}"),
        ("Chance to win", f"{float(own.pays):.1%}"),
    ]
    top = _HOLDS_SHOWN + 2
    canvas.put(0, top, "Your hold", "accent bold")
    for y, (name, value) in enumerate(facts, top + 1):
        canvas.put(0, y, name, "muted")
        canvas.right(canvas.width, y, value)
    _draw_cost(canvas, top + 5, float(BET * (holds[0].expected - own.expected)))


def draw_verdict(canvas: Canvas, hand: Played | None) -> None:
    """What the coach has to say between hands."""
    if not hand:
        canvas.block(0, 1, ["Deal, and the coach", "ranks all 32 holds."], "muted")
        return
    holds = [("You held", hand.held), ("The best was", hand.best)]
    for index, (name, cards) in enumerate(holds if hand.cost else holds[:1]):
        canvas.put(0, 1 + 3 * index, name, "muted")
        canvas.line(0, 2 + 3 * index, held(cards))
    _draw_cost(canvas, 7 if hand.cost else 4, hand.cost)


def _draw_cost(canvas: Canvas, y: int, cost: float) -> None:
    if cost:
        canvas.put(0, y, f"Costs {price(cost)} coins", "danger")
    else:
        canvas.put(0, y, "✓ The best hold", "good bold")
