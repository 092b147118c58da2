"""The chart of basic strategy for a table, and its house edge, as the solver found them.

assets/blackjack/README.md describes the file, and build.py beside it writes it.
"""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import cache
from itertools import combinations_with_replacement
from typing import Any, NamedTuple

from arcade.kit.assets import asset

from .hands import (
    ACE,
    TEN,
    UPCARDS,
    Action,
    House,
    Situation,
    Values,
    is_pair,
    is_soft,
    spelled,
    total,
)

PATH = asset("blackjack/charts.json")
LETTERS = {
    Action.STAND: "S",
    Action.HIT: "H",
    Action.DOUBLE: "D",
    Action.SPLIT: "P",
    Action.SURRENDER: "R",
}
_ACTIONS = {letter: action for action, letter in LETTERS.items()}


class Row(NamedTuple):
    kind: str  # hard, soft or pair
    value: int  # the total, or the card of a pair

    @property
    def hand(self) -> str:
        return spelled((self.value,))

    @property
    def name(self) -> str:
        return f"{self.kind} {self.hand}"

    def hands(self) -> list[Values]:
        """The first two cards that it stands for. A total is a pair only if it has to be."""
        if self.kind == "pair":
            return [(self.value, self.value)]
        every = combinations_with_replacement(range(ACE, TEN + 1), 2)
        hands = [hand for hand in every if _row_of_total(hand) == self]
        return [hand for hand in hands if not is_pair(hand)] or [*hands]


class Cell(NamedTuple):
    row: Row
    upcard: int

    @property
    def name(self) -> str:
        """'soft 18 v A'. The player's memory has it under this name."""
        return f"{self.row.name} v {spelled((self.upcard,))}"


class Entry(NamedTuple):
    """What the chart says in a cell."""

    actions: tuple[Action, ...]  # best first, as far as the first that is always allowed
    margin: float  # what the best gains over the next, in bets


class Chart(NamedTuple):
    cells: Mapping[Cell, Entry]
    exceptions: Mapping[tuple[Values, int], Action]  # two cards and an upcard that differ from it
    edge: float  # what the house gains from a first bet of 1 against perfect play

    def action(self, cell: Cell, allowed: Collection[Action] = LETTERS) -> Action:
        return next(action for action in self.cells[cell].actions if action in allowed)

    def code(self, cell: Cell) -> str:
        """'D'; or 'Ds', where in place of a double or a surrender one should not hit."""
        first, second, *_ = [*self.cells[cell].actions, Action.HIT]
        says_more = first in (Action.DOUBLE, Action.SURRENDER) and second is not Action.HIT
        return LETTERS[first] + LETTERS[second].lower() * says_more


def rows_of(house: House) -> Iterator[Row]:
    yield from (Row("hard", value) for value in range(5, 21))
    yield from (Row("soft", value) for value in range(13, 21))
    if not house.duel:
        yield from (Row("pair", card) for card in UPCARDS)


def _row_of_total(hand: Values) -> Row:
    return Row("soft" if is_soft(hand) else "hard", total(hand))


def cell_of(situation: Situation) -> Cell | None:
    """Where to look a choice up. Insurance has no cell, nor has 2,2 or A,A that cannot split."""
    hand, actions = situation.hand, situation.actions
    row = Row("pair", hand[0]) if Action.SPLIT in actions else _row_of_total(hand)
    is_there = Action.HIT in actions and row in rows_of(situation.house)
    return Cell(row, situation.upcard) if is_there else None


def topic(house: House, cell: Cell) -> str:
    """A duel has a chart of quite another shape, and so a record of its own."""
    return f"duel {cell.name}" if house.duel else cell.name


def key_of(house: House) -> str:
    """The name of its chart in the file. What a blackjack pays changes no cell."""
    if house.duel:
        return f"{house.decks} duel"
    words = ["H17" if house.hits_soft_17 else "S17"]
    words += ["DAS"] * house.double_after_split + ["surrender"] * house.surrender
    return f"{house.decks} {' '.join(words)}"


@cache
def chart_of(house: House) -> Chart:
    return _parsed(json.loads(PATH.read_text(encoding="utf-8"))[key_of(house)], house)


def _parsed(data: Mapping[str, Any], house: House) -> Chart:
    cells = {
        Cell(row, upcard): _entry(text)
        for row in rows_of(house)
        for upcard, text in zip(UPCARDS, data[row.name].split(), strict=True)
    }
    exceptions: dict[tuple[Values, int], Action] = {}
    for text in data["exceptions"].split():
        *hand, upcard, letter = text.split(",")
        exceptions[tuple(map(int, hand)), int(upcard)] = _ACTIONS[letter]
    return Chart(cells, exceptions, data[f"edge {house.pays}"])


def _entry(text: str) -> Entry:
    letters, thousandths = text.split(":")
    return Entry(tuple(map(_ACTIONS.__getitem__, letters)), int(thousandths) / 1000)
