"""The statistics and the poster that every patience has. The menu loads this."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Size
from arcade.play.about import Stat
from arcade.widgets.cards import draw_stacked

STATS = [
    Stat("Win rate", "won", "rate"),
    Stat("Winning streak", "won", "streak"),
    Stat("Best streak", "won", "best streak"),
    Stat("Best time", "seconds", "least", is_time=True),
    Stat("Time to win, on average", "seconds", "mean", is_time=True),
    Stat("Moves to win, on average", "moves to win", "mean"),
    Stat("Moves not undone", "moves kept", "percent", of="moves", is_accuracy=True),
    Stat("Cards home, on average", "cards home", "mean"),
]
_POSTER_CARD = Size(6, 4)


def draw_poster(canvas: Canvas, columns: Sequence[str]) -> None:
    """Columns of cards such as "-- -- 9h 8c", where "--" lies face down."""
    felt = canvas.filled("felt")
    left = (felt.width - 7 * len(columns) + 1) // 2
    for x, column in enumerate(columns):
        for y, card in enumerate(column.split(), 1):
            face = None if card == "--" else card
            draw_stacked(felt, left + 7 * x, y, face, _POSTER_CARD, _POSTER_CARD.rows)
