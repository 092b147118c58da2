"""The points at which a mode can add to the rules."""

from collections.abc import Iterable

from .field import Cell, Heading
from .rules.state import TARGET_PERCENT, Phase, Xonix


class Script:
    """As it stands here it adds nothing: one level follows another, each won by its percentage."""

    interval = 0  # ticks from one `step` to the next; 0 for never

    def begin_life(self, game: Xonix) -> None:
        """The trail is erased, and all that moves is at its usual start."""

    def ways(self, game: Xonix) -> Iterable[Heading]:
        """The cells that the marker moves in one of its steps."""
        return (game.heading,)

    def step(self, game: Xonix) -> None:
        """Move whatever is not the marker or an enemy."""

    def holders(self, game: Xonix) -> Iterable[Cell]:
        """Cells besides the enemies' whose sea a cut does not win."""
        return ()

    def land(self, game: Xonix, trail: tuple[Cell, ...]) -> Phase:
        """Settle a cut that has just become land, and return the phase that follows."""
        return Phase.CLEARED if game.percent >= TARGET_PERCENT else Phase.PLAYING
