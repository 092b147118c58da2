"""How a player moves cards: the key of each pile, the cursor, and the cards picked up."""

from collections.abc import Sequence
from typing import NamedTuple

from arcade.kit.cards import Card, Cards, label
from arcade.kit.errors import Refused
from arcade.kit.text import shorten

from .position import (
    CELLS,
    COLUMNS,
    HOMES,
    STOCK,
    WASTE,
    Pile,
    Position,
    can_place,
    fits,
    home_of,
    room_for_run,
    run_of,
)


def left_side(position: Position) -> Sequence[Pile]:
    return position.cells or (STOCK, WASTE)


def neighbour(position: Position, pile: Pile, arrow: str) -> Pile:
    """The pile that an arrow leads to. It wraps round."""
    stacks = [left_side(position), *([column] for column in position.columns), HOMES]
    at = next(at for at, stack in enumerate(stacks) if pile in stack)
    by = -1 if arrow in ("left", "up") else 1
    if arrow in ("left", "right"):
        return stacks[(at + by) % len(stacks)][0]
    return stacks[at][(stacks[at].index(pile) + by) % len(stacks[at])]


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


class Hand(NamedTuple):
    position: Position
    pile: Pile
    size: int  # It matters only where the target leaves a choice, as an empty column does.

    @classmethod
    def taking(cls, position: Position, pile: Pile, card: Card | None = None) -> "Hand":
        """The pile's run from this card on, or all of it."""
        run = run_of(position, pile)
        return cls(position, pile, len(run) - (run.index(card) if card in run else 0))

    @property
    def run(self) -> Cards:
        return run_of(self.position, self.pile)

    @property
    def cards(self) -> Cards:
        return self.run[-self.size :]

    def with_more(self, cards: int) -> "Hand":
        return self._replace(size=max(min(self.size + cards, len(self.run)), 1))

    def move_to(self, target: Pile) -> tuple[Card, Pile]:
        """The card and the pile that the player means by this target, legal or not."""
        position, top = self.position, self.run[-1]
        if target in HOMES:
            return top, home_of(top)
        if target in CELLS:
            return top, next(iter(position.empty([target, *position.cells])), target)
        if under := position.piles[target]:
            return next((card for card in self.run if fits(card, under[-1])), top), target
        most = room_for_run(position, target) if position.laws.runs_need_room else self.size
        return self.cards[-most:][0], target

    def legal_moves(self) -> dict[Pile, Card]:
        """Each pile that it can go to, with the card that would move there."""
        piles = (HOMES[0], *self.position.columns, *self.position.empty(self.position.cells))
        moves = map(self.move_to, piles)
        return {to: card for card, to in moves if can_place(self.position, card, to)}

    def best_move(self) -> tuple[Card, Pile]:
        """Raises Refused if there is none."""
        moves = [(card, to) for to, card in self.legal_moves().items()]
        if not moves:
            raise Refused(f"The {label(self.cards[0])} has nowhere to go.")
        return min(moves, key=lambda move: self._reluctance(*move))

    def _reluctance(self, card: Card, target: Pile) -> int:
        position, is_all = self.position, card == self.cards[0]
        on_a_card = target in position.columns and bool(position.piles[target])
        leaves_nothing = position.piles[self.pile][0] == card and self.pile in position.columns
        to_a_space = target in position.columns and not on_a_card and not leaves_nothing
        choices = (
            target in HOMES and (is_all or self.cards == self.run),
            on_a_card and is_all,
            target in HOMES,
            to_a_space and card != self.run[-1],
            target in CELLS and self.pile not in CELLS,
            to_a_space,
            on_a_card,
            True,
        )
        return choices.index(True)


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
