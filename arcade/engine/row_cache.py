"""Keeps the drawing of a row that is shown on every tick and seldom changes."""

from collections.abc import Callable

from arcade.engine.canvas import Area, Canvas, Span, Target


class RowCache:
    def __init__(self) -> None:
        self._drawn_for: object = None
        self._spans: list[Span] = []
        self._targets: list[tuple[Area, Target]] = []

    def draw_if_changed(
        self, screen: Canvas, y: int, facts: object, draw: Callable[[], object]
    ) -> None:
        """Run `draw`, which must keep to row `y`, only if the facts that it shows are new."""
        frame = screen.frame
        spans, targets = frame.rows[screen.top + y], frame.targets
        if (drawn_for := (facts, y, screen.clip, frame.unicode)) == self._drawn_for:
            spans += self._spans
            targets += self._targets
            return
        old_spans, old_targets = len(spans), len(targets)
        draw()
        self._drawn_for = drawn_for
        self._spans, self._targets = spans[old_spans:], targets[old_targets:]
