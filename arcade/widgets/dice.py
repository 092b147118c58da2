"""Dice with pips."""

from arcade.engine.canvas import Canvas

DIE_WIDTH, DIE_HEIGHT = 9, 5

_PIPS = {
    1: ("     ", "  ●  ", "     "),
    2: ("●    ", "     ", "    ●"),
    3: ("●    ", "  ●  ", "    ●"),
    4: ("●   ●", "     ", "●   ●"),
    5: ("●   ●", "  ●  ", "●   ●"),
    6: ("●   ●", "●   ●", "●   ●"),
}


def draw_die(canvas: Canvas, x: int, y: int, face: int | str, *, dim: bool = False) -> None:
    """A die with 1 to 6 pips, or with short text on it. A dim one is only an outline."""
    die = canvas.part(x, y, DIE_WIDTH, DIE_HEIGHT)
    inside = die.box(style="line") if dim else die.filled("face").box(style="edge")
    ink = "muted" if dim else "ink"
    if isinstance(face, int):
        inside.block(0, 0, _PIPS[face], ink)
    else:
        inside.centre(1, face, f"{ink} bold")
