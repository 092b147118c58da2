"""The ending: how each level went."""

from collections.abc import Iterator, Sequence

from arcade.engine.canvas import Line
from arcade.play.record import Record
from arcade.play.review import Review
from arcade.widgets.charts import meter

from .rules.state import LevelResult, Move, Xonix

_BAR_CELLS = 7


def review(record: Record[Xonix, Move]) -> Review:
    game = record.state
    return Review([*_table([*game.history, game.level_result])])


def _table(results: Sequence[LevelResult]) -> Iterator[Line]:
    most = max(result.points for result in results)
    yield [("Level  Won  Time  Crashes  Points", "muted")]
    for level, percent, seconds, crashes, points in results:
        yield [
            (f"{level:>3}", "accent bold"),
            (f"{percent:>6}%{seconds // 60:>3}:{seconds % 60:02}", "text"),
            (f"{crashes:>6}", "danger") if crashes else (f"{'–':>6}", "muted"),
            (f"{points:>11,} ", "gold bold" if points == most else "text"),
            *meter(points / (most or 1), _BAR_CELLS),
        ]
