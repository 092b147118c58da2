"""Pictures that gain a piece with each wrong guess, and are whole at the last."""

from collections.abc import Callable
from itertools import cycle

from arcade.engine.canvas import Canvas, Size
from arcade.engine.themes import read_roles

from .options import MOST_STEPS

PICTURE = Size(30, 11)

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
    ┃                   !    b
▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀▀!aaaaaaaaaaaaaaaaaaaaaaaa
"""
_TIMBERS = "abcde"
_BODY_PIECES = 6

_BALLOON = ("▄██▄", "▀██▀")
# Where each balloon is, in the order in which they come.
_BUNCH = (
    *((10, 1), (16, 1), (5, 2), (21, 2), (0, 1), (26, 1)),
    *((10, 4), (16, 4), (5, 5), (21, 5), (0, 4), (26, 4)),
)
_OWN_ROLES = read_roles("""
role    dark    light   contrast  colorblind  phosphor  plain
pink    205 m   162 m   201 m     208 m        40 y     -
lemon   226 y    18 b   226 y     226 y       231 w     bold
""")
_BALLOON_ROLES = ("danger", "accent", "gold", "good", *_OWN_ROLES.values())
_CAT = (r" /\_/\ ", "( o.o )", ' (")(")')
_CAT_X, _CAT_Y = 15, 8  # between its ears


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
    canvas.put(0, canvas.height - 1, ",.,,." * 6, "good")
    flier = canvas.part(0, -afloat, *PICTURE)
    bunch = _BUNCH[:misses]
    for x, y in bunch:
        _draw_string(flier, x + 2, y + len(_BALLOON))
    for (x, y), role in zip(bunch, cycle(_BALLOON_ROLES)):
        flier.block(x, y, _BALLOON, role)
    flier.block(_CAT_X - 3, _CAT_Y, [row.replace("o", "^" if afloat else "o") for row in _CAT])


def _draw_string(canvas: Canvas, x: int, top: int) -> None:
    slope = "│" if x == _CAT_X else "╲" if x < _CAT_X else "╱"
    for y in range(top, _CAT_Y):
        canvas.put(x + round((_CAT_X - x) * (y - top + 0.3) / (_CAT_Y - top)), y, slope, "muted")


PICTURES: dict[str, Callable[[Canvas, int, int], None]] = {
    "gallows": draw_gallows,
    "balloons": draw_balloons,
}
