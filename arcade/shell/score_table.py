"""Rows of scores, the same on the ending and on the scores screen."""

from collections.abc import Callable
from datetime import datetime
from functools import partial

from arcade.engine.canvas import Canvas
from arcade.kit.text import pad, shorten, width
from arcade.play.players import NAME_CELLS
from arcade.store.scores import TOP, Result
from arcade.store.store import Store

_WIDTH_FOR_BOTH_NOTES = 50
_FEW = 3  # games that do not rank, under a top ten


def day_of(result: Result) -> str:
    """The day on the player's own calendar."""
    try:
        return datetime.fromisoformat(result.played_at).astimezone().date().isoformat()
    except (OverflowError, ValueError):
        return "?"


class ScoreTable:
    """A variant's top ten and, below it, its latest games that do not rank."""

    def __init__(self, store: Store, game: str, variant: str) -> None:
        self.top = store.scores.top(game, variant)
        self._others = store.scores.unranked(game, variant, _FEW if self.top else TOP + _FEW)
        self.newest = next(iter(store.scores.recent(game, variant, 1)), None)

    @property
    def results(self) -> list[Result]:
        """From the top down."""
        return [*self.top, *self._others]

    def draw(
        self,
        canvas: Canvas,
        marked: Result | None = None,
        click: Callable[[Result], None] | None = None,
    ) -> None:
        """The newest result is marked, unless another is."""
        # Where no game ranks, as at a table, the others may have the empty places' room.
        heading = 0 if len(self._others) > _FEW else TOP + 1
        for place in range(len(self.top), heading - 1):
            canvas.right(4, place, str(place + 1), "muted")
            canvas.put(6, place, "·", "line")
        if self._others:
            canvas.put(2, heading, "Kept, not ranked", "muted")
        for y, result in [*enumerate(self.top), *enumerate(self._others, heading + 1)]:
            row = canvas.part(0, y, canvas.width, 1)
            _draw_row(
                row,
                str(y + 1) if y < len(self.top) else "",
                result,
                result == (marked or self.newest),
            )
            if click:
                row.on_click(0, 0, row.width, 1, partial(click, result))


def _draw_row(row: Canvas, place: str, result: Result, marked: bool) -> None:
    if marked:
        row = row.chosen()
        row.put(0, 0, "▸", "text bold")
    quiet = "text" if marked else "muted"
    # How far a game got says more than its day, where only one of them fits.
    notes = [result.reached, result.mark or day_of(result)]
    note = shorten(result.mark or result.reached or notes[1], 10)
    if result.reached and row.width >= _WIDTH_FOR_BOTH_NOTES:
        note = f"{pad(notes[0], 8)} {shorten(notes[1], 10):>10}"
    row.right(4, 0, place, quiet)
    row.put(6, 0, shorten(result.name, NAME_CELLS))
    score_end = row.width - max(width(note), 10) - 3
    row.right(score_end, 0, f"{result.score:,}", "gold bold" if place == "1" else "text")
    row.right(row.width - 1, 0, note, quiet)
