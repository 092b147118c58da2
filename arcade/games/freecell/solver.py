"""FreeCell as a puzzle for the search. The cards held aside in a node are the cells, sorted."""

from collections import defaultdict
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
    taken_column: int  # 11 times this if it starts with a king, up to 23 times for an ace
    break_in_order: int  # 13 times this for an ace out of order, up to 25 times for a king
    burial: int  # a card above a lower one; this for each rank that one is below a king
    cover: int  # a card above one that a home wants next


# A deal that leads one of them astray is mostly easy for another.
_OUTLOOKS = (
    _Costs(10, 160, 8, 3, 6, 18),
    _Costs(15, 200, 9, 4, 4, 0),
    _Costs(25, 120, 8, 1, 4, 30),
    _Costs(0, 60, 2, 5, 1, 15),
    _Costs(25, 80, 3, 1, 8, 0),
    _Costs(5, 80, 4, 1, 2, 8),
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
        safe = safe_cards(wanted)
        empty = columns.count(b"")  # They sort first.
        room = (self._cells - len(cells) + 1) << empty
        places: dict[int, list[int]] = {}  # the columns that each card fits on
        for target in range(empty, len(columns)):
            for card in TAKES[columns[target][-1]]:
                places.setdefault(card, []).append(target)

        def moved(hop: Hop, cells: bytes, columns: list[bytes], left: bytes) -> Edge:
            """No safe card was free, so only the top of what is left in the column can be."""
            if left and left[-1] in safe:
                return _settled(wanted, cells, columns, [hop])
            columns.sort()
            return JOIN.join([wanted, cells, *columns]), [hop]

        def onto(target: int, run: bytes, cells: bytes, rest: list[bytes], left: bytes) -> Edge:
            under, columns = rest[target], rest.copy()
            columns[target], goal = under + run, under[-1] if under else TO_EMPTY_COLUMN
            return moved((run[0], goal), cells, columns, left)

        def home(card: int, cells: bytes, columns: list[bytes]) -> Edge:
            return _settled(with_card_home(wanted, card), cells, columns.copy(), [(card, TO_HOME)])

        for card in cells:
            others = cells.replace(ALONE[card], b"")
            if card in wanted:
                yield home(card, others, columns)
            for target in places.get(card, ()):
                yield onto(target, ALONE[card], others, columns, b"")
            if empty:
                yield onto(0, ALONE[card], others, columns, b"")
        for source in range(empty, len(columns)):
            column, rest = columns[source], columns.copy()
            card, rest[source] = column[-1], column[:-1]
            if card in wanted:
                yield home(card, cells, rest)
            if len(cells) < self._cells:
                parked = bytes(sorted(cells + ALONE[card]))
                yield moved((card, TO_CELL), parked, rest.copy(), rest[source])
            for count in range(1, room + 1):
                rest[source] = left = column[:-count]
                run = column[-count:]
                for target in places.get(run[0], ()):
                    yield onto(target, run, cells, rest, left)
                if not left:
                    break
                is_whole = run[0] not in TAKES[left[-1]]
                # Other lengths are made of these moves.
                if empty and count <= room // 2 and (is_whole or count == 1):
                    yield onto(0, run, cells, rest, left)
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
    """Each position costs one more than the last with the same homes and as many free cells.

    So the search tires of shuffling cards about where that gets it no further.
    """
    disorder = cache(partial(_disorder, costs))  # It goes with the puzzle, and so does its memory.
    alike: dict[tuple[bytes, int], int] = defaultdict(int)

    def estimate(node: Node) -> int:
        wanted, cells, *columns = node.split(JOIN)
        alike[stage := (wanted, len(cells))] += 1
        cost = alike[stage] + costs.taken_cell * len(cells) + sum(map(disorder, columns))
        table = node[len(wanted) + len(cells) + 2 :]
        for card in wanted:
            cost += costs.cover * len(table.partition(ALONE[card])[2].partition(JOIN)[0])
        return cost

    return estimate


def _disorder(costs: _Costs, column: bytes) -> int:
    if not column:
        return 0
    lowest_rank = column[0] // 4
    cost = costs.taken_column * (24 - lowest_rank) + costs.card * len(column)
    for under, card in pairwise(column):
        rank = card // 4
        if card not in TAKES[under]:
            cost += costs.break_in_order * (12 + rank)
        if rank > lowest_rank:
            cost += costs.burial * (13 - lowest_rank)
        else:
            lowest_rank = rank
    return cost
