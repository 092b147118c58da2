"""When things move. Each steps whenever the beat is a multiple of its own interval."""

from .field import STILL
from .rules import pickups
from .rules.enemies import KINDS
from .rules.modes import mode_of
from .rules.state import STEP, Phase, Xonix

# With everything slowed or frozen, timers must still run, and a key must find the game up to date.
_LONGEST_WAIT = 2 * STEP


def marker_interval(game: Xonix) -> int:
    """Ticks from one of the marker's steps to the next; 0 while it stands."""
    if game.heading == STILL and not game.turns:
        return 0
    return STEP * 100 // pickups.at_work(game).marker_pace


def enemy_intervals(game: Xonix) -> list[int]:
    """The same for each enemy. Those on land stand while a life waits for its first key."""
    ball_pace = mode_of(game).ball_pace(game.level)
    percent, waiting = pickups.at_work(game).enemy_pace, game.phase is Phase.READY
    intervals = []
    for enemy in game.enemies:
        kind = KINDS[enemy.kind]
        pace = kind.pace(enemy, ball_pace) * percent if kind.at_sea or not waiting else 0
        intervals.append(pace and STEP * 100 * 100 // pace)
    return intervals


def ticks_to_next_step(game: Xonix) -> int:
    """How long the next `Advance` is."""
    intervals = {marker_interval(game), mode_of(game).script.interval, *enemy_intervals(game)}
    return min([_LONGEST_WAIT, *[n - game.beat % n for n in intervals if n]])


def is_due(game: Xonix, interval: int) -> bool:
    return interval > 0 and game.beat % interval == 0
