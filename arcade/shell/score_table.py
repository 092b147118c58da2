"""Rows of scores, the same on the ending and on the scores screen."""

from datetime import datetime

from arcade.engine.canvas import Canvas
from arcade.kit.text import shorten
from arcade.shell.session import NAME_CELLS
from arcade.store.scores import TOP, Result, Scores


def day_of(result: Result) -> str:
    """The day on the player's own calendar."""
    try:
        return datetime.fromisoformat(result.played_at).astimezone().date().isoformat()
    except ValueError:
        return "?"


class ScoreTable:
    """A variant's top ten and, below it, its latest games that do not rank."""

    def __init__(self, scores: Scores, game: str, variant: str) -> None:
        self._top = scores.top(game, variant)
        self._others = scores.unranked(game, variant, 3)
        self._newest = [result.run for result in scores.recent(game, variant, 1)]

    def draw(self, canvas: Canvas) -> None:
        for place in range(TOP):
            if place < len(self._top):
                self._row(canvas, place, str(place + 1), self._top[place])
            else:
                canvas.right(4, place, str(place + 1), "muted")
                canvas.put(6, place, "·", "line")
        if self._others:
            canvas.put(2, TOP + 1, "Kept, not ranked", "muted")
        for y, result in enumerate(self._others, TOP + 2):
            self._row(canvas, y, "", result)

    def _row(self, canvas: Canvas, y: int, place: str, result: Result) -> None:
        row = canvas.part(0, y, canvas.width, 1)
        if result.run in self._newest:
            row = row.filled("select")
            row.put(0, 0, "▸", "text bold")
        quiet = "text" if result.run in self._newest else "muted"
        row.right(4, 0, place, quiet)
        row.put(6, 0, shorten(result.name, NAME_CELLS))
        row.right(row.width - 13, 0, f"{result.score:,}", "gold bold" if place == "1" else "text")
        row.right(row.width - 1, 0, result.mark or day_of(result), quiet)
