"""Where the cards lie, which may go where, and which go home by themselves."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from arcade.kit.cards import RANK_NAMES, RANKS, SUITS, Card, Cards, is_red, label, rank_number
from arcade.kit.errors import Refused
from arcade.kit.text import plural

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


# Which card may go where.


def fits(card: Card, under: Card) -> bool:
    """Whether a card may lie on another in a column: one lower, and of the other colour."""
    return rank_number(card) + 1 == rank_number(under) and is_red(card) != is_red(under)


def run_of(position: Position, pile: Pile) -> Cards:
    """The cards that can be picked up together: a column's run, or another pile's top card."""
    cards = position.face_up(pile)
    count = 1
    while (
        pile in position.columns and count < len(cards) and fits(cards[-count], cards[-count - 1])
    ):
        count += 1
    return cards[-count:]


def room_for_run(position: Position, target: Pile) -> int:
    """The longest run that could be moved to this column card by card."""
    spare_columns = [pile for pile in position.empty(position.columns) if pile != target]
    return (len(position.empty(position.cells)) + 1) << len(spare_columns)


def placing(position: Position, card: Card, target: Pile) -> Step:
    """The step that moves a card, with those on it. Raises Refused."""
    source = position.pile_of(card)
    run = run_of(position, source)
    if card not in run:
        raise Refused("That card is not free to move.")
    if source in HOMES and not position.laws.cards_come_back:
        raise Refused("A card that is home stays there.")
    if source == target:
        raise Refused(f"The {label(card)} is there already.")
    count = len(run) - run.index(card)
    if target in position.columns:
        _check_column(position, card, count, target)
    elif count > 1:
        raise Refused("Only a column takes more than one card at a time.")
    elif target in HOMES:
        _check_home(position, card, target)
    elif target not in position.cells:
        raise Refused("No card can be put there.")
    elif position.piles[target]:
        raise Refused("That cell is taken." if position.empty(CELLS) else "No cell is free.")
    return position.step(source, target, count)


def _check_column(position: Position, card: Card, count: int, target: Pile) -> None:
    column, laws = position.piles[target], position.laws
    if not column and laws.kings_only and card[0] != "k":
        raise Refused("Only a king can go into an empty column.")
    if column and not fits(card, top := column[-1]):
        if top[0] == "a":
            raise Refused("Nothing goes on an ace.")
        wanted = f"{'black' if is_red(top) else 'red'} {RANK_NAMES[RANKS[rank_number(top) - 2]]}"
        raise Refused(f"The {label(top)} takes a {wanted}.")
    if laws.runs_need_room and count > (room := room_for_run(position, target)):
        cure = "Free a cell or a column first."
        raise Refused(f"There is room to move {plural(room, 'card')}, not {count}. {cure}")


def _check_home(position: Position, card: Card, target: Pile) -> None:
    if target != home_of(card):
        raise Refused("Each suit has a home of its own.")
    if not is_next_home(position, card):
        raise Refused(f"The {label(RANKS[len(position.piles[target])] + card[1])} goes home first.")


def drawing(position: Position) -> Step:
    """The step that draws from the stock, or turns the waste back. Raises Refused."""
    if stock := position.piles[STOCK]:
        return position.step(STOCK, WASTE, min(position.laws.draw, len(stock)))
    if waste := position.piles[WASTE]:
        return position.step(WASTE, STOCK, len(waste))
    raise Refused("There is no card left to draw.")


def can_place(position: Position, card: Card, target: Pile) -> bool:
    try:
        placing(position, card, target)
    except Refused:
        return False
    return True


# Going home.


def is_next_home(position: Position, card: Card) -> bool:
    return len(position.piles[home_of(card)]) + 1 == rank_number(card)


def is_safe(card: Card, home_ranks: Sequence[int]) -> bool:
    """Whether no win can need this card in a column again.

    Any card that could lie on it can go home instead, and so can any that could lie on that one.
    """
    return all(
        rank_number(card) <= rank + (3 if is_red(card) == is_red(f"a{suit}") else 2)
        for suit, rank in zip(SUITS, home_ranks, strict=True)
    )


def is_automatic(position: Position, step: Step) -> bool:
    """Whether this legal step takes a card home at no risk."""
    source, target, _, _ = step
    # In draw three, taking a card from the waste changes which others can be reached.
    shifts_stock = source == WASTE and position.laws.draw > 1
    card = position.piles[source][-1]
    return target in HOMES and not shifts_stock and is_safe(card, position.home_ranks)


def _steps_home(position: Position) -> list[Step]:
    """Each step that takes a card home, the lowest card first."""
    tops = (
        (cards[-1], pile)
        for pile in (*position.columns, *position.cells, WASTE)
        if (cards := position.piles[pile]) and is_next_home(position, cards[-1])
    )
    ordered = sorted(tops, key=lambda top: rank_number(top[0]))
    return [position.step(pile, home_of(card)) for card, pile in ordered]


def automatic_steps(position: Position) -> Iterator[Step]:
    """The steps that take one safe card after another home."""
    while steps := [step for step in _steps_home(position) if is_automatic(position, step)]:
        yield steps[0]
        position = position.after(steps[0])


def finishing_steps(position: Position) -> list[Step]:
    """The steps that win, if no card is hidden and it takes only drawing and playing home."""
    if any(position.hidden):
        return []
    steps, seen = [], set()
    while not position.is_won:
        choices = _steps_home(position)
        if position in seen or not (choices or position.piles[STOCK] or position.piles[WASTE]):
            return []
        seen.add(position)
        steps.append(choices[0] if choices else drawing(position))
        position = position.after(steps[-1])
    return steps
