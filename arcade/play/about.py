"""What the menu and the command line know about a game without loading it."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from arcade.engine.canvas import Canvas, Size
from arcade.play.options import Option, Options

POSTER = Size(42, 9)


class Stat(NamedTuple):
    """A line of the statistics, worked out from one of the game's tallies.

    `percent` is the tally's sum as a share of the sum of `of`. `commonest` lists the tallies
    whose names start with `tally`, such as "missed:", by their sums.
    """

    label: str
    tally: str
    how: Literal["most", "mean", "sum", "percent", "commonest"]
    of: str = ""


class Report(NamedTuple):
    """What `--check` or `advise` prints: for a person, and with `--json`."""

    text: str
    data: object


class About(NamedTuple):
    poster: Callable[[Canvas], None]  # draws the menu's picture, on a canvas of size POSTER
    options: Sequence[Option] = ()
    stats: Sequence[Stat] = ()
    example: str = ""  # flags worth showing in --help
    demo: dict[str, str] | None = None  # the options with which the computer plays alone
    check: Callable[[Options], Report] | None = None  # reads the player's file for --check
