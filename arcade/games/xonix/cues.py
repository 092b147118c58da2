"""What a move of Xonix sounds like."""

from bisect import bisect

from .rules.signs import KEYS
from .rules.state import Phase, Xonix

_CUT_PERCENTS = (2, 5, 12, 25)  # A cut sounds a step higher from each of these on.
_PHASES = {Phase.CRASHED: "death", Phase.OVER: "death", Phase.CLEARED: "win", Phase.WON: "win"}


def cue_for(before: Xonix, game: Xonix) -> str:
    """The name of the most important thing that happened, if anything did."""
    if game.phase is not before.phase:
        return _PHASES.get(game.phase, "")
    if game.marker.burnt is not None and before.marker.burnt is None:
        return "warning"
    if game.cuts > before.cuts:
        return cut_cue(game.percent - before.percent)
    if _has_picked_up(before, game):
        return "pickup"
    return "attack" if len(game.strikes) > len(before.strikes) else ""


def cut_cue(percent: float) -> str:
    return f"cut-{1 + bisect(_CUT_PERCENTS, percent)}"


def _has_picked_up(before: Xonix, game: Xonix) -> bool:
    gone = (pickup for pickup in before.pickups if pickup not in game.pickups)
    keys = zip(before.things, game.things, strict=True)
    return any(pickup.until > game.clock for pickup in gone) or any(
        now.taken > then.taken and now.sign in KEYS for then, now in keys
    )
