"""FreeCell as a puzzle for the search. The cards held aside in a node are the cells, sorted."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise
from typing import NamedTuple

from arcade.families.patience.position import Position
from arcade.families.patience.search import (
    ALONE,
    JOIN,
    TAKES,
    TO_CELL,
    TO_EMPTY_COLUMN,
    TO_HOME,
    Edge,
    Estimate,
    Hop,
    Node,
    numbered,
    safe_cards,
    wanted_home,
    with_card_home,
)


class _Costs(NamedTuple):
    """What each of these adds to an estimate."""

    card: int  # in a column
    taken_cell: int
    taken_column: int
    break_in_order: int
    burial: int  # a card above a lower one; up to twice this, the lower that one is


# A deal that leads one of them astray is mostly easy for another.
_OUTLOOKS = (
    _Costs(1, 14, 13, 4, 4),
    _Costs(0, 16, 20, 2, 5),
    _Costs(4, 12, 4, 1, 2),
    _Costs(0, 6, 8, 5, 1),
    _Costs(2, 26, 24, 3, 3),
    _Costs(1, 14, 13, 4, 5),
)


class FreeCellPuzzle:
    explores_every = 8

    def __init__(self, position: Position) -> None:
        self._cells = position.laws.cells
        cells = numbered(card for cell in position.cells for card in position.piles[cell])
        columns = [numbered(position.piles[column]) for column in position.columns]
        self.start = _settled(wanted_home(position), bytes(sorted(cells)), columns, [])
        self.estimates = [*map(_estimate_by, _OUTLOOKS)]

    def edges(self, node: Node) -> Iterator[Edge]:
        wanted, cells, *columns = node.split(JOIN)
        empty = columns.count(b"")  # They sort first.
        room = (self._cells - len(cells) + 1) << empty
        places: dict[int, list[int]] = {}  # the columns that each card fits on
        for target in range(empty, len(columns)):
            for card in TAKES[columns[target][-1]]:
                places.setdefault(card, []).append(target)

        def onto(target: int, run: bytes, cells: bytes, columns: list[bytes]) -> Edge:
            under, columns = columns[target], columns.copy()
            columns[target], goal = under + run, under[-1] if under else TO_EMPTY_COLUMN
            return _settled(wanted, cells, columns, [(run[0], goal)])

        def home(card: int, cells: bytes, columns: list[bytes]) -> Edge:
            return _settled(with_card_home(wanted, card), cells, columns.copy(), [(card, TO_HOME)])

        for card in cells:
            others = cells.replace(ALONE[card], b"")
            if card in wanted:
                yield home(card, others, columns)
            for target in places.get(card, ()):
                yield onto(target, ALONE[card], others, columns)
            if empty:
                yield onto(0, ALONE[card], others, columns)
        for source in range(empty, len(columns)):
            column, rest = columns[source], columns.copy()
            card, rest[source] = column[-1], column[:-1]
            if card in wanted:
                yield home(card, cells, rest)
            if len(cells) < self._cells:
                parked = bytes(sorted(cells + ALONE[card]))
                yield _settled(wanted, parked, rest.copy(), [(card, TO_CELL)])
            for count in range(1, room + 1):
                rest[source], run = column[:-count], column[-count:]
                for target in places.get(run[0], ()):
                    yield onto(target, run, cells, rest)
                if not rest[source]:
                    break
                is_whole = run[0] not in TAKES[rest[source][-1]]
                # Other lengths are made of these moves.
                if empty and count <= room // 2 and (is_whole or count == 1):
                    yield onto(0, run, cells, rest)
                if is_whole:
                    break


def _settled(wanted: bytes, cells: bytes, columns: list[bytes], hops: list[Hop]) -> Edge:
    """The edge that these moves make, once the safe cards have followed. It changes the lists."""
    while True:
        columns.sort()
        node = JOIN.join([wanted, cells, *columns, b""])
        for card in safe_cards(wanted):
            if card in cells or node.find(ALONE[card] + JOIN, 5) > 0:
                break
        else:
            return node[:-1], hops
        hops.append((card, TO_HOME))
        wanted, cells = with_card_home(wanted, card), cells.replace(ALONE[card], b"")
        columns = [column.removesuffix(ALONE[card]) for column in columns]


def _estimate_by(costs: _Costs) -> Estimate:
    disorder = cache(partial(_disorder, costs))  # It goes with the puzzle, and so does its memory.

    def estimate(node: Node) -> int:
        _, cells, *columns = node.split(JOIN)
        return sum(map(disorder, columns)) + costs.taken_cell * len(cells)

    return estimate


def _disorder(costs: _Costs, column: bytes) -> int:
    if not column:
        return 0
    cost, lowest_rank = costs.taken_column + costs.card * len(column), column[0] // 4
    for under, card in pairwise(column):
        for_break = costs.break_in_order * (card not in TAKES[under])
        cost += for_break
        if card // 4 > lowest_rank:
            cost += for_break + costs.burial * (16 - lowest_rank) // 8
        else:
            lowest_rank = card // 4
    return cost
