"""Yahtzee's options, statistics and poster."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.dice import DIE_WIDTH, draw_die
from arcade.play.about import About, Stat
from arcade.play.options import Option

from .players import parse_players
from .scorecard import Rules


def _poster(canvas: Canvas) -> None:
    for place, (face, y) in enumerate(((6, 1), (6, 1), (6, 1), (1, 0))):
        draw_die(canvas, 1 + place * (DIE_WIDTH + 1), y, face)
    canvas.put(1, 6, "KEEP".center(3 * DIE_WIDTH + 2), "gold bold reverse")
    canvas.put(33, 5, "roll", "muted")
    advice = [("Coach  ", "accent bold"), ("Keep 6 6 6", "good bold"), (", and expect 265", "text")]
    canvas.centre_line(8, advice)


ABOUT = About(
    poster=_poster,
    options=[
        Option(
            "players",
            "One to four, in order of play: you, or the computer at easy, good or perfect.",
            "you",
            choices=(
                "you",
                "you,easy",
                "you,good",
                "you,perfect",
                "you,you",
                "you,you,you",
                "you,you,you,you",
                "you,easy,good,perfect",
            ),
            parse=lambda text: ",".join(parse_players(text)),
            metavar="LIST",
        ),
        Option(
            "rules",
            "Simple rules have neither the 100-point Yahtzee bonus nor the joker.",
            Rules.OFFICIAL.value,
            choices=[rules.value for rules in Rules],
        ),
    ],
    stats=[
        Stat("Points lost a game", "lost", "mean"),
        Stat("Luck a game", "luck", "mean"),
        Stat("Best choices", "best choices", "percent", of="choices"),
        Stat("Upper bonus made", "upper bonuses", "percent", of="cards"),
        Stat("Yahtzees", "yahtzees", "sum"),
    ],
    example="--players you,perfect",
    demo={"players": "perfect"},
)
