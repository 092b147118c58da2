"""Blackjack in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About, Mode, Stat
from arcade.widgets.cards import LARGE, draw_hand

from .options import BlackjackOptions


def _poster(canvas: Canvas) -> None:
    felt = canvas.filled("felt")
    draw_hand(felt, 3, 1, ("as", "kh"), 15, LARGE)
    words = felt.part(19, 0, 22, felt.height)
    words.centre(2, "B L A C K J A C K", "gold bold")
    words.centre(3, "pays 3 to 2")
    words.centre(5, "Dealer stands", "muted")
    words.centre(6, "on soft 17", "muted")


ABOUT = About(
    poster=_poster,
    options=BlackjackOptions,
    modes=[
        Mode("Casino", {"rules": "casino", "drill": "off"}),
        Mode(
            "Duel",
            {"rules": "duel"},
            "No bets: hit or stand, and the dealer draws until he beats you or busts.",
        ),
        Mode(
            "Drill",
            {"rules": "casino", "drill": "on", "auto": "off"},
            "Twenty close calls, each corrected at once. Your mistakes come back.",
            holds=lambda options: options.is_drill,
            load="drill.scene",
        ),
    ],
    stats=[
        Stat("Accuracy", "right", "percent", of="decisions", is_accuracy=True),
        Stat("Hands won", "won", "percent", of="hands"),
        Stat("Blackjacks", "blackjacks", "sum"),
        Stat("Chips lost to mistakes", "cost", "mean"),
        Stat("Commonest mistakes", "mistake:", "commonest"),
    ],
    example="--decks 2",
    demo={"auto": "on"},
)
