"""The key of each pile, and moves in words."""

from arcade.kit.cards import Card, label
from arcade.kit.text import shorten

from .hand import Hand
from .position import COLUMNS, HOMES, STOCK, WASTE, Pile, Position
from .rules import Draw, Play


def pile_keys(position: Position) -> dict[Pile, str]:
    """A to D are the cells; where there are none, they fetch cards back from the four homes."""
    keys = {column: str(column + 1) for column in position.columns}
    keys |= dict(zip(position.cells or HOMES, "abcd", strict=False))
    return keys | {STOCK: "s", WASTE: "w"} if position.laws.draw else keys


def pile_name(position: Position, pile: Pile) -> str:
    """'column 3', 'cell B', 'the waste'."""
    if pile in HOMES:
        return "that home"
    if pile in (STOCK, WASTE):
        return "the stock" if pile == STOCK else "the waste"
    return f"{'column' if pile in COLUMNS else 'cell'} {pile_keys(position)[pile].upper()}"


def play_in_words(position: Position, play: Play) -> str:
    """'7♥ to column 3', 'A♠ home', 'draw'."""
    if isinstance(play, Draw):
        return "draw" if position.piles[STOCK] else "turn the waste back"
    goal = "home" if play.to in HOMES else f"to {pile_name(position, play.to)}"
    return f"{label(play.card)} {goal}"


def choices_in_words(hand: Hand) -> str:
    """'8♥ to 3, 7♣ to H A B.'"""
    keys = pile_keys(hand.position) | dict.fromkeys(HOMES, "h")
    targets: dict[Card, list[str]] = {}
    for pile, card in hand.legal_moves().items():
        targets.setdefault(card, []).append(keys[pile].upper())
    if not targets:
        return f"The {label(hand.cards[0])} has nowhere to go."
    choices = ", ".join(f"{label(card)} to {' '.join(to)}" for card, to in targets.items())
    return shorten(f"{choices}. Again for the best.", 78)
