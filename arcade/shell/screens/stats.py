"""The statistics of every game and variant."""

from collections.abc import Iterator, Mapping, Sequence
from math import ceil

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.text import shorten
from arcade.shell.screens.by_variant import ByVariant
from arcade.shell.session import Session
from arcade.shell.statistics import Bin, Statistics, statistics
from arcade.widgets.charts import columns, sparkline

_CHART_X, _CHART_WIDTH = 12, 36


class StatsScreen(ByVariant[Statistics | None]):
    title = "Statistics"
    help = """
Every game that you finished counts here, whether it ranks or not; but Best is your best score that
ranks.

The tall chart shows how many games ended with which score, low scores at the left. Latest shows
your last scores in order, the newest at the right. In a game with a coach, Accuracy does the same
for the share of your moves that were the best.

The command arcade stats prints the same, also as JSON.
"""

    def __init__(self, session: Session) -> None:
        super().__init__(session, player=session.store.players.current.id)
        self._of_everyone, self._is_shared = False, session.is_shared
        self.subtitle = session.name if self._is_shared else ""

    def bindings(self) -> Iterator[Binding]:
        yield from super().bindings()
        if self._is_shared:
            yield Binding("tab", self._flip, "only mine" if self._of_everyone else "everyone")

    def _flip(self) -> None:
        store, self._of_everyone = self.session.store, not self._of_everyone
        self.scores = store.scores.of(None if self._of_everyone else store.players.current.id)
        self.subtitle = "everyone" if self._of_everyone else self.session.name
        self.reload()

    def read(self, entry: Entry, variant: str) -> Statistics | None:
        return statistics(self.scores, entry, variant)

    def draw_panel(self, canvas: Canvas) -> None:
        _draw(self.shown, canvas)


def _draw(stats: Statistics | None, canvas: Canvas) -> None:
    if not stats:
        canvas.centre(8, "Finish a game, and its figures appear here.", "muted")
        return
    for x, (label, value) in zip((1, 16, 33), stats.figures.items(), strict=True):
        canvas.line(x, 1, [(f"{label} ", "muted"), (value, "gold bold")])
    details = [line for detail in stats.details for line in detail.lines()][:8]
    trends: list[tuple[str, Sequence[float], str]] = [
        ("Latest", stats.recent, "{:,}"),
        ("Accuracy", stats.accuracy, "{:.0f}%"),
    ]
    trends = [trend for trend in trends if len(trend[1]) > 1]
    y = 3
    if bins := stats.bins_to_draw:
        height = min(12 - len(trends) - len(details), 6)
        canvas.put(1, y, "Scores", "muted")
        _draw_histogram(canvas.part(_CHART_X, y, _CHART_WIDTH, height + 1), bins)
        y += height + 2
    if stats.spread:
        label, counts = stats.spread
        canvas.put(1, y, label, "muted")
        _draw_spread(canvas.part(_CHART_X, y, _CHART_WIDTH, len(counts)), counts)
        y += len(counts) + 1
    for label, values, form in trends:
        last = f" {form.format(values[-1])}"
        line = sparkline(values[len(last) - _CHART_WIDTH :])
        canvas.put(1, y, label, "muted")
        canvas.line(_CHART_X, y, [(line, "good" if label == "Latest" else "gold"), (last, "text")])
        y += 1
    for row, (label, value) in enumerate(details, y + bool(trends)):
        canvas.put(1, row, shorten(label, canvas.width - 14), "muted")
        canvas.right(canvas.width - 2, row, value)


def _draw_spread(canvas: Canvas, counts: Mapping[str, int]) -> None:
    most = max(counts.values())
    for y, (name, games) in enumerate(counts.items()):
        bar = "■" * ceil(games * (canvas.width - 10) / (most or 1))
        style = "gold" if games == most else "accent"
        canvas.line(0, y, [(f"{name} ", "text bold"), (bar, style), (f" {games:,}", "muted")])


def _draw_histogram(canvas: Canvas, bins: Sequence[Bin]) -> None:
    each = min(canvas.width // len(bins), 6)
    heights = [games for bin in bins for games in [bin.games] * (each - 1) + [0]]
    canvas.block(0, 0, columns(heights, canvas.height - 1), "accent")
    x = canvas.put(0, canvas.height - 1, f"{bins[0].low:,}", "muted")
    if len(bins) > 1:
        high = f"{bins[-1].high:,}"
        canvas.put(max(len(heights) - 1 - len(high), x + 1), canvas.height - 1, high, "muted")


SCENE = StatsScreen
