"""Yahtzee in the menu and on the command line."""

from arcade.engine.canvas import Canvas
from arcade.play.about import About, Mode, Stat
from arcade.widgets.dice import DIE_WIDTH, draw_die

from .options import Player, YahtzeeOptions, kinds_of


def _poster(canvas: Canvas) -> None:
    for place, (face, y) in enumerate(((6, 1), (6, 1), (6, 1), (1, 0))):
        draw_die(canvas, 1 + place * (DIE_WIDTH + 1), y, face)
    canvas.put(1, 6, "KEEP".center(3 * DIE_WIDTH + 2), "gold bold reverse")
    canvas.put(33, 5, "roll", "muted")
    advice = [("Coach: ", "accent bold"), ("Keep 6 6 6", "good bold"), (", and expect 265", "text")]
    canvas.centre_line(8, advice)


ABOUT = About(
    poster=_poster,
    options=YahtzeeOptions,
    modes=[
        Mode("Solo", {"players": "you", "dice": "screen"}),
        Mode(
            "Versus",
            {"players": "you,good", "dice": "screen"},
            "You against the computer. The options seat more players, each by name.",
            holds=lambda options: kinds_of(options.players) != (Player.YOU,),
        ),
        Mode(
            "Real dice",
            {"dice": "real", "players": "you"},
            "Roll your own dice and type them in. The card and the coach do the rest.",
        ),
    ],
    stats=[
        Stat("Games won", "won", "rate"),
        Stat("Points lost a game", "lost", "mean"),
        Stat("Luck a game", "luck", "mean"),
        Stat("Best choices", "best choices", "percent", of="choices", is_accuracy=True),
        Stat("Upper bonus made", "upper bonuses", "percent", of="cards"),
        Stat("Yahtzees", "yahtzees", "sum"),
    ],
    example="--players Ann,Bob,good",
    demo={"players": "perfect"},
)
