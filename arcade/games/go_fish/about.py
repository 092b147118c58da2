"""Go Fish in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About, Stat
from arcade.widgets.cards import draw_hand, draw_table

from .options import GoFishOptions


def _poster(canvas: Canvas) -> None:
    table = draw_table(canvas)
    table.put(1, 0, "“Any sevens, Cat?”", "text bold")
    draw_hand(table, 1, 1, ("7c", "7d", "7h", "qs", "kd"), 19)
    draw_hand(table, 26, 1, [None] * 5, 11)
    table.put(26, 6, "“Go fish!”", "gold bold")
    table.put(1, 6, "≈" * 23, "accent")


ABOUT = About(
    poster=_poster,
    options=GoFishOptions,
    stats=[
        Stat("Games won", "wins", "rate"),
        Stat("Asks that got cards", "asks met", "percent", of="asks"),
        Stat("Sure things taken", "sure things taken", "percent", "sure things", is_accuracy=True),
        Stat("Most lucky catches", "lucky", "most"),
    ],
    example="--opponents 3 --level hard",
)
