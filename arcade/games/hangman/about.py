"""Hangman, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.families.words.balloons import draw_balloon
from arcade.families.words.options import check_words
from arcade.play.about import About, Mode, Stat
from arcade.widgets.tiles import draw_slot, draw_tile, draw_topic

from .options import HangmanOptions

_SKETCH = ("┏━━━━━┓", "┃╱    │", "┃", "┃", "┃", "┃", "▀▀▀▀▀▀▀▀▀▀")


def _poster(canvas: Canvas) -> None:
    canvas.block(1, 1, _SKETCH, "gold")
    canvas.block(6, 3, (" O", "╱│╲", "╱"))
    for index, letter in enumerate("GU SS"):
        draw = draw_tile if letter.strip() else draw_slot
        draw(canvas, 13 + 6 * index, 2, 5, letter)
    canvas.put(18, 6, "A✗  I✗  N✗  O✗  T✗", "danger")


def _kids_poster(canvas: Canvas) -> None:
    for number, (x, y) in enumerate(((1, 2), (6, 1), (11, 2))):
        draw_balloon(canvas, x, y, number)
    canvas.block(4, 4, ("╲   │   ╱", "  ╲ │ ╱"), "muted")
    canvas.block(5, 6, (r" /\_/\ ", "( o.o )"))
    for index, letter in enumerate("FR G"):
        draw = draw_tile if letter.strip() else draw_slot
        draw(canvas, 18 + 6 * index, 2, 5, letter)
    draw_topic(canvas.part(18, 6, 23, 1), 0, "animals")


ABOUT = About(
    poster=_poster,
    options=HangmanOptions,
    modes=[
        Mode("Standard", {"topic": "none", "kids": "off"}),
        Mode(
            "Topics",
            {"topic": "mixed", "kids": "off"},
            "Words for all ages, with their topic as the clue.",
            holds=lambda options: options.topic != "none",
        ),
        Mode(
            "Kids",
            {"kids": "on", "topic": "none"},
            "Short words with a clue, ten steps, and balloons for the cat.",
            _kids_poster,
            holds=lambda options: options.is_for_kids,
        ),
    ],
    stats=[
        Stat("Words found", "found", "percent", of="words"),
        Stat("Guesses that hit", "hits", "percent", of="guesses"),
        Stat("Best word", "best word", "most"),
        Stat("Hints a game", "hints", "mean"),
        Stat("Most missed", "missed:", "commonest"),
    ],
    example="--topic animals",
    check=check_words,
)
