"""Klondike in the menu and on the command line."""

from functools import partial

from arcade.families.patience.about import STATS, draw_poster
from arcade.play.about import About, Mode

from .options import KlondikeOptions

_COLUMNS = ("ks qh jc", "-- 7d", "-- -- 9c 8h", "-- -- -- as", "-- -- -- 5s 4d")

ABOUT = About(
    poster=partial(draw_poster, columns=_COLUMNS),
    options=KlondikeOptions,
    modes=[
        Mode("Draw one", {"draw": "1"}),
        Mode(
            "Draw three",
            {"draw": "3"},
            "The stock turns three cards at a time, and only the top one can be played.",
        ),
    ],
    stats=STATS,
    example="--draw 3",
)
