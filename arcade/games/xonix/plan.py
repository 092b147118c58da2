"""A level as its file describes it. A game keeps its own copy, so editing the file harms none."""

from typing import NamedTuple

SIGN = 2  # A sign of the map stands for so many cells each way.
ROCKS = ("sand", "rust", "ice", "slate")


class Plan(NamedTuple):
    name: str
    rows: tuple[str, ...]  # the map, as a rectangle with blanks outside the border
    goals: tuple[str, ...] = ("percent",)
    percent: int = 75
    hint: str = ""
    picture: str = "sunrise"
    rock: str = "sand"  # its colour
    par: int = 90  # seconds
    lives: int = 3
    speed: int = 5  # as the flag
    pace: int = 60  # of the balls, in hundredths of the marker's
    pickups: bool = False
    reload: int = 4  # seconds between a turret's shots
    tide: int = 0  # seconds between tides; 0 for none
    sight: int = 0  # how many cells the marker lights up; 0 for daylight
    boss: str = ""


class Standing(NamedTuple):
    """What a player has achieved in a level, in one try or over all of them."""

    cleared: bool = False
    under_par: bool = False
    flawless: bool = False
    tenths: int = 0  # of a second, in the best time; 0 for none

    @property
    def stars(self) -> tuple[bool, bool, bool]:
        return self.cleared, self.under_par, self.flawless
