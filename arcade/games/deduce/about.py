"""Deduce, as the menu and the command line know it."""

from arcade.engine.canvas import Canvas
from arcade.families.words.options import check_words
from arcade.play.about import About, Mode, Stat
from arcade.play.options import STANDARD

from .clues import mark
from .looks import bead
from .options import DeduceOptions

_HARD_DAYS_AHEAD = 775  # half the list, so that neither daily gives the other away


def _poster(canvas: Canvas) -> None:
    for y, guess in zip((2, 4, 6), ("cloud", "relic", "logic"), strict=True):
        canvas.put(2, y, "─" * 37, "line")
        for place, (letter, sign) in enumerate(zip(guess, mark(guess, "logic"), strict=True)):
            canvas.put(4 + 7 * place, y, *bead(letter, sign, " "))


def _daily_seed(day: int, variant: str) -> int:
    """Seeds index the shuffled answers, so days in a row go through them all."""
    return day if variant == STANDARD else day + _HARD_DAYS_AHEAD


ABOUT = About(
    poster=_poster,
    options=DeduceOptions,
    modes=[
        Mode("Standard", {"hard": "off"}, "Another word, as often as you like."),
        Mode(
            "Hard",
            {"hard": "on"},
            "Every guess must agree with all the clues so far.",
            dailies=[{"hard": "on"}],
        ),
    ],
    daily_seed=_daily_seed,
    opens_on_daily=True,
    stats=[
        Stat("Found in", "found in:", "spread"),
        Stat("Games won", "won", "rate"),
        Stat("Wins in a row", "won", "streak"),
        Stat("Most wins in a row", "won", "best streak"),
        Stat("Guesses to win", "guesses", "mean"),
        Stat("Skill", "skill", "percent", of="full skill", is_accuracy=True),
    ],
    example="--daily",
    check=check_words,
)
