"""Small charts, as text."""

from collections.abc import Sequence

from arcade.engine.canvas import Line

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def meter(share: float, cells: int, style: str = "accent") -> Line:
    """A bar that is full only when the share is 1."""
    full = int(max(min(share, 1), 0) * cells)
    return [("■" * full, style), ("·" * (cells - full), "line")]


def sparkline(values: Sequence[float]) -> str:
    """One cell for each value, from the lowest of them to the highest."""
    low, high = min(values, default=0), max(values, default=0)
    return "".join(_EIGHTHS[1 + round(7 * (v - low) / (high - low or 1))] for v in values)


def columns(values: Sequence[float], height: int, top: float | None = None) -> list[str]:
    """Rows of a bar chart from zero to `top`, one cell wide for each value, highest row first."""
    top = top or max(values, default=0) or 1
    eighths = [max(round(8 * height * value / top), value > 0) for value in values]
    return [
        "".join(_EIGHTHS[max(min(tall - 8 * row, 8), 0)] for tall in eighths)
        for row in reversed(range(height))
    ]
