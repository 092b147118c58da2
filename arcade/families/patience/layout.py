"""Where each card lies on the screen.

The columns take the table's whole height, with the other piles at their sides: that is how the
tallest column, of 19 cards, fits 20 rows.
"""

from typing import NamedTuple

from arcade.engine.canvas import Size

from .cursor import left_side
from .position import HOMES, WASTE, Pile, Position

# A card's size and the gap between columns, the largest first.
_SCALES = (
    (Size(13, 9), 2),
    (Size(11, 7), 2),
    (Size(11, 7), 1),
    (Size(9, 5), 2),
    (Size(9, 5), 1),
    (Size(7, 4), 1),
    (Size(6, 4), 1),
)
TOP = 1  # The columns' keys stand above it.
_MARGIN = 3  # for the key beside a pile


class Spot(NamedTuple):
    x: int
    y: int
    rows: int  # that show


class Layout(NamedTuple):
    card: Size
    height: int
    corners: dict[Pile, tuple[int, int]]

    @classmethod
    def fitting(cls, room: Size, position: Position) -> "Layout":
        """The largest that fits."""
        count = len(position.columns)
        card, gap = next(
            (card, gap)
            for card, gap in _SCALES
            if (count + 2) * (card.columns + gap) + 2 * _MARGIN + 2 <= room.columns
            and len(HOMES) * (card.rows + 1) <= room.rows
        )
        pitch = card.columns + gap
        left = (room.columns - count * pitch + gap) // 2
        side = max(left - pitch - card.columns // 2, _MARGIN)
        corners = {column: (left + pitch * column, TOP) for column in position.columns}
        for x, piles in ((side, left_side(position)), (room.columns - side - card.columns, HOMES)):
            corners |= {pile: (x, TOP + (card.rows + 1) * at) for at, pile in enumerate(piles)}
        return cls(card, room.rows, corners)

    def spots(self, position: Position, pile: Pile) -> list[Spot]:
        """One for each card of the pile, the covered first. A card out of sight has no rows."""
        (x, y), count = self.corners[pile], len(position.piles[pile])
        if pile in position.columns:
            steps = [1] * position.hidden[pile]
        else:
            steps = [0] * max(count - (position.laws.draw if pile == WASTE else 1), 0)
        fanned = count - len(steps) - 1
        room = self.height - y - sum(steps) - self.card.rows
        steps += [max(min(room // max(fanned, 1), (self.card.rows + 1) // 3), 1)] * fanned
        spots = []
        for step in [*steps, self.card.rows][:count]:
            spots.append(Spot(x, y, min(step, self.height - y)))
            y += step
        return spots
