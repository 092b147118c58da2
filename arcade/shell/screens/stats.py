"""The statistics of every game and variant."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from math import ceil

from arcade.catalog import Entry
from arcade.engine.canvas import Canvas
from arcade.engine.keys import Binding
from arcade.kit.text import shorten
from arcade.play.game_scene import WeakSpots
from arcade.play.options import pairs_of
from arcade.shell.screens.by_variant import ByVariant
from arcade.shell.session import Session
from arcade.shell.statistics import Bin, Statistics, statistics
from arcade.widgets.charts import columns, sparkline

_CHART_X, _VALUES_END, _WEAK_SPOTS = 12, 64, 3


class StatsScreen(ByVariant[tuple[Statistics | None, WeakSpots | None]]):
    title = "Statistics"
    help = """
Games counts all that you finished, and Best is your best score that ranks. Means, win rates,
streaks and the tall chart come only from your own first tries: not from practice, a second go at
the same game, or one that was coached from the first move.

A game that you give up is lost, and so is one in which you call the coach half way. Accuracy counts
every move that you chose unaided. In Blackjack and video poker, Enter shows your weak spots.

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
        if weak_spots := self.shown[1]:
            yield Binding("enter space w", partial(self.stage.push, weak_spots.sheet), "weak spots")
        if self._is_shared:
            yield Binding("tab", self._flip, "only mine" if self._of_everyone else "everyone")

    def _flip(self) -> None:
        store, self._of_everyone = self.session.store, not self._of_everyone
        self.scores = store.scores.of(None if self._of_everyone else store.players.current.id)
        self.subtitle = "everyone" if self._of_everyone else self.session.name
        self.reload()

    def read(self, entry: Entry, variant: str) -> tuple[Statistics | None, WeakSpots | None]:
        options = entry.about().options(pairs_of(variant))
        find = None if self._of_everyone else entry.code(options).weak_spots
        weak_spots = find(options, self.session.store.memories.of(entry.name)) if find else None
        return statistics(self.scores, entry, variant), weak_spots

    def draw_panel(self, canvas: Canvas) -> None:
        stats, weak_spots = self.shown
        worst = weak_spots.worst[:_WEAK_SPOTS] if weak_spots else ()
        lines = [(f"  {name}", f"{rate:.0%} wrong") for name, rate in worst]
        if stats:
            _draw(stats, [("Weak spots", ""), *lines] if lines else [], canvas)
        else:
            canvas.centre(
                canvas.height // 2 - 1, "Finish a game, and its figures appear here.", "muted"
            )


def _draw(stats: Statistics, weak_spots: list[tuple[str, str]], canvas: Canvas) -> None:
    """The weak spots take the place of the commonest moves where there is no room for both."""
    chart_width, most = canvas.width - _CHART_X - 2, canvas.height - 10
    for x, (label, value) in zip((1, 16, 33), stats.figures.items(), strict=True):
        canvas.line(x, 1, [(f"{label} ", "muted"), (value, "gold bold")])
    details = [line for detail in stats.details for line in detail.lines()]
    if weak_spots and len(details) + len(weak_spots) > most:
        details = [line for d in stats.details if d.stat.how != "commonest" for line in d.lines()]
    details = [*details, *weak_spots][:most]
    trends: list[tuple[str, Sequence[float], str]] = [
        ("Latest", stats.recent, "{:,}"),
        ("Accuracy", stats.accuracy, "{:.0f}%"),
    ]
    trends = [trend for trend in trends if len(trend[1]) > 1]
    y = 3
    if bins := stats.bins_to_draw:
        height = min(canvas.height - 6 - len(trends) - len(details), canvas.height // 3)
        canvas.put(1, y, "Scores", "muted")
        _draw_histogram(canvas.part(_CHART_X, y, chart_width, height + 1), bins)
        y += height + 2
    if stats.spread:
        label, counts = stats.spread
        canvas.put(1, y, label, "muted")
        _draw_spread(canvas.part(_CHART_X, y, chart_width, len(counts)), counts)
        y += len(counts) + 1
    for label, values, form in trends:
        last = f" {form.format(values[-1])}"
        line = sparkline(values[len(last) - chart_width :])
        canvas.put(1, y, label, "muted")
        canvas.line(_CHART_X, y, [(line, "good" if label == "Latest" else "gold"), (last, "text")])
        y += 1
    for row, (label, value) in enumerate(details, y + bool(trends)):
        canvas.put(1, row, shorten(label, min(canvas.width, _VALUES_END) - 14), "muted")
        canvas.right(min(canvas.width - 2, _VALUES_END), row, value)


def _draw_spread(canvas: Canvas, counts: Mapping[str, int]) -> None:
    most = max(counts.values())
    for y, (name, games) in enumerate(counts.items()):
        bar = "■" * ceil(games * (canvas.width - 10) / (most or 1))
        style = "gold" if games == most else "accent"
        canvas.line(0, y, [(f"{name} ", "text bold"), (bar, style), (f" {games:,}", "muted")])


def _draw_histogram(canvas: Canvas, bins: Sequence[Bin]) -> None:
    each = min(canvas.width // len(bins), canvas.width // 6)
    heights = [games for bin in bins for games in [bin.games] * (each - 1) + [0]]
    canvas.block(0, 0, columns(heights, canvas.height - 1), "accent")
    x = canvas.put(0, canvas.height - 1, f"{bins[0].low:,}", "muted")
    if len(bins) > 1:
        high = f"{bins[-1].high:,}"
        canvas.put(max(len(heights) - 1 - len(high), x + 1), canvas.height - 1, high, "muted")


SCENE = StatsScreen
