"""What the menu and the command line know about a game without loading it."""

from collections.abc import Callable, Mapping, Sequence
from enum import Enum, auto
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

    For a tally that is 1 or 0, such as "won", `rate` is the share of games with a 1, `streak` how
    many of the latest in a row had one, and `best streak` the most that ever did.
    """

    label: str
    tally: str
    how: Literal[
        "most",
        "mean",
        "sum",
        "percent",
        "commonest",
        "spread",
        "rate",
        "streak",
        "best streak",
        "least",
    ]
    of: str = ""
    is_accuracy: bool = False  # the `percent` that the coach judges; it is also drawn over time
    is_time: bool = False  # whether the tally is in seconds

    @property
    def judges_moves(self) -> bool:
        """Then it counts every unaided move, and not only the player's own first tries."""
        return self.is_accuracy or self.how == "commonest"

    def judges_by(self, tally: str) -> bool:
        if self.how == "commonest":
            return tally.startswith(self.tally)
        return self.is_accuracy and tally in (self.tally, self.of)


class Kept(Enum):
    """What is stored of a mode's games, besides any facts for the player's memory."""

    SCORES = auto()  # with saves and replays
    PROGRESS = auto()  # nothing else


class Mode(NamedTuple):
    """One way to play a game: a tab in the menu, unless it is the only one."""

    title: str = ""
    options: Mapping[str, str] = {}  # what choosing its tab sets
    pitch: str = ""  # if the game's own does not describe it
    poster: Callable[[Canvas], None] | None = None  # likewise
    # Whether some options are this mode's, if it takes more than the first of its own to tell.
    holds: Callable[[Any], bool] | None = None
    dailies: Sequence[Mapping[str, str]] = ()  # the options of each, but for the standard one
    kept: Kept = Kept.SCORES
    load: str = "scene"  # the game's module with its `CODE`
    # An option that its overview chooses. While that is empty, the overview opens and not a game.
    overview_sets: str = ""
    file_help: str = ""  # If that option may also name a file: the file browser's help.
    stats: Sequence[Stat] = ()  # if the game's own do not fit it
    so_far: Callable[[Memory], str] | None = None  # for the menu, in place of the best score
    # For a mode that keeps only progress: how many new cards wait in each deck, with these options.
    new_cards: Callable[[Any, Due], Mapping[str, int]] = lambda options, due: {}

    def is_set_in(self, options: Options) -> bool:
        if self.holds:
            return self.holds(options)
        return all(options.texts[name] == text for name, text in [*self.options.items()][:1])

    def opens_overview(self, options: Options) -> bool:
        return bool(self.overview_sets) and not (
            options.texts[self.overview_sets] or options.is_demo
        )


DAILY_TAB = Mode("Daily")


class About(NamedTuple):
    poster: Callable[[Canvas], None]  # draws the menu's picture, on a canvas of size POSTER
    options: type[Options] = Options
    modes: Sequence[Mode] = (Mode(),)
    # A daily's seed from the day's ordinal and the variant, where a random one will not do.
    daily_seed: Callable[[int, str], int] | None = None
    opens_on_daily: bool = False  # whether the menu gives its standard daily a tab, the first
    stats: Sequence[Stat] = ()
    example: str = ""  # flags worth showing in --help
    demo: Mapping[str, str] = {}  # the options with which the computer plays alone
    check: Callable[[Any], Report] | None = None  # reads the player's file for --check

    def mode_of(self, options: Options) -> Mode:
        """The last mode that these options set; else the first."""
        return next((mode for mode in self.modes[::-1] if mode.is_set_in(options)), self.modes[0])

    def stats_for(self, options: Options) -> Sequence[Stat]:
        return self.mode_of(options).stats or self.stats

    @property
    def tabs(self) -> list[Mode]:
        return [*[DAILY_TAB] * self.opens_on_daily, *self.modes]

    @property
    def dailies(self) -> list[Mapping[str, str]]:
        """The options of each daily game, the standard one first."""
        return [{}, *(texts for mode in self.modes for texts in mode.dailies)]

    @property
    def set_in_overviews(self) -> set[str]:
        """The options that the menu and the options screen leave to a mode's overview."""
        return {mode.overview_sets for mode in self.modes}

    @property
    def study(self) -> Mode | None:
        """The mode that keeps only progress, if it has one."""
        return next((mode for mode in self.modes if mode.kept is Kept.PROGRESS), None)

    @property
    def reports(self) -> list[str]:
        """The flags that print something instead of playing."""
        return ["check"] * bool(self.check) + ["progress"] * bool(self.study)
