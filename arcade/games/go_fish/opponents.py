"""The computer's players. They are given a view, so they cannot see a hidden card."""

from itertools import takewhile

from arcade.kit.chance import Chance

from .events import Asked, Fished, Refilled
from .memory import leads
from .rules import Ask, GoFish, View

# How many of the latest asks, by anyone, a player of each level remembers.
SPANS = {"easy": 1, "normal": 6, "hard": None}


def next_ask(game: GoFish) -> Ask:
    """What the player whose turn it is asks for."""
    chance = Chance(game.seed, "ask", len(game.log))
    return choose(game.view(game.turn), SPANS[game.level], chance)


def choose(view: View, span: int | None, chance: Chance) -> Ask:
    """The ask that seems best, and of equals any."""
    futile = _futile(view)
    hopes = [lead for lead in leads(view, span) if lead.ask not in futile]
    return chance.choice([lead.ask for lead in hopes if lead.merit == hopes[0].merit])


def _futile(view: View) -> set[Ask]:
    """Asks made since the pond ran dry. Without a pond a rank once lost never comes back, and as
    even the most forgetful player repeats none of these, every game ends."""
    if view.pond:
        return set()
    since = takewhile(lambda event: not isinstance(event, Fished | Refilled), reversed(view.log))
    return {Ask(e.target, e.rank) for e in since if isinstance(e, Asked) and e.seat == view.seat}
