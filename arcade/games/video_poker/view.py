"""The table: the pay table over the five cards, and the coins at the right."""

from collections.abc import Sequence

from arcade.engine.canvas import Area, Canvas
from arcade.engine.scene import is_large
from arcade.kit.cards import Card, Cards
from arcade.play.game_scene import Motion
from arcade.widgets.cards import card_size, draw_card, draw_dealt, draw_place, draw_table
from arcade.widgets.charts import big_text

from .hands import HAND_SIZE, Kind, kind_of
from .holds import measured
from .rules import BET, Draw, Move, Played, Poker


def coach_area(canvas: Canvas) -> Area:
    """Over the coins."""
    return Area(42 if is_large(canvas) else 52, 1, 78, canvas.height - 1)


def _pay_table_height(machine: Canvas) -> int:
    return 11 if is_large(machine) else 7


def _spot(machine: Canvas, place: int) -> tuple[int, int]:
    """Where a card lies."""
    y = _pay_table_height(machine) + (2 if is_large(machine) else 1)
    return place * (card_size(machine).columns + 1), y


def _machine(felt: Canvas) -> Canvas:
    """The middle of the felt, as wide as the five cards."""
    return felt.middle(_spot(felt, HAND_SIZE)[0] - 1, felt.height)


def _under(machine: Canvas, place: int, rows: int = 0) -> Canvas:
    """A row as wide as a card, so many rows under it."""
    (x, y), card = _spot(machine, place), card_size(machine)
    return machine.part(x, y + card.rows + rows, card.columns, 1)


def settled(poker: Poker, motion: Motion[Poker, Move] | None) -> Poker:
    """The state that the figures show: a win is not told until its cards have landed."""
    return motion.before if motion and isinstance(motion.move, Draw) else poker


def draw(canvas: Canvas, poker: Poker, motion: Motion[Poker, Move] | None, cursor: int) -> None:
    machine, side = draw_table(canvas).columns(_machine(canvas).width, None, gap=1)
    cards, held = _on_the_table(poker)
    made = kind_of(cards) if cards and not motion else Kind.NOTHING
    _draw_pay_table(machine, made, poker.pay_table)
    _draw_cards(machine, cards or [None] * HAND_SIZE, held, motion.progress if motion else 1)
    if poker.hand:
        _draw_buttons(machine, cards, held, cursor)
    else:
        _draw_last_hold(machine, cards, held)
    if not motion:
        machine.centre(machine.height - 1, *_result(poker, made))
    shown = settled(poker, motion)
    _draw_coins(side, shown.coins, shown.played, poker.pay_table)


def draw_question(felt: Canvas, table: str, cards: Cards, held: Cards, cursor: int | None) -> None:
    """A hand of the drill. It has no cursor once it is answered."""
    felt = _machine(felt)
    _draw_pay_table(felt, Kind.NOTHING, table)
    _draw_cards(felt, cards, held, 1)
    if cursor is None:
        _draw_last_hold(felt, cards, held)
    else:
        _draw_buttons(felt, cards, held, cursor)


def draw_best_hold(felt: Canvas, cards: Cards, best: Sequence[Card]) -> None:
    for place in map(cards.index, best):
        _under(_machine(felt), place, 1).centre(0, "b e s t", "good bold reverse")


def _on_the_table(poker: Poker) -> tuple[Cards, Cards]:
    """The five cards, and those of them that are held."""
    if poker.hand:
        return poker.hand.cards, poker.hand.held
    return (poker.played[-1].final, poker.played[-1].held) if poker.played else ((), ())


def _result(poker: Poker, made: Kind) -> tuple[str, str]:
    if poker.hand:
        return (f"Dealt: {made.title.lower()}" if made.value else ""), "text"
    if not poker.played:
        return "A pair of jacks or better wins", "text"
    if not made.value:
        return "No win", "text"
    return f"★ {made.title} pays {BET * made.pays(poker.pay_table):,} coins ★", "gold bold"


def _draw_pay_table(canvas: Canvas, made: Kind, table: str) -> None:
    """Two columns, with the line that the cards now make lit up."""
    height = _pay_table_height(canvas)
    inside = (
        canvas.part(0, 0, canvas.width, height).filled("panel").box("Jacks or Better pays per coin")
    )
    edge = f" House edge {1 - measured(table).exact_return:.2%} at perfect play "
    canvas.right(canvas.width - 2, height - 1, edge, "muted on panel")
    halves = inside.columns(None, None, gap=7 if is_large(canvas) else 1)
    for index, kind in enumerate(Kind):
        column, y = divmod(index, len(Kind) // 2)
        row = halves[column].part(0, y * (1 + is_large(canvas)), halves[column].width, 1)
        if kind is Kind.NOTHING:
            row.right(row.width - 1, 0, f"{BET} coins a hand", "muted")
            continue
        if kind is made:
            row = row.filled("select")
            row.put(0, 0, "▸", "text bold")
        row.put(1, 0, kind.title, "text bold" if kind is made else "text")
        row.right(row.width - 1, 0, str(kind.pays(table)), "text bold" if kind is made else "gold")


def _draw_cards(canvas: Canvas, cards: Sequence[Card | None], held: Cards, progress: float) -> None:
    """The five cards. Those not held are dealt one after another as `progress` goes to 1."""
    landed = progress * (HAND_SIZE - len(held))
    for place, card in enumerate(cards):
        draw_place(canvas, *_spot(canvas, place), card_size(canvas))
        if card in held:
            draw_card(canvas, *_spot(canvas, place), card, card_size(canvas))
    fresh = [(place, card) for place, card in enumerate(cards) if card not in held]
    for order, (place, card) in enumerate(fresh):
        draw_dealt(canvas, *_spot(canvas, place), card, landed - order, card_size(canvas))


def _draw_buttons(canvas: Canvas, cards: Cards, held: Cards, cursor: int) -> None:
    """Under each card, its key, and whether it is held."""
    for place, card in enumerate(cards):
        button = _under(canvas, place)
        if card in held:
            button.centre(0, "H E L D", "gold bold reverse")
        else:
            button.centre(0, str(place + 1), "text")
        if place == cursor:
            button.focus(0, 0)
            button.put(0, 0, "▸", "accent bold")
            button.right(button.width, 0, "◂", "accent bold")
        canvas.on_click(
            *_spot(canvas, place), button.width, card_size(canvas).rows + 1, str(place + 1)
        )


def _draw_last_hold(canvas: Canvas, cards: Cards, held: Cards) -> None:
    """Between hands: which cards were held. A click on any card deals."""
    for place, card in enumerate(cards):
        if card in held:
            _under(canvas, place).centre(0, "h e l d", "muted")
    canvas.on_click(*_spot(canvas, 0), canvas.width, card_size(canvas).rows, "enter")


def _draw_coins(canvas: Canvas, coins: int, played: Sequence[Played], table: str) -> None:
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
        hand, won = played[index], played[index].won(table)
        inside.put(3, y, hand.kind.title, "text" if won else "muted")
        inside.right(inside.width, y, str(won), "gold" if won else "muted")
