"""What differs between the modes, as data, and what pays in them."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from ..field import STILL, Cell
from .state import NORMAL_SPEED, SECOND, TARGET_PERCENT, Award, Xonix


class ModeRules(NamedTuple):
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


def _arcade_roster(level: int) -> dict[str, int]:
    return {
        "ball": min(2 + (level + 1) // 3, 8),
        "biter": (level >= 3) + (level >= 11),
        "crawler": (level >= 5) + (level >= 13),
        "hunter": (level >= 7) + (level >= 15),
    }


MODES = {
    "classic": ModeRules(
        roster=lambda level: {"ball": min(level + 2, 12)},
        ball_pace=lambda level: 90,
        islands=lambda level: 0,
        daring=4,
    ),
    "arcade": ModeRules(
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


def mode_of(game: Xonix) -> ModeRules:
    plan = game.setup.plan
    return _planned(plan.pace, plan.pickups) if plan else MODES[game.setup.mode]


@cache
def _planned(pace: int, pickups: bool) -> ModeRules:
    """A level from a file: arcade's fuse and pockets, but its own enemies, and no points."""
    return MODES["arcade"]._replace(
        roster=lambda level: {},
        ball_pace=lambda level: pace,
        pickups=pickups,
        top_combo=1,
        scores=False,
    )


# Points.

CUTS = "Cuts"
_COMBO_WINDOW = 3 * SECOND
_COMBO_CELLS = 30  # a smaller cut neither builds a combo nor breaks one


def pay_for_cut(game: Xonix, cells: int) -> Xonix:
    """Points grow with the square of the area, so one big cut beats many small ones."""
    mode, is_quick = mode_of(game), game.clock < game.combo_until
    combo, until = game.combo if is_quick else 1, game.combo_until
    if cells >= _COMBO_CELLS:
        combo, until = min(combo + is_quick, mode.top_combo), game.clock + _COMBO_WINDOW
    points = cells + mode.daring * cells * cells // game.first_sea
    game = game._replace(combo=combo, combo_until=until)
    return _award(game, CUTS, points * combo, game.marker.cell)


def pay_for_pop(game: Xonix, cell: Cell) -> Xonix:
    return _award(game, "Balls popped", 1000, cell)


def pay_for_level(game: Xonix) -> Xonix:
    par = round(mode_of(game).par_seconds * game.setup.scale)
    past_target = game.percent - TARGET_PERCENT
    game = _award(game, "Level cleared", 500 * game.level)
    game = _award(game, "Past the target", 100 * past_target + 10 * past_target**2)
    return _award(game, "Time to spare", 50 * (par - game.clock // SECOND))


def _award(game: Xonix, label: str, points: int, cell: Cell = STILL) -> Xonix:
    points = points * game.setup.speed // NORMAL_SPEED
    if points <= 0 or not mode_of(game).scores:
        return game
    sums = {award.label: award.points for award in game.sums}
    sums[label] = sums.get(label, 0) + points
    return game._replace(
        score=game.score + points,
        awards=(*game.awards, Award(label, points, cell)),
        sums=tuple(Award(*pair) for pair in sums.items()),
    )
