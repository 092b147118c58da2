"""The five dice, each in the Roll row or a step lower in the Keep row."""

from arcade.engine.canvas import Canvas
from arcade.engine.widgets.dice import DIE_HEIGHT, DIE_WIDTH, draw_die
from arcade.kit.chance import Chance

from .rules import Throw
from .scorecard import DICE

TUMBLE_SECONDS = 0.45
_TUMBLES = 7  # faces that a die shows on its way
_PITCH = DIE_WIDTH + 1


def draw_resting(canvas: Canvas, throw: Throw | None) -> None:
    """The dice between turns: as they were scored, or blank before the first roll."""
    for place in range(DICE):
        draw_die(canvas, place * _PITCH, 1, throw.dice[place] if throw else "?", dim=True)
    canvas.on_click(0, 0, canvas.width, canvas.height, "r")


def draw_throw(canvas: Canvas, throw: Throw, rolls_left: int, tumble: float | None) -> None:
    """`tumble` goes from 0 to 1 while the dice that were rolled come to rest, left to right."""
    for place, face in enumerate(throw.dice):
        column = canvas.part(place * _PITCH, 0, DIE_WIDTH, DIE_HEIGHT + 2)
        column.on_click(0, 0, column.width, column.height, str(place + 1))
        is_held = place in throw.held
        if tumble is not None and not is_held and tumble < (DICE + place) / (2 * DICE - 1):
            wobble = Chance(int(tumble * _TUMBLES), "tumble", place, *throw.dice)
            draw_die(column, 0, wobble.below(2), wobble.between(1, 6))
        elif not rolls_left:
            draw_die(column, 0, 1, face)
        elif is_held:
            draw_die(column, 0, 1, face)
            column.put(
                0, DIE_HEIGHT + 1, f"{place + 1} KEEP".center(DIE_WIDTH), "gold bold reverse"
            )
        else:
            draw_die(column, 0, 0, face)
            column.centre_line(DIE_HEIGHT, [(f"{place + 1} ", "accent bold"), ("roll", "muted")])
