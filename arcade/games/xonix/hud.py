"""The words around the field: the status line, what to do next, and a level's sums."""

from math import ceil

from arcade.engine.canvas import Canvas, Line, line_width
from arcade.engine.widgets.charts import meter
from arcade.games.xonix import looks
from arcade.games.xonix.enemies import KINDS
from arcade.games.xonix.field import ROCK
from arcade.games.xonix.modes import MODES
from arcade.games.xonix.state import STEP, TARGET_PERCENT, Phase, Xonix

_GAP = ("  ", "text")


def draw_status(bar: Canvas, game: Xonix, best: int) -> None:
    left = [
        *(("Level ", "muted"), (str(game.level), "text bold"), _GAP),
        *(("Lives ", "muted"), ("◆" * game.lives or "0", "gold bold"), _GAP),
        *(("Score ", "muted"), (f"{game.score:,}", "text bold"), _GAP),
    ]
    share = [(f" {game.percent:>2}%", "text bold"), (f" of {TARGET_PERCENT}", "muted")]
    room = bar.width - line_width(left) - line_width(share)
    record = [("Best ", "muted"), (f"{max(best, game.score):,}", "text"), _GAP]
    # The fullest that leaves room for a bar.
    words = _active(game, in_words=True)
    choices = [record + words, words, _active(game, in_words=False), []]
    middle = next(each for each in choices if line_width(each) <= room - 5)
    cells = min(room - line_width(middle), 25)
    bar.line(0, 0, left + middle)
    progress = [*meter(game.percent / TARGET_PERCENT, cells, "good"), *share]
    bar.line(bar.width - line_width(progress), 0, progress)


def _active(game: Xonix, in_words: bool) -> list[tuple[str, str]]:
    pieces = []
    if game.combo > 1 and game.clock < game.combo_until:
        pieces += [(f"combo ×{game.combo} " if in_words else f"×{game.combo} ", "gold bold")]
    for name, until in game.effects:
        seconds = ceil((until - game.clock) / (STEP * game.setup.steps_a_second))
        text = f"{name} {seconds}s" if in_words else f"{looks.PICKUP_GLYPHS[name]}{seconds}"
        pieces += [(text, "good bold"), (" ", "text")]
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
