"""Hangman, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.tiles import draw_slot, draw_tile
from arcade.play.about import About, Stat
from arcade.play.options import Option, number
from arcade.play.word_options import COLUMN, MIN_LENGTH, WORDS, check_words

from .pictures import MOST_STEPS, PICTURES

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
    options=[
        Option("level", "Hard has rarer built-in words.", "normal", ("normal", "hard")),
        number("steps", "How many wrong guesses lose a word.", 6, 1, MOST_STEPS),
        Option("picture", "What wrong guesses build.", "gallows", [*PICTURES], is_rule=False),
        MIN_LENGTH,
        WORDS,
        COLUMN,
    ],
    stats=[
        Stat("Words found", "found", "percent", of="words"),
        Stat("Guesses that hit", "hits", "percent", of="guesses"),
        Stat("Best word", "best word", "most"),
        Stat("Hints a game", "hints", "mean"),
        Stat("Most missed", "missed:", "commonest"),
    ],
    example="--picture balloons",
    check=check_words,
)
