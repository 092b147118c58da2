"""The exact odds. They follow from the spread alone, so no hidden card can sway them."""

from typing import NamedTuple

UNSEEN = 50


class Odds(NamedTuple):
    between: int  # how many of the unseen cards

    @property
    def chance(self) -> float:
        return self.between / UNSEEN

    @property
    def edge(self) -> float:
        """What a chip bet on between gains on average; also the wins that yes gains over no."""
        return (2 * self.between - UNSEEN) / UNSEEN

    @property
    def favour_between(self) -> bool:
        return self.edge > 0


def odds(spread: int) -> Odds:
    return Odds(4 * (spread - 1))


LEAST_GOOD_SPREAD = next(spread for spread in range(1, 13) if odds(spread).favour_between)
