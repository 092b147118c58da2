"""The cards that a player has picked up: how many of them move, and where they go best."""

from typing import NamedTuple

from arcade.kit.cards import Card, Cards, label
from arcade.kit.errors import Refused

from .building import can_place, fits, room_for_run, run_of
from .position import CELLS, HOMES, Pile, Position, home_of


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
