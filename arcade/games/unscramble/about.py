"""Unscramble, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.families.words.balloons import BALLOON, draw_balloon
from arcade.families.words.options import check_words
from arcade.play.about import About, Mode, Stat
from arcade.widgets.tiles import draw_slot, draw_tile, draw_topic, rack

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


def _kids_poster(canvas: Canvas) -> None:
    for number, (x, y) in enumerate(((0, 1), (4, 4), (34, 4), (38, 1))):
        draw_balloon(canvas, x, y, number)
        canvas.put(x + 2, y + len(BALLOON), "│", "muted")
    columns, width = rack(4, canvas.width)
    for x, letter in zip(columns, "OFGR", strict=True):
        draw_tile(canvas, x, 2, width, letter)
    draw_topic(canvas, 6, "animals")


def _level(name: str, pitch: str = "") -> Mode:
    return Mode(
        name.title(),
        _PLAIN | {"level": name},
        pitch,
        holds=lambda options: options.level == name and not options.is_for_kids,
    )


ABOUT = About(
    poster=_poster,
    options=UnscrambleOptions,
    modes=[
        Mode(
            "Kids",
            _PLAIN | {"kids": "on"},
            "Short words with a clue, and a balloon for each that you solve.",
            _kids_poster,
            holds=lambda options: options.is_for_kids,
        ),
        _level("easy", "Words of four to six letters."),
        _level("normal"),
        _level("hard", "Rarer words, of up to twelve letters."),
        _level("long", "Words of ten letters and more."),
        Mode(
            "Topics",
            _PLAIN | {"topic": "mixed"},
            "Words for all ages, with their topic as the clue.",
            holds=lambda options: options.topic != "none" and not options.is_for_kids,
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
