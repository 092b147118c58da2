"""The card that a question is written on."""

from arcade.engine.canvas import Canvas


def draw_index_card(canvas: Canvas, heading: str, corner: str) -> Canvas:
    """Fill the canvas with a card, and return the room under its red line."""
    inside = canvas.filled("face").box(style="edge")
    inside.put(0, 0, heading, "back bold")
    inside.right(inside.width, 0, corner, "ink")
    inside.put(0, 1, "─" * inside.width, "red")
    inside.focus(inside.width // 2, inside.height // 2)
    return inside.part(0, 2, inside.width, inside.height - 2)
