"""Best-first search for a win, within a budget.

The solvers hold a position as a node: one short `bytes`, so that a million fit in memory. A card
is a number, four times its rank plus its suit. A node is its parts with `JOIN` between: the card
that each home wants next, the cards held aside, and the columns. The columns are sorted, so
positions that differ only in their order are one.
"""

import gc
import math
import time
from bisect import insort
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache
from itertools import count
from typing import Literal, NamedTuple, Protocol, TypeAlias, TypeVar

from arcade.kit.cards import DECK, SUITS, Card, rank_number
from arcade.kit.job import stop_if_cancelled

from .position import Position, fits, is_safe

Result = TypeVar("Result")

_clearers: list[Callable[[], None]] = []


def search_cache(function: Callable[..., Result]) -> Callable[..., Result]:
    """`functools.cache`, but a long search empties it, to give its memory back to the system."""
    cached = cache(function)
    _clearers.append(cached.cache_clear)
    return cached


def _release_memory() -> None:
    """Python gives memory back in large blocks, and one small object left in a block keeps it."""
    for clear in _clearers:
        clear()
    gc.collect()  # This also empties the interpreter's lists of objects kept for reuse.


# Nodes.

Node: TypeAlias = bytes
Hop: TypeAlias = tuple[int, int]  # a card, and where it goes: on another card, or one of these
TO_HOME, TO_CELL, TO_EMPTY_COLUMN = range(3)

JOIN = b"\xff"
_NUMBERS = {card: 4 * rank_number(card) + SUITS.index(card[1]) for card in DECK}
CARDS = {number: card for card, number in _NUMBERS.items()}
HIDDEN = 64  # is added to a card that lies face down
ALL_HIDDEN = bytes(card + HIDDEN for card in CARDS)
ALONE = [bytes([number]) for number in range(128)]
_ALL_HOME = bytes(range(4 * 14, 4 * 15))
# The cards that fit on each card.
TAKES = {_NUMBERS[under]: bytes(_NUMBERS[c] for c in DECK if fits(c, under)) for under in DECK}


def numbered(cards: Iterable[Card]) -> bytes:
    return bytes(_NUMBERS[card] for card in cards)


def wanted_home(position: Position) -> bytes:
    """The first part of a node."""
    return bytes(4 * (rank + 1) + suit for suit, rank in enumerate(position.home_ranks))


def with_card_home(wanted: bytes, card: int) -> bytes:
    return wanted.replace(ALONE[card], ALONE[card + 4])


@search_cache
def safe_cards(wanted: bytes) -> bytes:
    """Those of the wanted cards that can go home at no risk."""
    ranks = [card // 4 - 1 for card in wanted]
    return bytes(card for card in wanted if card in CARDS and is_safe(CARDS[card], ranks))


# The search.

Verdict: TypeAlias = Literal["winnable", "impossible", "unknown"]
Edge: TypeAlias = tuple[Node, Sequence[Hop]]  # a node, and the moves that lead to it
Parents: TypeAlias = dict[Node, Node | None]  # every node seen, with the one that led to it
Estimate: TypeAlias = Callable[[Node], int]  # how far a win seems

MOST_POSITIONS = 600_000  # at up to 200 bytes each
_LONG_SEARCH_POSITIONS = 20_000  # Fewer take too little memory to be worth giving back.
_TURNS_AT_A_STRETCH = 16
_TRIAL_POSITIONS, _DEAD_END_POSITIONS = 2_000, 100


class Puzzle(Protocol):
    """A game as the search sees it. Every edge ends with all safe cards gone home."""

    start: Edge
    estimates: list[Estimate]  # Each has a short trial; the last goes on to the end.
    explores_every: int  # so many turns, the search tries a position that is not the most hopeful

    def __init__(self, position: Position) -> None: ...

    def edges(self, node: Node) -> Iterator[Edge]:
        """Where one move leads. A move may be left out only if no win needs it."""


Solver: TypeAlias = type[Puzzle]


class Budget(NamedTuple):
    """With no limit on seconds, a search gives the same answer on every machine."""

    seconds: float = math.inf
    positions: int = MOST_POSITIONS


class Answer(NamedTuple):
    verdict: Verdict
    hops: Sequence[Hop] = ()  # the way to win


def search(puzzle: Puzzle, budget: Budget) -> Answer:
    """Find a win, or see every position that can be reached, or run out of budget."""
    deadline = time.monotonic() + budget.seconds
    for estimate in puzzle.estimates:
        is_last = estimate is puzzle.estimates[-1]
        most = budget.positions if is_last else min(budget.positions, _TRIAL_POSITIONS)
        if (answer := _best_first(puzzle, estimate, most, deadline)).verdict != "unknown":
            break
    return answer


def _best_first(puzzle: Puzzle, estimate: Estimate, most: int, deadline: float) -> Answer:
    parents: Parents = {puzzle.start[0]: None}
    waiting = _Waiting()
    waiting.add(puzzle.start[0], 0)
    try:
        for node in waiting.in_turn(puzzle.explores_every):
            if len(parents) > most or time.monotonic() > deadline:
                return Answer("unknown")
            if node.startswith(_ALL_HOME):
                return Answer("winnable", _way_to(node, puzzle, parents))
            for child, _ in puzzle.edges(node):
                if child not in parents:
                    parents[child] = node
                    waiting.add(child, estimate(child))
        return Answer("impossible")
    finally:
        was_long = len(parents) > _LONG_SEARCH_POSITIONS
        waiting.clear()
        while parents:  # Freeing them all in one call would keep the keys waiting.
            parents.popitem()
        if was_long:
            _release_memory()


class _Waiting:
    """The nodes whose moves are still to be tried. A node's rank is its estimate."""

    def __init__(self) -> None:
        self._by_rank: dict[int, list[Node]] = {}
        self._ranks: list[int] = []  # in order

    def add(self, node: Node, rank: int) -> None:
        if rank in self._by_rank:
            self._by_rank[rank].append(node)
        else:
            self._by_rank[rank] = [node]
            insort(self._ranks, rank)

    def clear(self) -> None:
        self._by_rank.clear()
        self._ranks.clear()

    def in_turn(self, explores_every: int) -> Iterator[Node]:
        """Take the nodes out, the most hopeful first.

        An early mistake can leave countless hopeful positions that all lose. So now and then each
        of the other ranks has a turn.
        """
        for turn in count(1):
            if not self._ranks:
                return
            if not turn % _TURNS_AT_A_STRETCH:
                stop_if_cancelled()
                time.sleep(0)  # The loop's thread would wait 5 ms for each turn at the interpreter.
            explored, is_greedy = divmod(turn, explores_every)
            at = 0 if is_greedy else explored % len(self._ranks)
            nodes = self._by_rank[self._ranks[at]]
            if len(nodes) == 1:
                del self._by_rank[self._ranks.pop(at)]
            yield nodes.pop()


def _way_to(node: Node, puzzle: Puzzle, parents: Parents) -> list[Hop]:
    """The moves from the start. Finding them again takes less memory than keeping them."""
    hops: list[Hop] = []
    while parent := parents[node]:
        hops[:0] = next(more for child, more in puzzle.edges(parent) if child == node)
        node = parent
    return [*puzzle.start[1], *hops]


def is_dead_end(solver: Solver, position: Position) -> bool:
    """Whether the few moves that are left only go round: none turns a card up or gets one home."""

    def is_progress(node: Node) -> bool:
        hidden = len(node) - len(node.translate(None, ALL_HIDDEN))
        return hidden < sum(position.hidden) or sum(node[:4]) > sum(wanted_home(position))

    puzzle = solver(position)
    nodes = [puzzle.start[0]]
    for node in nodes:
        if is_progress(node) or len(nodes) > _DEAD_END_POSITIONS:
            return False
        nodes += sorted({child for child, _ in puzzle.edges(node)}.difference(nodes))
    return not position.is_won
