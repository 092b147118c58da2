"""The exact odds. They follow from the spread alone, so no hidden card can sway them."""

from typing import NamedTuple

UNSEEN = 50


class Odds(NamedTuple):
    """How many of the unseen cards fall where."""

    between: int
    matching: int
    outside: int

    @property
    def favour_between(self) -> bool:
        return 2 * self.between > UNSEEN

    @property
    def edge(self) -> float:
        """What a chip bet on between gains on average; also the wins that yes gains over no."""
        return (2 * self.between - UNSEEN) / UNSEEN


def odds(spread: int) -> Odds:
    between, matching = 4 * (spread - 1), 2 * 3
    return Odds(between, matching, UNSEEN - between - matching)
