"""Dice with pips."""

from arcade.engine.canvas import Canvas, Size

DIE_WIDTH, DIE_HEIGHT = 9, 5
DIE, LARGE_DIE = Size(DIE_WIDTH, DIE_HEIGHT), Size(15, 7)

_PIPS = {
    1: ("   ", " o ", "   "),
    2: ("o  ", "   ", "  o"),
    3: ("o  ", " o ", "  o"),
    4: ("o o", "   ", "o o"),
    5: ("o o", " o ", "o o"),
    6: ("o o", "o o", "o o"),
}


def draw_die(
    canvas: Canvas, x: int, y: int, face: int | str, size: Size = DIE, *, dim: bool = False
) -> None:
    """A die with 1 to 6 pips, or with short text on it. A dim one is only an outline."""
    die = canvas.part(x, y, *size)
    inside = die.box(style="line") if dim else die.filled("face").box(style="edge")
    ink = "muted" if dim else "ink"
    if isinstance(face, str):
        inside.centre(inside.height // 2, face, f"{ink} bold")
        return
    pip = "●" if size == DIE else "▐█▌" if canvas.frame.unicode else "(#)"
    for row, places in enumerate(_PIPS[face]):
        pips = (pip if place == "o" else " " * len(pip) for place in places)
        inside.put(0, row * (inside.height // 2), " ".join(pips), ink)
