"""What the menu and the command line know about a game without loading it."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, NamedTuple

from arcade.engine.canvas import Canvas, Size
from arcade.kit.memory import Due, Memory
from arcade.kit.text import Report
from arcade.play.options import Options

POSTER = Size(42, 9)


class Stat(NamedTuple):
    """A line of the statistics, worked out from one of the game's tallies.

    `percent` is the tally's sum as a share of the sum of `of`. `commonest` lists the tallies
    whose names start with `tally`, such as "missed:", by their sums; `spread` charts them all
    in the order of their names, in place of the scores.

    For a tally that is 1 or 0,
    such as "won", `rate` is the share of games with a 1, `streak` how many of the latest in a row
    had one, and `best streak` the most that ever did.
    """

    label: str
    tally: str
    how: Literal[
        "most", "mean", "sum", "percent", "commonest", "spread", "rate", "streak", "best streak"
    ]
    of: str = ""
    is_accuracy: bool = False  # the `percent` that the coach judges; it is also drawn over time


class About(NamedTuple):
    poster: Callable[[Canvas], None]  # draws the menu's picture, on a canvas of size POSTER
    options: type[Options] = Options
    modes: Mapping[str, Mapping[str, str]] = {}  # tabs in the menu, with the options that each sets
    pitches: Mapping[str, str] = {}  # for the tabs that the game's own pitch does not describe
    dailies: Sequence[Mapping[str, str]] = ()  # the options of each mode with a daily of its own
    # A daily's seed from the day's ordinal and the variant, where a random one will not do.
    daily_seed: Callable[[int, str], int] | None = None
    stats: Sequence[Stat] = ()
    example: str = ""  # flags worth showing in --help
    demo: Mapping[str, str] = {}  # the options with which the computer plays alone
    check: Callable[[Any], Report] | None = None  # reads the player's file for --check
    progress: str = ""  # the game's module whose `SCENE(visit)` shows what the player has achieved
    progress_report: str = ""  # its module whose `report(options, memory)` is --progress
    # That in a line for the menu, from the game's memory, where the options open that screen.
    progress_line: Callable[[Memory], str] = lambda memory: ""
    # Counts the cards that are due, where the memory cannot without reading their decks again.
    count_due: Callable[[Memory], Due] = lambda memory: Due(0, {})

    @property
    def reports(self) -> list[str]:
        """The flags that print something instead of playing."""
        return ["check"] * bool(self.check) + ["progress"] * bool(self.progress_report)

    def mode_of(self, options: Options) -> str:
        """The last of the tabs that these options fit best; empty for a game that has no modes."""
        texts = {o.name: o.as_rule(options.texts[o.name]) for o in options.declared}
        misfits = {tab: len(sets.items() - texts.items()) for tab, sets in self.modes.items()}
        return min(reversed(misfits), key=misfits.__getitem__, default="")
