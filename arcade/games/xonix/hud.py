"""The words around the field: the status line, what to do next, and a level's sums."""

from math import ceil
from typing import NamedTuple

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.widgets.charts import meter

from . import looks
from .enemies import KINDS
from .field import ROCK
from .modes import MODES
from .state import STEP, TARGET_PERCENT, Phase, Xonix

_GAP = ("  ", "text")


class Status(NamedTuple):
    level: int
    lives: int
    score: int
    best: int
    percent: int
    combo: int
    effects: list[tuple[str, int]]  # with the seconds left


def status_of(game: Xonix, best: int) -> Status:
    second = STEP * game.setup.steps_a_second
    effects = [(name, ceil((until - game.clock) / second)) for name, until in game.effects]
    combo = game.combo if game.clock < game.combo_until else 1
    best = max(best, game.score)
    return Status(game.level, game.lives, game.score, best, game.percent, combo, effects)


def draw_status(bar: Canvas, status: Status) -> None:
    left = [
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
    middle = next(each for each in choices if line_width(each) <= room - 5)
    cells = min(room - line_width(middle), 25)
    bar.line(0, 0, left + middle)
    progress = [*meter(status.percent / TARGET_PERCENT, cells, "good"), *share]
    bar.line(bar.width - line_width(progress), 0, progress)


def _active(status: Status, in_words: bool) -> list[tuple[str, str]]:
    pieces = []
    if status.combo > 1:
        pieces += [(f"combo ×{status.combo} " if in_words else f"×{status.combo} ", "gold bold")]
    for name, seconds in status.effects:
        text = f"{name} {seconds}s " if in_words else f"{looks.PICKUP_GLYPHS[name]}{seconds} "
        pieces += [(text, "good bold")]
    return pieces


def advice(game: Xonix) -> Line:
    if game.crash:
        return [(game.crash.why, "danger bold")]
    if game.phase is not Phase.READY:
        return []
    roster = MODES[game.setup.mode].roster
    earlier = roster(game.level - 1)
    for kind, number in roster(game.level).items():
        if number and not earlier[kind]:
            look = looks.ENEMIES[kind]
            return [
                ("New: ", "gold bold"),
                (look.glyph, look.style),
                (f" {KINDS[kind].introduction}", "text"),
            ]
    if game.cuts:
        return [("Steer to go on.", "text")]
    return [(f"Steer out to sea and back to land. Win {TARGET_PERCENT}% of it.", "text")]


def clear_row(game: Xonix, rows: int) -> int:
    """The lowest row of the field where words would hide nothing."""
    cells = [game.marker, *(thing.cell for thing in (*game.enemies, game.crash) if thing)]
    taken = {y * rows // game.setup.height for _, y in cells}
    return max(set(range(rows)) - taken, default=rows - 1)


def draw_pointer(field: Canvas, game: Xonix) -> None:
    """Where the marker waits."""
    scale = field.width // game.setup.width
    border = looks.paints(game.level, MODES[game.setup.mode].pictures)[ROCK].role
    field.put((game.marker[0] + 1) * scale, 0, " ◂ you ", f"marker bold on {border}")


def draw_sums(field: Canvas, game: Xonix) -> None:
    box = field.middle(38, len(game.sums) + 6).filled("panel")
    inside = box.box(f"Level {game.level} cleared with {game.percent}%", "accent")
    for y, (label, points, _) in enumerate(game.sums, 1):
        inside.put(1, y, label)
        inside.right(inside.width - 1, y, f"{points:,}")
    y = len(game.sums) + 1
    inside.put(1, y, "─" * (inside.width - 2), "line")
    inside.put(1, y + 1, "This level", "text bold")
    inside.right(inside.width - 1, y + 1, f"{sum(a.points for a in game.sums):,}", "gold bold")
