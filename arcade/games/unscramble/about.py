"""Unscramble, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.families.words.options import check_words
from arcade.play.about import About, Mode, Stat
from arcade.widgets.tiles import draw_slot, draw_tile, rack

from .options import UnscrambleOptions

_PLAIN = {"level": "normal", "topic": "none", "kids": "off", "clock": "off"}


def _poster(canvas: Canvas) -> None:
    columns, width = rack(6, canvas.width)
    for x, above, below in zip(columns, "E Z L ", "PUZ   ", strict=True):
        if above.strip():
            draw_tile(canvas, x, 1, width, above)
        else:
            canvas.put(x + width // 2, 2, "·", "muted")
        (draw_tile if below.strip() else draw_slot)(canvas, x, 5, width, below)


ABOUT = About(
    poster=_poster,
    options=UnscrambleOptions,
    modes=[
        Mode("Easy", _PLAIN | {"level": "easy"}, "Words of four to six letters."),
        Mode("Normal", _PLAIN),
        Mode("Hard", _PLAIN | {"level": "hard"}, "Rarer words, of up to twelve letters."),
        Mode("Long", _PLAIN | {"level": "long"}, "Words of ten letters and more."),
        Mode(
            "Topics",
            _PLAIN | {"topic": "mixed"},
            "Words for all ages, with their topic as the clue.",
            holds=lambda options: options.topic != "none",
        ),
        Mode(
            "Kids",
            _PLAIN | {"kids": "on"},
            "Short words with a clue, and a balloon for each that you solve.",
            holds=lambda options: options.is_for_kids,
        ),
        Mode(
            "Clock",
            _PLAIN | {"clock": "on"},
            "Three minutes for ten words, and points for the time that is left.",
            holds=lambda options: options.clock,
            dailies=[{"clock": "on"}],
            load="clock_scene",
        ),
    ],
    stats=[
        Stat("Words solved", "solved", "percent", of="words"),
        Stat("Tries that were right", "solved", "percent", of="tries"),
        Stat("Longest word solved", "longest", "most"),
        Stat("Hints a game", "hints", "mean"),
        Stat("Most skipped", "missed:", "commonest"),
    ],
    example="--level easy",
    check=check_words,
)
