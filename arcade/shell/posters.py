"""Pictures for the menu rows that are not games."""

from collections.abc import Mapping, Sequence

from arcade.catalog import GAMES
from arcade.engine.canvas import Canvas
from arcade.play.options import STANDARD
from arcade.shell.daily import Daily, dailies_of
from arcade.store.scores import Result
from arcade.widgets.charts import columns
from arcade.widgets.dice import draw_die


def daily(picked: Sequence[Daily], done: Mapping[tuple[str, str], Result], canvas: Canvas) -> None:
    """The player's picks; with none picked, what is on offer, the finished ones first."""
    offered = [daily for entry in GAMES for daily in dailies_of(entry)]
    offered.sort(key=lambda daily: (daily.key not in done, daily.variant != STANDARD))
    games = picked or offered
    if len(games) > canvas.height:
        last = canvas.height - 1
        canvas.put(7, last, f"and {len(games) - last} more", "muted")
        games = games[:last]
    for y, game in enumerate(games):
        result = done.get(game.key)
        canvas.put(4, y, *(("✓", "good bold") if result else ("·", "muted")))
        canvas.put(7, y, game.title, "text" if result else "muted")
        if result or picked:
            canvas.right(
                37, y, *((f"{result.score:,}", "gold") if result else ("to play", "muted"))
            )


def tools(canvas: Canvas) -> None:
    draw_die(canvas, 3, 2, 5)
    for y, (given, found) in enumerate(
        [("4d6kh3", "15"), ("701", "prime"), ("HAL", "IBM"), ("level", "level")]
    ):
        canvas.right(24, 1 + 2 * y, given)
        canvas.line(25, 1 + 2 * y, [("→ ", "muted"), (found, "gold bold")])


def stats(canvas: Canvas) -> None:
    heights = [h for height in (1, 2, 4, 7, 11, 14, 12, 8, 5, 3, 2, 1) for h in (height, height, 0)]
    canvas.block(3, 1, columns(heights, 7), "accent")
    canvas.put(2, 8, "─" * 37, "line")


def saves(canvas: Canvas) -> None:
    disk = canvas.middle(20, 9).box(style="accent")
    disk.block(3, 0, ["▒▒▒▒▒▒  ▒▒"] * 2, "muted")
    label = disk.part(1, 3, 14, 4).filled("face")
    label.centre(1, "ARCADE", "ink bold")
    label.centre(2, "──────────", "edge")


def settings(canvas: Canvas) -> None:
    for y, (knob, role) in enumerate([(8, "accent"), (22, "gold"), (14, "good"), (26, "danger")]):
        canvas.line(5, 1 + 2 * y, [("━" * knob + "●", role), ("─" * (31 - knob), "line")])
