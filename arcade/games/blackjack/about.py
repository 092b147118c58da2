"""Blackjack's options, statistics and poster."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.cards import LARGE, draw_hand
from arcade.play.about import About, Stat
from arcade.play.options import Option, number, switch

RULES = Option(
    "rules", "Play for chips, or a duel with only hit and stand.", "casino", ("casino", "duel")
)
DECKS = number("decks", "How many decks are in the shoe.", 6, 1, 8)
HIT_SOFT_17 = switch("hit-soft-17", "The dealer draws to a soft 17.")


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
    options=[RULES, DECKS, HIT_SOFT_17, switch("auto", "Watch the computer play.")],
    stats=[
        Stat("Accuracy", "right", "percent", of="decisions"),
        Stat("Hands won", "won", "percent", of="hands"),
        Stat("Blackjacks", "blackjacks", "sum"),
        Stat("Chips lost to mistakes", "cost", "mean"),
        Stat("Commonest mistakes", "mistake:", "commonest"),
    ],
    example="--decks 2",
    demo={"auto": "on"},
)
