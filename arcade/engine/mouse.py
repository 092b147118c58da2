"""The mouse's left button, whose presses and releases make clicks and drags."""

from arcade.engine.keys import Click, Drag


class Button:
    def __init__(self) -> None:
        self._pressed: Click | None = None

    def press(self, click: Click) -> Click:
        self._pressed = click
        return click

    def release(self, x: int, y: int) -> Drag | None:
        start, self._pressed = self._pressed, None
        return Drag(start, x, y) if start else None
