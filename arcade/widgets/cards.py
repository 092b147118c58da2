"""Playing cards, hands of them, and the table they lie on."""

import re
from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Line, Size
from arcade.engine.scene import is_large
from arcade.kit.cards import SUIT_SIGNS, SUITS, Card, is_red, label, rank_label

# By their height. Each has the suits side by side, in the order of SUITS.
_BLOCKS = {
    3: (
        "  ███  |  ▄  |▄▄ ▄▄| ▄█▄ ",
        "██▄█▄██|▄███▄|█████|█████",
        "  ▄█▄  | ▀█▀ | ▀█▀ | ▄█▄ ",
    ),
    5: (
        "  ▄███▄  |    ▄    | ▄▄   ▄▄ |   ▄█▄   ",
        "  ▀███▀  |  ▄███▄  |████▄████| ▄█████▄ ",
        "▄██▄█▄██▄|▄███████▄|▀███████▀|█████████",
        "▀██▀█▀██▀| ▀█████▀ |  ▀███▀  |▀██▀█▀██▀",
        "   ▄█▄   |   ▀█▀   |    ▀    |   ▄█▄   ",
    ),
}
_PLAIN = {
    3: (
        r"  _  |  ^  | _ _ |  ^  ",
        r" (_) | < > |( v )| / \ ",
        r"(_Y_)|  v  | \_/ |<_,_>",
    ),
    5: (
        r"    _    |    ^    |  _   _  |    ^    ",
        r"   ( )   |   / \   | / \ / \ |   / \   ",
        r" _  V  _ |  <   >  | \  V  / |  /   \  ",
        r"(_)-+-(_)|   \ /   |  \   /  | (__,__) ",
        r"   _I_   |    v    |   \_/   |   /_\   ",
    ),
}

# Jack, queen and king, with * for the suit's sign. A smaller card shows the first five rows.
_COURTS = {
    True: (
        "  ▄▄▄▄ ╱ |  ▄ ▄ ▄  | █▄ █ ▄█ ",
        " ██████▀ |  █████  | ███████ ",
        "  │• •│  | ((• •)) |  │• •│  ",
        "  ╰─-─╯  | ))╲-╱(( |  ▒▒-▒▒  ",
        " ▄█╲*╱█▄ |((▄ * ▄))|▄██▒*▒██▄",
        "███ │ ███| ███▄███ |████▒████",
        "███ │ ███|█████████|█████████",
    ),
    False: (
        r"  ____ / |  . . .  | /\/^\/\ ",
        r" (____)  |  \VVV/  |  #####  ",
        r"  (o o)  | ((o o)) |  (o o)  ",
        r"  \_-_/  | ))\-/(( |  %%-%%  ",
        r" /#\*/#\ |((/ * \))|###%*%###",
        r"### : ###| /##v##\ |####%####",
        r"### : ###|/#######\|#########",
    ),
}
_FACE_ROWS = range(2, 4)  # in black, whatever the suit


def suit_picture(suit: str, room: int, unicode: bool) -> list[str]:
    """The tallest picture of at most `room` rows; no rows if none fits."""
    pictures = _BLOCKS if unicode else _PLAIN
    rows = pictures.get(max((height for height in pictures if height <= room), default=0), ())
    return [row.split("|")[SUITS.index(suit)] for row in rows]


SMALL, LARGE, HUGE = Size(7, 5), Size(9, 7), Size(15, 11)
_RED_CARD = re.compile(r"(\w+[♥♦])")
# Diamonds stay warm and clubs cool, for the games that alternate red and black.
_FOUR_COLOURS = {"c": "clubs", "d": "diamonds", "h": "red", "s": "ink"}


def draw_table(canvas: Canvas) -> Canvas:
    """Lay the felt that every card game shares, and return the room on it."""
    return canvas.filled("felt").box(style="muted")


def card_size(felt: Canvas) -> Size:
    """That of a table's main cards."""
    return HUGE if is_large(felt) else LARGE


def draw_card(canvas: Canvas, x: int, y: int, card: Card | None, size: Size = SMALL) -> None:
    """A card, face down for None. Its left edge alone, three cells, tells which it is."""
    whole = canvas.part(x, y, *size).filled("face")
    whole.box(style="edge")
    face = whole.part(1, 1, size.columns - 2, size.rows - 2)
    if card is None:
        face.block(0, 0, ["▒" * face.width] * face.height, "back")
        return
    ink = _ink(canvas, card)
    rank, sign = rank_label(card), SUIT_SIGNS[card[1]]
    _draw_picture(face, card, face.height - 2)
    face.block(0, 0, (rank, sign), ink)
    face.right(face.width, face.height - 1, rank, ink)
    if size != LARGE:
        face.right(face.width, face.height - 2, sign, ink)


def draw_stacked(
    canvas: Canvas, x: int, y: int, card: Card | None, size: Size, rows: int, ground: str = "face"
) -> None:
    """The top `rows` of a card that has its name in its upper edge, so that one row is enough.

    Without colour a red card has its name reversed, and a double edge.
    """
    (width, height), has_colour = size, canvas.frame.colours > 0
    whole = canvas.part(x, y, width, min(rows, height), spills=rows < height)
    if card is None:
        back = _outline(size, "─" if has_colour else "▒", "░" if has_colour else "▒")
        whole.block(0, 0, back[:rows], "face on back")
        return
    whole, is_marked = whole._replace(ground=ground), is_red(card) and not has_colour
    whole.block(0, 0, _outline(size, "═" if is_marked else "─", " ")[:rows], "edge")
    ink = _ink(canvas, card)
    whole.put(1, 0, label(card), f"{ink} reverse" if is_marked else ink)
    if rows < height:
        return
    if _draw_picture(whole, card, height - 2):
        whole.right(width - 1, height - 1, label(card), ink)
    else:
        whole.right(width - 2, height - 2, SUIT_SIGNS[card[1]], ink)


def _outline(size: Size, top: str, inside: str) -> list[str]:
    across = size.columns - 2
    return [f"╭{top * across}╮", *[f"│{inside * across}│"] * (size.rows - 2), f"╰{'─' * across}╯"]


def _draw_picture(face: Canvas, card: Card, room: int) -> bool:
    """A court card's figure, or else the suit, in at most `room` rows. False if nothing fits."""
    rank, suit, unicode, ink = card[0], card[1], face.frame.unicode, _ink(face, card)
    is_court = rank in "jqk" and room >= 5
    if is_court:
        rows = (row.split("|")["jqk".index(rank)] for row in _COURTS[unicode][:room])
        picture = [row.replace("*", SUIT_SIGNS[suit]) for row in rows]
    elif not (picture := suit_picture(suit, room, unicode)):
        return False
    place = face.middle(len(picture[0]), len(picture))
    for y, row in enumerate(picture):
        place.put(0, y, row, "ink bold" if is_court and y in _FACE_ROWS else ink)
    return True


def _ink(canvas: Canvas, card: Card) -> str:
    plain = "red" if is_red(card) else "ink"
    return f"{_FOUR_COLOURS[card[1]] if canvas.frame.four_colours else plain} bold"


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


def with_red_cards(text: str, style: str = "text") -> Line:
    """Text in which the hearts and diamonds, as in 'Q♥ J♠', are red."""
    pieces = _RED_CARD.split(text)
    return [
        (piece, "danger" if index % 2 else style) for index, piece in enumerate(pieces) if piece
    ]
