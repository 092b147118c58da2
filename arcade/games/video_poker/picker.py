"""The keys that choose which cards to hold, at the table and in the drill."""

from collections.abc import Callable, Iterator
from functools import partial

from arcade.engine.keys import Binding
from arcade.kit.cards import Cards

from .hands import HAND_SIZE


class HoldPicker:
    def __init__(self, hold: Callable[[Cards], None]) -> None:
        self.cursor = 0
        self._hold = hold

    def bindings(self, cards: Cards, held: Cards) -> Iterator[Binding]:
        """They do nothing while there are no cards."""
        toggle, dealt = partial(self._toggle, cards, held), bool(cards)
        for place in range(HAND_SIZE):
            key = str(place + 1)
            yield Binding(key, partial(toggle, place), "hold", when=dealt, help="hold a card")
        yield Binding("left", partial(self._move, -1), when=dealt, help="move")
        yield Binding("right", partial(self._move, 1), when=dealt, help="move")
        yield Binding("space", partial(toggle, self.cursor), when=dealt, help="hold")

    def _move(self, step: int) -> None:
        self.cursor = (self.cursor + step) % HAND_SIZE

    def _toggle(self, cards: Cards, held: Cards, place: int) -> None:
        self.cursor = place
        self._hold(tuple(card for card in cards if (card in held) != (card == cards[place])))
