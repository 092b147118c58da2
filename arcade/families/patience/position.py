"""Where the cards lie, and the steps that carry them from pile to pile and back."""

from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import SUITS, Card, Cards

Pile: TypeAlias = int
COLUMNS, CELLS, HOMES = range(8), range(8, 12), range(12, 16)  # the homes in the order of SUITS
STOCK, WASTE = 16, 17

# From, to, how many cards, and whether that turns up a hidden one. Saves hold many: no names.
Step: TypeAlias = tuple[Pile, Pile, int, bool]


class Laws(NamedTuple):
    """What sets one patience apart from another."""

    cells: int = 0
    draw: int = 0  # how many cards the stock turns at a time; 0 where there is no stock
    kings_only: bool = False  # whether an empty column takes nothing but a king
    runs_need_room: bool = False  # whether a run moves only if it could card by card
    cards_come_back: bool = False  # from home


class Position(NamedTuple):
    laws: Laws
    piles: tuple[Cards, ...]  # each with its top card last
    hidden: tuple[int, ...]  # how many cards lie face down in each column

    @property
    def columns(self) -> Sequence[Pile]:
        return COLUMNS[: len(self.hidden)]

    @property
    def cells(self) -> Sequence[Pile]:
        return CELLS[: self.laws.cells]

    @property
    def home_ranks(self) -> tuple[int, ...]:
        """How far each suit has got, in the order of SUITS."""
        return tuple(len(self.piles[home]) for home in HOMES)

    @property
    def cards_home(self) -> int:
        return sum(self.home_ranks)

    @property
    def is_won(self) -> bool:
        return self.cards_home == 52

    def face_up(self, pile: Pile) -> Cards:
        if pile in self.columns:
            return self.piles[pile][self.hidden[pile] :]
        return () if pile == STOCK else self.piles[pile]

    def pile_of(self, card: Card) -> Pile:
        return next(pile for pile, cards in enumerate(self.piles) if card in cards)

    def empty(self, piles: Sequence[Pile]) -> list[Pile]:
        """Those of these piles that hold no card."""
        return [pile for pile in piles if not self.piles[pile]]

    def step(self, source: Pile, target: Pile, count: int = 1) -> Step:
        """The step that moves so many cards, legal or not."""
        left = len(self.piles[source]) - count
        return source, target, count, source in self.columns and 0 < left == self.hidden[source]

    def after(self, step: Step) -> "Position":
        source, target, count, turns_up = step
        return self._moved(source, target, count, self._hiding(source, -turns_up))

    def before(self, step: Step) -> "Position":
        """The position from which this step led here."""
        source, target, count, turns_up = step
        return self._moved(target, source, count, self._hiding(source, turns_up))

    def _hiding(self, column: Pile, more: int) -> tuple[int, ...]:
        if not more:
            return self.hidden
        return tuple(count + more * (pile == column) for pile, count in enumerate(self.hidden))

    def _moved(self, source: Pile, target: Pile, count: int, hidden: tuple[int, ...]) -> "Position":
        piles = list(self.piles)
        piles[source], cards = piles[source][:-count], piles[source][-count:]
        piles[target] += cards[::-1] if STOCK in (source, target) else cards
        return Position(self.laws, tuple(piles), hidden)


def laid_out(
    laws: Laws, columns: Sequence[Sequence[Card]], hidden: Sequence[int], stock: Sequence[Card] = ()
) -> Position:
    """A new deal. The stock is given in the order in which it is drawn."""
    piles = dict(enumerate(map(tuple, columns))) | {STOCK: tuple(stock)[::-1]}
    return Position(laws, tuple(piles.get(pile, ()) for pile in range(WASTE + 1)), tuple(hidden))


def home_of(card: Card) -> Pile:
    return HOMES[SUITS.index(card[1])]
