"""Acey Deucey in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About, Mode, Stat
from arcade.widgets.cards import LARGE, draw_card

from .options import AceyDeuceyOptions


def _poster(canvas: Canvas) -> None:
    felt = canvas.filled("felt")
    for x, card in ((2, "2c"), (16, None), (30, "qh")):
        draw_card(felt, x, 1, card, LARGE)
    for x in (13, 27):
        felt.put(x, 4, "<", "gold bold")


ABOUT = About(
    poster=_poster,
    options=AceyDeuceyOptions,
    modes=[
        Mode("Calls", {"rules": "calls"}),
        Mode(
            "Stakes",
            {"rules": "stakes"},
            "Bet your chips that the third card falls between the two, or pass.",
        ),
    ],
    stats=[
        Stat("Calls won", "wins", "percent", of="calls"),
        Stat("Calls with the odds", "sound", "percent", of="rounds", is_accuracy=True),
    ],
    example="--rules stakes",
)
