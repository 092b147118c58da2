"""Numbers three rows tall."""

from arcade.engine.canvas import Canvas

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
