"""What pays, and how much."""

from .field import STILL, Cell
from .rules.modes import mode_of
from .rules.state import NORMAL_SPEED, SECOND, TARGET_PERCENT, Award, Xonix

CUTS = "Cuts"
_COMBO_WINDOW = 3 * SECOND
_COMBO_CELLS = 30  # a smaller cut neither builds a combo nor breaks one


def _award(game: Xonix, label: str, points: int, cell: Cell = STILL) -> None:
    points = points * game.setup.speed // NORMAL_SPEED
    if points <= 0 or not mode_of(game).scores:
        return
    game.score += points
    game.awards += (Award(label, points, cell),)
    sums = {award.label: award.points for award in game.sums}
    sums[label] = sums.get(label, 0) + points
    game.sums = tuple(Award(*pair) for pair in sums.items())


def cut(game: Xonix, cells: int) -> None:
    """Points grow with the square of the area, so one big cut beats many small ones."""
    mode = mode_of(game)
    if game.clock >= game.combo_until:
        game.combo = 1
    if cells >= _COMBO_CELLS:
        game.combo = min(game.combo + (game.clock < game.combo_until), mode.top_combo)
        game.combo_until = game.clock + _COMBO_WINDOW
    points = cells + mode.daring * cells * cells // game.first_sea
    _award(game, CUTS, points * game.combo, game.marker)


def popped(game: Xonix, cell: Cell) -> None:
    _award(game, "Balls popped", 1000, cell)


def cleared(game: Xonix) -> None:
    par = round(mode_of(game).par_seconds * game.setup.scale)
    past_target = game.percent - TARGET_PERCENT
    _award(game, "Level cleared", 500 * game.level)
    _award(game, "Past the target", 100 * past_target + 10 * past_target**2)
    _award(game, "Time to spare", 50 * (par - game.clock // SECOND))
