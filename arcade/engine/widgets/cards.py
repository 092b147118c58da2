"""Playing cards, hands of them, and the table they lie on."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Size
from arcade.kit.cards import SUIT_SIGNS, Card, rank_label

SMALL, LARGE = Size(7, 5), Size(9, 7)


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
    ink = "red bold" if card[1] in "dh" else "ink bold"
    rank, sign = rank_label(card), SUIT_SIGNS[card[1]]
    face.block(0, 0, (rank, sign), ink)
    face.right(face.width, face.height - 1, rank, ink)
    if size == LARGE:
        face.right(face.width, face.height - 2, sign, ink)
        face.centre(face.height // 2, sign, ink)


def draw_place(canvas: Canvas, x: int, y: int, size: Size = SMALL) -> None:
    """The outline of a card that is still to come."""
    canvas.part(x, y, *size).box(style="muted")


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

    Cards after the first `settled` slide in face down from the top right corner of the canvas,
    one after another, as `progress` goes from 0 to 1.
    """
    settled = len(cards) if settled is None else settled
    landed = settled + progress * (len(cards) - settled)
    sliding = canvas.part(0, 0, canvas.width, canvas.height, spills=True)
    for index, offset in enumerate(spread(len(cards), room, size)):
        if index + 1 <= landed:
            draw_card(canvas, x + offset, y, cards[index], size)
        elif index < landed:
            away = (index + 1 - landed) ** 2
            across = round((canvas.width - x - offset) * away)
            draw_card(sliding, x + offset + across, round(y * (1 - away)), None, size)
