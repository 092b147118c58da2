"""The statistics of every game and variant."""

from collections.abc import Callable, Sequence
from functools import partial

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.widgets.charts import columns, sparkline
from arcade.kit.text import shorten
from arcade.shell.by_variant import ByVariant
from arcade.shell.statistics import Bin, Statistics, statistics

_CHART_X, _CHART_WIDTH = 12, 36


class StatsScreen(ByVariant):
    title = "Statistics"
    help = """
Every finished game counts here, whether it ranks or not.

The tall chart shows how many games ended with which score, low scores at the left. The short one
shows your latest scores in order, the newest at the right.

The command arcade stats prints the same, also as JSON.
"""

    def panel(self, entry: Entry, variant: str) -> Callable[[Canvas], None]:
        return partial(_draw, statistics(self.scores, entry, variant))


def _draw(stats: Statistics | None, canvas: Canvas) -> None:
    if not stats:
        canvas.centre(8, "Finish a game, and its figures appear here.", "muted")
        return
    figures = {"Games": f"{stats.games:,}", "Best": f"{stats.best:,}", "Mean": f"{stats.mean:,.1f}"}
    for x, (label, value) in zip((1, 16, 33), figures.items(), strict=True):
        canvas.line(x, 1, [(f"{label} ", "muted"), (value, "gold bold")])
    details = [line for detail in stats.details for line in detail.lines()][:8]
    height = min(11 - len(details), 6)
    canvas.put(1, 3, "Scores", "muted")
    _draw_histogram(canvas.part(_CHART_X, 3, _CHART_WIDTH, height + 1), stats.histogram)
    canvas.put(1, height + 5, "Latest", "muted")
    latest = f" {stats.recent[-1]:,}"
    line = sparkline(stats.recent[len(latest) - _CHART_WIDTH :])
    canvas.line(_CHART_X, height + 5, [(line, "good"), (latest, "text")])
    for y, (label, value) in enumerate(details, height + 7):
        canvas.put(1, y, shorten(label, canvas.width - 14), "muted")
        canvas.right(canvas.width - 2, y, value)


def _draw_histogram(canvas: Canvas, bins: Sequence[Bin]) -> None:
    each = min(canvas.width // len(bins), 6)
    heights = [games for bin in bins for games in [bin.games] * (each - 1) + [0]]
    canvas.block(0, 0, columns(heights, canvas.height - 1), "accent")
    x = canvas.put(0, canvas.height - 1, f"{bins[0].low:,}", "muted")
    if len(bins) > 1:
        high = f"{bins[-1].high:,}"
        canvas.put(max(len(heights) - 1 - len(high), x + 1), canvas.height - 1, high, "muted")


SCENE = StatsScreen
