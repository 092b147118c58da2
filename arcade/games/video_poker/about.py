"""Video poker in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About, Mode, Stat
from arcade.widgets.cards import draw_hand, draw_table

from .options import VideoPokerOptions


def _poster(canvas: Canvas) -> None:
    table = draw_table(canvas)
    table.centre(0, "★ Royal flush pays 800 ★", "gold bold")
    draw_hand(table, 1, 1, ("th", "jh", "qh", "kh", "ah"), table.width - 2)
    for place in (0, 1, 2, 4):
        table.put(2 + 7 * place, 6, "HELD", "gold bold")


ABOUT = About(
    poster=_poster,
    options=VideoPokerOptions,
    modes=[
        Mode("Play", {"drill": "off"}),
        Mode(
            "Drill",
            {"drill": "on"},
            "Twenty tricky holds, each corrected at once. Your mistakes come back.",
            load="drill.scene",
        ),
    ],
    stats=[
        Stat("Accuracy", "best holds", "percent", of="hands", is_accuracy=True),
        Stat("Coins lost to mistakes, a game", "cost", "mean"),
        Stat("Return on coins bet", "won", "percent", of="bet"),
        Stat("Biggest win", "biggest win", "most"),
        Stat("Winning hands", "made:", "commonest"),
    ],
    example="--daily",
)
