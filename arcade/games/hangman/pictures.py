"""Pictures that gain a piece with each wrong guess, and are whole at the last."""

from collections.abc import Callable
from math import ceil

from arcade.engine.canvas import Canvas, Size

PICTURE = Size(30, 10)
MOST_STEPS = 12

# The drawing, and beside it the piece that each cell belongs to: a comes first, l last.
_GALLOWS = r"""
    ┏━━━━━━━━━━━━┓      !    bcccccccccccce
    ┃ ╱          │      !    b d          f
    ┃╱         ╭─┴─╮    !    bd         ggggg
    ┃          │o o│    !    b          ggggg
    ┃          ╰─┬─╯    !    b          ggggg
    ┃           ╱│╲     !    b           ihj
    ┃          ╱ │ ╲    !    b          i h j
    ┃           ╱ ╲     !    b           k l
    ┃          ╱   ╲    !    b          k   l
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀!aaaaaaaaaaaaaaaaaaaaaaaa
"""
_TIMBERS = "abcde"
_BODY_PIECES = 6

_BALLOON = (" .-. ", "(   )", " '.' ")
# Where each balloon is, in the order in which they come.
_BUNCH = (
    *((12, 0), (7, 1), (17, 1), (2, 0), (22, 0), (12, 3)),
    *((4, 3), (20, 3), (0, 2), (24, 2), (8, 3), (16, 3)),
)
_BALLOON_ROLES = ("danger", "accent", "gold", "good", "trail")
_HAND = (14, 7)
_CAT = (r" /\_/\ ", "( o.o )", ' (")(")')


def draw_gallows(canvas: Canvas, misses: int, steps: int) -> None:
    """With six steps or fewer the gallows stands ready; with more, it is built as well."""
    to_build = max(steps, _BODY_PIECES)
    shown = MOST_STEPS - to_build + misses * to_build // steps
    last = chr(ord("a") + shown - 1)
    for y, row in enumerate(_GALLOWS.strip("\n").split("\n")):
        drawing, pieces = row.replace("o", "x" if misses == steps else "o").split("!")
        for x, (glyph, piece) in enumerate(zip(drawing, pieces, strict=False), 3):
            if piece != " " and piece <= last:
                figure = "danger" if misses == steps else "text"
                canvas.put(x, y, glyph, "gold" if piece in _TIMBERS + "f" else figure)


def draw_balloons(canvas: Canvas, misses: int, steps: int) -> None:
    """Each miss hands the cat a balloon, and the last one lifts it off the grass."""
    afloat = misses == steps
    hand_x, hand_y = _HAND
    bunch = _BUNCH[:misses]
    for x, y in bunch:
        _draw_string(canvas, x + 2, y + len(_BALLOON), hand_x, hand_y)
    for index, (x, y) in enumerate(bunch):
        for down, row in enumerate(_BALLOON):
            role = _BALLOON_ROLES[index % len(_BALLOON_ROLES)]
            canvas.put(x + row.index(row.strip()), y + down, row.strip(), f"{role} bold")
    canvas.put(
        0, hand_y + 2, ("   ~~  " if afloat else ",.,,.,,") * 4, "accent" if afloat else "good"
    )
    canvas.block(hand_x - 3, hand_y, [row.replace("o", "^" if afloat else "o") for row in _CAT])


def _draw_string(canvas: Canvas, x: int, y: int, to_x: int, to_y: int) -> None:
    slope = "│" if x == to_x else "╲" if x < to_x else "╱"
    for down in range(to_y - y):
        canvas.put(x + ceil((to_x - x) * (down + 0.5) / (to_y - y + 0.5)), y + down, slope, "muted")


PICTURES: dict[str, Callable[[Canvas, int, int], None]] = {
    "gallows": draw_gallows,
    "balloons": draw_balloons,
}
