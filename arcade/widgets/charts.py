"""Figures as pictures: small charts, and numbers three rows tall."""

from collections.abc import Sequence

from arcade.engine.canvas import Canvas, Line

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def meter(share: float, cells: int, style: str = "accent") -> Line:
    """A bar that is full only when the share is 1."""
    full = int(max(min(share, 1), 0) * cells)
    return [("■" * full, style), ("·" * (cells - full), "line")]


def sparkline(values: Sequence[float]) -> str:
    """One cell for each value, from the lowest of them to the highest."""
    low, high = min(values, default=0), max(values, default=0)
    shares = ((value - low) / (high - low) if high > low else 0.5 for value in values)
    return "".join(_EIGHTHS[1 + round(7 * share)] for share in shares)


def columns(values: Sequence[float], height: int, top: float | None = None) -> list[str]:
    """Rows of a bar chart from zero to `top`, one cell wide for each value, highest row first."""
    top = top or max(values, default=0) or 1
    eighths = [max(round(8 * height * value / top), value > 0) for value in values]
    return [
        "".join(_EIGHTHS[max(min(tall - 8 * row, 8), 0)] for tall in eighths)
        for row in reversed(range(height))
    ]


_BLOCKS = (
    "█▀█|▄█ |▀▀█|▀▀█|█ █|█▀▀|█▀▀|▀▀█|█▀█|█▀█| |  ",
    "█ █| █ |█▀▀| ▀█|▀▀█|▀▀█|█▀█|  █|█▀█|▀▀█| |▀▀",
    "▀▀▀|▀▀▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|  ▀|▀▀▀|▀▀▀|█|  ",
)
_FONT = [dict(zip("0123456789,-", row.split("|"), strict=True)) for row in _BLOCKS]


def big_text(number: str, canvas: Canvas) -> list[str]:
    """Three rows; plain digits in the middle one where blocks cannot be shown or do not fit."""
    rows = [" ".join(glyphs[digit] for digit in number) for glyphs in _FONT]
    if canvas.frame.unicode and len(rows[0]) <= canvas.width:
        return rows
    rule = "─" * (len(number) + 4)
    return [f"╭{rule}╮", f"│  {number}  │", f"╰{rule}╯"]
