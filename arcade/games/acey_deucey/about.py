"""Acey Deucey's options, statistics and poster."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.cards import LARGE, draw_card
from arcade.play.about import About, Stat
from arcade.play.options import Option, switch


def _poster(canvas: Canvas) -> None:
    felt = canvas.filled("felt")
    for x, card in ((2, "2c"), (16, None), (30, "qh")):
        draw_card(felt, x, 1, card, LARGE)
    for x in (13, 27):
        felt.put(x, 4, "<", "gold bold")


ABOUT = About(
    poster=_poster,
    options=[
        Option("rules", "Call yes or no, or play for chips.", "calls", ("calls", "stakes")),
        switch("hide-spread", "Count the gap between the cards yourself.", is_rule=False),
    ],
    stats=[
        Stat("Calls won", "wins", "percent", of="calls"),
        Stat("Calls with the odds", "sound", "percent", of="rounds"),
    ],
    example="--rules stakes",
)
