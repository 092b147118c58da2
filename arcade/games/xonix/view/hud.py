"""The words around the field: the status line, what to do next, and a level's sums."""

from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.widgets.charts import meter

from .. import looks
from ..field import DOWN, LEFT, RIGHT, SEA, STILL, UP, at, toward
from ..rules.enemies import KINDS
from ..rules.modes import mode_of
from ..rules.state import TARGET_PERCENT, Phase, Xonix

_GAP = ("  ", "text")
_ARROWS = {DOWN: "↓", UP: "↑", LEFT: "←", RIGHT: "→"}


class Status(NamedTuple):
    daily: bool
    level: int
    lives: int
    score: int
    best: int
    percent: int
    combo: int
    effects: tuple[tuple[str, int], ...]  # with the seconds left


def status_of(game: Xonix, best: int, *, daily: bool, counted: float) -> Status:
    """`counted` is the share of a cleared level's bonuses that has been added to the score."""
    second = game.setup.ticks_a_second
    effects = tuple([(name, ceil((until - game.clock) / second)) for name, until in game.effects])
    combo = game.combo if game.clock < game.combo_until else 1
    if game.phase is not Phase.PLAYING:
        effects, combo = (), 1
    bonuses = sum([award.points for award in game.awards if award.cell == STILL])
    score = game.score - round(bonuses * (1 - counted))
    best = max(best, score)
    return Status(daily, game.level, game.lives, score, best, game.percent, combo, effects)


def draw_status(bar: Canvas, status: Status, *, with_target: bool) -> None:
    left = [
        *([("Daily", "accent bold"), _GAP] if status.daily else []),
        *(("Level ", "muted"), (str(status.level), "text bold"), _GAP),
        *(("Lives ", "muted"), ("◆" * status.lives or "0", "gold bold"), _GAP),
        *(("Score ", "muted"), (f"{status.score:,}", "text bold"), _GAP),
    ]
    share = [(f" {status.percent:>2}%", "text bold"), (f" of {TARGET_PERCENT}", "muted")]
    room = bar.width - line_width(left) - line_width(share)
    record = [("Best ", "muted"), (f"{status.best:,}", "text"), _GAP]
    words = _active(status, in_words=True)
    # The fullest that leaves room for a bar.
    choices = [record + words, words, _active(status, in_words=False), []]
    middle = next((each for each in choices if line_width(each) <= room - 5), [])
    cells = min(room - line_width(middle), 25)
    bar.line(0, 0, left + middle)
    progress = [*meter(status.percent / TARGET_PERCENT, cells, "good"), *share]
    if with_target:
        bar.line(bar.width - line_width(progress), 0, progress)


def _active(status: Status, in_words: bool) -> list[tuple[str, str]]:
    pieces = []
    if status.combo > 1:
        pieces += [(f"combo ×{status.combo} " if in_words else f"×{status.combo} ", "gold bold")]
    for name, seconds in status.effects:
        look = looks.PICKUPS[name]
        text = f"{name} {seconds}s " if in_words else f"{look.small[1]}{seconds} "
        pieces += [(text, f"{look.role} bold")]
    return pieces


def alarm(game: Xonix) -> Line:
    """What has gone wrong, if anything."""
    if game.crash:
        return [(game.crash.why, "danger bold")]
    if game.burnt is not None:
        return [(" Your trail is on fire! Get to land! ", f"{looks.FLAME.role} bold reverse")]
    return []


def advice(game: Xonix) -> Line:
    """What to do next, or what is new in this level."""
    if game.phase is not Phase.READY:
        return lesson(game)
    roster = mode_of(game).roster
    earlier = roster(game.level - 1)
    for kind, number in roster(game.level).items():
        if number and not earlier[kind]:
            look, words = looks.ENEMIES[kind], KINDS[kind].introduction
            return [("New: ", "gold bold"), (look.small, look.style), (f" {words}", "text")]
    if game.cuts:
        return [("Watch the balls, and steer to go on.", "text")]
    return [(f"Steer out to sea and back to land. Win {TARGET_PERCENT}% of it.", "text")]


def lesson(game: Xonix) -> Line:
    """In the first level, the control that is of use just now."""
    if game.level > 1 or game.phase is not Phase.PLAYING or game.trail:
        return []
    if game.heading != STILL:
        return [("Space", "accent bold"), (" or the opposite arrow stops you.", "muted")]
    nudge = [("Shift", "accent bold"), (" with an arrow steps one cell.", "muted")]
    seaward = [a for way, a in _ARROWS.items() if at(game.field, toward(game.marker, way)) == SEA]
    return [(seaward[0], "accent bold"), (" sets sail. ", "muted"), *nudge] if seaward else nudge


def clear_row(game: Xonix, rows: int) -> int:
    """A row of the field where words would hide nothing: one of the border's, if that can be."""
    cells = [game.marker, *(thing.cell for thing in (*game.enemies, game.crash) if thing)]
    taken = {y * rows // game.setup.height for _, y in cells}
    return next((y for y in (rows - 1, 0, *range(rows - 2, 0, -1)) if y not in taken), rows - 1)


def draw_sums(field: Canvas, game: Xonix, counted: float) -> None:
    """Side by side along the foot of the picture. They count up in turn, as `counted` runs to 1."""
    sums = [
        (award.label, round(award.points * min(max(counted * len(game.sums) - index, 0), 1)))
        for index, award in enumerate(game.sums)
    ]
    sums.append(("Total", sum(points for _, points in sums)))
    gap = 1 if len(sums) > 5 else 3
    widths = [max(len(label), len(f"{game.level_result.points:,}")) + gap for label, _ in sums]
    width = sum(widths) + 4
    box = field.part((field.width - width) // 2, field.height - 4, width, 4).filled("panel")
    inside = box.box(f"Level {game.level} cleared with {game.percent}%", "accent")
    for index, (label, points) in enumerate(sums):
        column = inside.part(sum(widths[:index]), 0, widths[index], 2)
        column.centre(0, label, "muted")
        column.centre(1, f"{points:,}", "gold bold" if index == len(game.sums) else "text bold")
