"""Playing cards, hands of them, and the table they lie on."""

from collections.abc import Iterable, Sequence

from arcade.engine.canvas import Canvas, Line, Size
from arcade.kit.cards import SUIT_SIGNS, SUITS, Card, is_red, label, rank_label

SMALL, LARGE = Size(7, 5), Size(9, 7)

# The middle of a large card, in the order of SUITS: in blocks, and in ASCII.
_BLOCK_SUITS = (
    " ███ |  ▄  |▄▄ ▄▄| ▄█▄ ",
    "██▄██|▄███▄|█████|█████",
    " ▄█▄ | ▀█▀ | ▀█▀ | ▄█▄ ",
)
_PLAIN_SUITS = (
    r"  _  |  ^  | _ _ |  ^  ",
    r" ( ) | < > |( v )| / \ ",
    r"(_,_)|  v  | \_/ |(_,_)",
)


def draw_table(canvas: Canvas) -> Canvas:
    """Lay the felt that every card game shares, and return the room on it."""
    return canvas.filled("felt").box(style="muted")


def draw_card(canvas: Canvas, x: int, y: int, card: Card | None, size: Size = SMALL) -> None:
    """A card, face down for None. Its left edge alone, three cells, tells which it is."""
    whole = canvas.part(x, y, *size).filled("face")
    whole.box(style="edge")
    face = whole.part(1, 1, size.columns - 2, size.rows - 2)
    if card is None:
        face.block(0, 0, ["▒" * face.width] * face.height, "back")
        return
    ink = "red bold" if is_red(card) else "ink bold"
    rank, sign = rank_label(card), SUIT_SIGNS[card[1]]
    if size == LARGE:
        rows = _BLOCK_SUITS if canvas.frame.unicode else _PLAIN_SUITS
        face.block(1, 1, [row.split("|")[SUITS.index(card[1])] for row in rows], ink)
    face.block(0, 0, (rank, sign), ink)
    face.right(face.width, face.height - 1, rank, ink)
    if size == SMALL:
        face.right(face.width, face.height - 2, sign, ink)


def draw_place(canvas: Canvas, x: int, y: int, size: Size = SMALL) -> None:
    """The outline of a card that is still to come."""
    canvas.part(x, y, *size).box(style="muted")


def draw_sliding(
    canvas: Canvas,
    start: tuple[int, int],
    end: tuple[int, int],
    progress: float,
    card: Card | None = None,
    size: Size = SMALL,
) -> None:
    """A card on its way, slowing as `progress` nears 1. It may start outside the canvas."""
    away = (1 - progress) ** 2
    x, y = (round(to + (origin - to) * away) for origin, to in zip(start, end, strict=True))
    draw_card(canvas.part(0, 0, canvas.width, canvas.height, spills=True), x, y, card, size)


def draw_dealt(
    canvas: Canvas, x: int, y: int, card: Card | None, progress: float, size: Size = SMALL
) -> None:
    """A card that slides in face down from the top right corner, and lies there from 1 on."""
    if progress >= 1:
        draw_card(canvas, x, y, card, size)
    elif progress > 0:
        draw_sliding(canvas, (canvas.width, 0), (x, y), progress, None, size)


def spread(count: int, room: int, size: Size = SMALL) -> list[int]:
    """Where each card of a hand starts: side by side if there is room, else overlapping."""
    step = min(size.columns + 1, (room - size.columns) // max(count - 1, 1))
    return [index * max(step, 1) for index in range(count)]


def draw_hand(
    canvas: Canvas,
    x: int,
    y: int,
    cards: Sequence[Card | None],
    room: int,
    size: Size = SMALL,
    *,
    settled: int | None = None,
    progress: float = 1.0,
) -> None:
    """A hand within `room` columns.

    Cards after the first `settled` are dealt one after another, as `progress` goes from 0 to 1.
    """
    settled = len(cards) if settled is None else settled
    landed = settled + progress * (len(cards) - settled)
    for index, offset in enumerate(spread(len(cards), room, size)):
        draw_dealt(canvas, x + offset, y, cards[index], landed - index, size)


def written(cards: Iterable[Card]) -> Line:
    """Cards as a line of text, with the red ones red: Q♠ J♦."""
    pieces = [(label(card), "danger" if is_red(card) else "text") for card in cards]
    return [piece for named in pieces for piece in ((" ", "text"), named)][1:]
