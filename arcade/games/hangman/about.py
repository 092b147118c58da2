"""Hangman, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.families.words.options import check_words
from arcade.play.about import About, Mode, Stat
from arcade.widgets.tiles import draw_slot, draw_tile

from .options import HangmanOptions

_SKETCH = ("┏━━━━━┓", "┃╱    │", "┃", "┃", "┃", "┃", "▀▀▀▀▀▀▀▀▀▀")


def _poster(canvas: Canvas) -> None:
    canvas.block(1, 1, _SKETCH, "gold")
    canvas.block(6, 3, (" O", "╱│╲", "╱"))
    for index, letter in enumerate("GU SS"):
        draw = draw_tile if letter.strip() else draw_slot
        draw(canvas, 13 + 6 * index, 2, 5, letter)
    canvas.put(18, 6, "A✗  I✗  N✗  O✗  T✗", "danger")


ABOUT = About(
    poster=_poster,
    options=HangmanOptions,
    modes=[
        Mode("Standard", {"topic": "none"}),
        Mode(
            "Topics",
            {"topic": "mixed"},
            "Words for all ages, with their topic as the clue.",
            holds=lambda options: options.topic != "none",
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
