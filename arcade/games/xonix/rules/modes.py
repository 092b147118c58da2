"""What differs between the modes, as data."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..scenario.playing import SCRIPT
from ..script import Script
from .state import Xonix


class Mode(NamedTuple):
    roster: Callable[[int], dict[str, int]]  # a level's enemies, on a field of standard size
    ball_pace: Callable[[int], int]  # by level, in hundredths of the marker's
    islands: Callable[[int], int]  # by level
    daring: int  # a cut of the whole sea would pay this many times its area, on top of it
    fuse: bool = False
    pickups: bool = False
    top_combo: int = 1
    pocket: int = 0  # a ball shut into at most so many cells pops
    par_seconds: int = 0  # each second saved on this pays
    scores: bool = True  # whether anything pays
    script: Script = Script()


def _arcade_roster(level: int) -> dict[str, int]:
    return {
        "ball": min(2 + (level + 1) // 3, 8),
        "biter": (level >= 3) + (level >= 11),
        "crawler": (level >= 5) + (level >= 13),
        "hunter": (level >= 7) + (level >= 15),
    }


MODES = {
    "classic": Mode(
        roster=lambda level: {"ball": min(level + 2, 12)},
        ball_pace=lambda level: 90,
        islands=lambda level: 0,
        daring=4,
    ),
    "arcade": Mode(
        roster=_arcade_roster,
        ball_pace=lambda level: min(50 + 4 * level, 100),
        islands=lambda level: 0 if level % 2 else min(1 + level // 2, 5),
        daring=10,
        fuse=True,
        pickups=True,
        top_combo=4,
        pocket=48,
        par_seconds=60,
    ),
}


def mode_of(game: Xonix) -> Mode:
    plan = game.setup.plan
    return _planned(plan.pace, plan.pickups) if plan else MODES[game.setup.mode]


@cache
def _planned(pace: int, pickups: bool) -> Mode:
    """A level from a file: arcade's fuse and pockets, but its own enemies, and no points."""
    return MODES["arcade"]._replace(
        roster=lambda level: {},
        ball_pace=lambda level: pace,
        pickups=pickups,
        top_combo=1,
        scores=False,
        script=SCRIPT,
    )
