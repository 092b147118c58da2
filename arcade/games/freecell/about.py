"""FreeCell in the menu and on the command line."""

from functools import partial

from arcade.families.patience.about import STATS, draw_poster
from arcade.play.about import About

from .options import FreeCellOptions

_COLUMNS = ("jd kd 2s 4c", "2d kc qh js", "9h 9s 8d 7c 6h", "5s td ah", "5d qc 4s 3h")

ABOUT = About(
    poster=partial(draw_poster, columns=_COLUMNS),
    options=FreeCellOptions,
    stats=STATS,
    example="--deal 617",
)
