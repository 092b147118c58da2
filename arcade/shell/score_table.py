"""Rows of scores, the same on the ending and on the scores screen."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from arcade.engine.canvas import Canvas
from arcade.kit.text import pad, shorten, width
from arcade.play.players import NAME_CELLS
from arcade.store.scores import TOP, Result, Standing
from arcade.store.store import Store

_WIDTH_FOR_BOTH_NOTES = 50
_FEW = 3  # games that do not rank, under a top ten
_AT_A_TABLE = ("versus", "real dice")  # the marks of variants in which no game ever ranks
_MOST_STANDINGS = 6


def day_of(result: Result) -> str:
    """The day on the player's own calendar."""
    try:
        return datetime.fromisoformat(result.played_at).astimezone().date().isoformat()
    except (OverflowError, ValueError):
        return "?"


class ScoreTable:
    """A variant's top ten, or a table's standings; and below, the latest that do not rank."""

    def __init__(self, store: Store, game: str, variant: str) -> None:
        self.top = store.scores.top(game, variant)
        self._others = store.scores.unranked(game, variant, _FEW if self.top else TOP + _FEW)
        self.newest = next(iter(store.scores.recent(game, variant, 1)), None)
        is_table = not self.top and any(result.mark in _AT_A_TABLE for result in self._others)
        self.standings = store.scores.standings(game, variant)[:_MOST_STANDINGS] if is_table else []
        if self.standings:
            self._others = self._others[: TOP + _FEW - len(self.standings) - 2]
        self.title = "Standings" if self.standings else "Top ten" if self.top else "Scores"

    @property
    def results(self) -> list[Result]:
        """From the top down."""
        return [*self.top, *self._others]

    @property
    def height(self) -> int:
        return self._heading + (len(self._others) + 1 if self._others else -1)

    @property
    def _heading(self) -> int:
        """The row where those that do not rank begin."""
        return len(self.standings) + 2 if self.standings else TOP + 1 if self.top else 0

    def draw(
        self,
        canvas: Canvas,
        marked: Result | None = None,
        click: Callable[[Result], None] | None = None,
    ) -> None:
        """The newest result is marked, unless another is."""
        heading = self._heading
        if self.standings:
            _draw_standings(canvas, self.standings)
        else:
            for place in range(len(self.top), min(heading - 1, canvas.height)):
                canvas.right(4, place, str(place + 1), "muted")
                canvas.put(6, place, "·", "line")
        if self._others and heading + 1 < canvas.height:
            canvas.put(2, heading, "Latest" if self.standings else "Kept, not ranked", "muted")
        rows = [*enumerate(self.top), *enumerate(self._others, heading + 1)]
        for y, result in (row for row in rows if row[0] < canvas.height):
            row = canvas.part(0, y, canvas.width, 1)
            _draw_row(
                row,
                str(y + 1) if y < len(self.top) else "",
                result,
                result == (marked or self.newest),
            )
            if click:
                row.on_click(0, 0, row.width, 1, partial(click, result))


def _draw_standings(canvas: Canvas, standings: list[Standing]) -> None:
    ends = [canvas.width - 1 - back for back in (20, 14, 7, 0)]
    for end, label in zip(ends, ("games", "wins", "best", "mean"), strict=True):
        canvas.right(end, 0, label, "muted")
    for y, (name, games, wins, best, mean) in enumerate(standings[: canvas.height - 1], 1):
        style = "gold bold" if 0 < wins == standings[0].wins else "text"
        canvas.put(2, y, shorten(name, NAME_CELLS), style)
        figures = (f"{games:,}", f"{wins:,}", *((f"{best:,}", f"{mean:,.0f}") if best else "··"))
        for end, figure in zip(ends, figures, strict=True):
            canvas.right(end, y, figure, style)


def _draw_row(row: Canvas, place: str, result: Result, marked: bool) -> None:
    if marked:
        row = row.chosen()
        row.put(0, 0, "▸", "text bold")
    quiet = "text" if marked else "muted"
    # How far a game got says more than its day, where only one of them fits.
    mark = "" if result.mark in _AT_A_TABLE else result.mark
    notes = [result.reached, mark or day_of(result)]
    note = shorten(mark or result.reached or notes[1], 10)
    if result.reached and row.width >= _WIDTH_FOR_BOTH_NOTES:
        note = f"{pad(notes[0], 8)} {shorten(notes[1], 10):>10}"
    row.right(4, 0, place, quiet)
    row.put(6, 0, shorten(result.name, NAME_CELLS))
    score_end = row.width - max(width(note), 10) - 3
    row.right(score_end, 0, f"{result.score:,}", "gold bold" if place == "1" else "text")
    row.right(row.width - 1, 0, note, quiet)
