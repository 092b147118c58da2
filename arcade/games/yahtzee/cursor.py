"""Where the arrow keys lead on the card."""

from collections.abc import Collection

from .scorecard import BOXES, UPPER, Box


def _row(box: Box) -> int:
    return box if box in UPPER else box - len(UPPER)


def moved(cursor: Box, arrow: str, allowed: Collection[Box]) -> Box:
    """Up and down go round all allowed boxes; left and right cross to the nearest one."""
    if arrow in ("up", "down"):
        way = 1 if arrow == "down" else -1
        return min(allowed, key=lambda box: (way * (box - cursor) - 1) % len(BOXES))
    across = [box for box in allowed if (box in UPPER) != (cursor in UPPER)]
    return min(across, key=lambda box: abs(_row(box) - _row(cursor)), default=cursor)
