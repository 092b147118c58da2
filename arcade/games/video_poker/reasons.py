"""Why the best hold is best, in words taken from the exact returns."""

from arcade.kit.cards import Cards, labels

from .holds import LINE_OF, LIST, name_of
from .odds import ranked_holds, worth


def reason(dealt: Cards, table: str, held: Cards | None = None) -> str:
    """The best kind of hold against the one that was `held`, if worse, or else the next kind."""
    best, *others = ranked_holds(dealt, table)
    name = name_of(best.cards)
    rival = worth(dealt, best.cards if held is None else held, table)
    if rival.expected >= best.expected:
        worse = (hold for hold in others if hold.expected < best.expected)
        rival = next(hold for hold in worse if name_of(hold.cards) not in ("", name))
    other = name_of(rival.cards)
    if other == name:
        return f"Both are {name}, but {labels(best.cards)} returns more."
    claim = f"{name or labels(best.cards)} beats {other or labels(rival.cards)}."
    if LINE_OF.get(other, len(LIST)) < LINE_OF.get(name, len(LIST)):
        return f"An exception to the list: here {claim}"
    return claim[0].upper() + claim[1:]
