"""What a level can ask for, and the stars that winning it brings."""

from collections.abc import Callable
from functools import partial

from arcade.kit.codec import encode
from arcade.kit.memory import Fact

from ..field import SEA, marked
from ..progress import LEVELS, WINS, Standing
from .bosses import BOSSES
from .capture import holds_any, label
from .enemies import KINDS
from .hazards import of_kind
from .signs import AFLOAT, places
from .state import TARGET_PERCENT, Goal, Phase, Xonix


def _percent(game: Xonix) -> tuple[int, int]:
    return game.percent, game.plan.percent


def _every(kind: str, game: Xonix) -> tuple[int, int]:
    things = of_kind(game, kind)
    return sum(thing.taken for thing in things), len(things)


def _split(game: Xonix) -> tuple[int, int]:
    """Each enemy at sea needs a pond of its own. One that has popped counts as done."""
    afloat = [enemy.cell for enemy in game.enemies if KINDS[enemy.kind].at_sea]
    ponds = sum(
        holds_any(pond, afloat) for pond in label(marked(game.field, game.marker.trail, SEA))
    )
    needed = len(places(game.plan, "".join(AFLOAT)))
    return needed - len(afloat) + ponds, needed


def _boss(game: Xonix) -> tuple[int, int]:
    assert game.boss
    return game.boss.wounds, BOSSES[game.plan.boss].health


# Each gives how much is done, and how much is needed.
MEASURES: dict[str, Callable[[Xonix], tuple[int, int]]] = {
    "percent": _percent,
    "beacons": partial(_every, "beacon"),
    "turrets": partial(_every, "turret"),
    "split": _split,
    "boss": _boss,
}


def measure(game: Xonix) -> Xonix:
    """With its goals brought up to date. Only a level from a file lists any."""
    if not (plan := game.setup.plan):
        return game
    return game._replace(goals=tuple(Goal(name, *MEASURES[name](game)) for name in plan.goals))


def progress(game: Xonix) -> float:
    """From 0 to 1, over all the goals. A level that lists none asks for the usual share."""
    goals = game.goals or [Goal("percent", game.percent, TARGET_PERCENT)]
    return sum(min(goal.done / goal.needed, 1) for goal in goals) / len(goals)


def achieved(game: Xonix) -> Standing:
    """The stars and the time of this game alone."""
    if game.phase is not Phase.WON:
        return Standing()
    return Standing(True, game.tenths <= 10 * game.plan.par, not game.crashes, max(game.tenths, 1))


def remember(before: Xonix, move: object, game: Xonix) -> list[Fact]:
    if game.phase is not Phase.WON or not game.level or game.setup.practice:
        return []
    return [WINS.fact(LEVELS[game.level - 1], encode(achieved(game)))]
