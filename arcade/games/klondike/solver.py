"""Klondike as a puzzle for the search, with every card known.

The cards held aside in a node are the talon: the waste and the stock as one row, in the order of
drawing, after the number of those in the waste. Drawing is no move of its own: any card that
drawing can bring to the top is played at once.
"""

from collections.abc import Iterator

from arcade.families.patience.position import STOCK, WASTE, Position
from arcade.families.patience.search import (
    ALL_HIDDEN,
    ALONE,
    CARDS,
    HIDDEN,
    JOIN,
    TAKES,
    TO_EMPTY_COLUMN,
    TO_HOME,
    Edge,
    Estimate,
    Hop,
    Node,
    numbered,
    safe_cards,
    search_cache,
    wanted_home,
    with_card_home,
)

_KINGS = numbered(["kc", "kd", "kh", "ks"])


class KlondikePuzzle:
    explores_every = 4

    def __init__(self, position: Position) -> None:
        self._draw = position.laws.draw
        waste, stock = position.piles[WASTE], position.piles[STOCK]
        columns = [
            bytes(card + HIDDEN for card in numbered(position.piles[column][:hidden]))
            + numbered(position.face_up(column))
            for column, hidden in enumerate(position.hidden)
        ]
        talon = self._talon(numbered(waste + stock[::-1]), len(waste))
        self.start = self._settled(wanted_home(position), talon, columns, [])
        self.estimates: list[Estimate] = [_estimate]

    def edges(self, node: Node) -> Iterator[Edge]:
        wanted, talon, *columns = node.split(JOIN)
        places: dict[int, list[int]] = {}  # the columns that each card fits on
        for target, column in enumerate(columns):
            # Empty columns sort first, and one is as good as another.
            for card in TAKES[column[-1]] if column else _KINGS * (target == 0):
                places.setdefault(card, []).append(target)

        def onto(target: int, run: bytes, columns: list[bytes]) -> tuple[list[bytes], list[Hop]]:
            under, columns = columns[target], columns.copy()
            columns[target] = under + run
            return columns, [(run[0], under[-1] if under else TO_EMPTY_COLUMN)]

        movers = set()  # the cards that have a reason to move to another column
        for source, column in enumerate(columns):
            if not column:
                continue
            rest = columns.copy()
            if (card := column[-1]) in wanted:
                rest[source] = _turned_up(column[:-1])
                yield self._settled(
                    with_card_home(wanted, card), talon, rest.copy(), [(card, TO_HOME)]
                )
            first = len(column) - len(column.lstrip(ALL_HIDDEN))
            if first or column[0] not in _KINGS:
                movers.add(column[first])
                rest[source] = _turned_up(column[:first])
                for target in places.get(column[first], ()):
                    yield self._settled(wanted, talon, *onto(target, column[first:], rest))
            # Splitting a run helps only if the card that it uncovers goes home at once.
            for at in range(first, len(column) - 1):
                if (card := column[at]) in wanted:
                    movers.add(column[at + 1])
                    rest[source] = _turned_up(column[:at])
                    for target in places.get(column[at + 1], ()):
                        moved, hops = onto(target, column[at + 1 :], rest)
                        hops.append((card, TO_HOME))
                        yield self._settled(with_card_home(wanted, card), talon, moved, hops)

        for card in (next_card - 4 for next_card in wanted if next_card - 4 in CARDS):
            without = wanted.replace(ALONE[card + 4], ALONE[card])
            if card not in safe_cards(without):
                movers.add(card)
                for target in places.get(card, ()):
                    yield self._settled(without, talon, *onto(target, ALONE[card], columns))

        cards = talon[1:]
        for at in _reachable(len(cards), talon[0], self._draw):
            card = cards[at]
            if card in wanted or card in places:
                left = self._talon(cards[:at] + cards[at + 1 :], at)
                if card in wanted:
                    yield self._settled(
                        with_card_home(wanted, card), left, columns.copy(), [(card, TO_HOME)]
                    )
                # In draw one a card is always within reach, so it can wait until it is needed.
                if card in places and (self._draw > 1 or _carries(card, movers, cards)):
                    for target in places[card]:
                        yield self._settled(wanted, left, *onto(target, ALONE[card], columns))

    def _talon(self, cards: bytes, drawn: int) -> bytes:
        """Where the next pass would turn up the same cards, it is as if none had been drawn."""
        return ALONE[drawn if drawn % self._draw and drawn < len(cards) else 0] + cards

    def _settled(self, wanted: bytes, talon: bytes, columns: list[bytes], hops: list[Hop]) -> Edge:
        """The edge of these moves, once the safe cards have followed. It changes the lists."""
        while True:
            columns.sort()
            table = JOIN.join(columns) + JOIN
            for card in safe_cards(wanted):
                if ALONE[card] + JOIN in table:
                    columns = [
                        _turned_up(c[:-1]) if c.endswith(ALONE[card]) else c for c in columns
                    ]
                    break
                if self._draw == 1 and card in talon:
                    talon = talon.replace(ALONE[card], b"")
                    break
            else:
                return JOIN.join([wanted, talon, table[:-1]]), hops
            hops.append((card, TO_HOME))
            wanted = with_card_home(wanted, card)


def _turned_up(column: bytes) -> bytes:
    return column[:-1] + ALONE[column[-1] % HIDDEN] if column else column


@search_cache
def _reachable(count: int, drawn: int, draw: int) -> list[int]:
    """The places in the talon that drawing can bring to the top, in this pass or the next."""
    places = [*range(drawn - 1, count, draw), count - 1, *range(draw - 1, count, draw)]
    return [at for at in dict.fromkeys(places) if at >= 0]


def _carries(card: int, movers: set[int], talon: bytes) -> bool:
    """Whether one of the movers fits on this card, or on cards of the talon built on it."""
    return any(
        lower in movers or (lower in talon and _carries(lower, movers, talon))
        for lower in TAKES[card]
    )


def _estimate(node: Node) -> int:
    _, talon, *columns = node.split(JOIN)
    return sum(map(_disorder, columns)) + 2 * len(talon)


@search_cache
def _disorder(column: bytes) -> int:
    """1 a card, 3 more if it is hidden, 1 if it covers a lower card, 1 if that is of its suit."""
    cards = [card % HIDDEN for card in column]
    cost = len(column) + 3 * sum(card > HIDDEN for card in column)
    for at, card in enumerate(cards):
        lower = [under for under in cards[:at] if under // 4 < card // 4]
        cost += bool(lower) + any(under % 4 == card % 4 for under in lower)
    return cost
