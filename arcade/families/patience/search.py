"""Best-first search for a win, within a budget."""

import math
import time
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from typing import Literal, NamedTuple, Protocol, TypeAlias

from arcade.kit.job import stop_if_cancelled

from .caches import release_memory
from .nodes import ALL_HIDDEN, ALL_HOME, Hop, Node, wanted_home
from .position import Position

Verdict: TypeAlias = Literal["winnable", "impossible", "unknown"]
Edge: TypeAlias = tuple[Node, Sequence[Hop]]  # a node, and the moves that lead to it
Parents: TypeAlias = dict[Node, Node | None]  # every node seen, with the one that led to it
Estimate: TypeAlias = Callable[[Node], int]  # how far a win seems

MOST_POSITIONS = 600_000  # at up to 200 bytes each
_LONG_SEARCH_POSITIONS = 20_000  # Fewer take too little memory to be worth giving back.
_TURNS_AT_A_STRETCH = 16
_TRIAL_POSITIONS, _DEAD_END_POSITIONS = 4_000, 100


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
    waiting = defaultdict(list, {0: [puzzle.start[0]]})  # by their estimates
    try:
        for node in _in_turn(waiting, puzzle.explores_every):
            if len(parents) > most or time.monotonic() > deadline:
                return Answer("unknown")
            if node.startswith(ALL_HOME):
                return Answer("winnable", _way_to(node, puzzle, parents))
            for child, _ in puzzle.edges(node):
                if child not in parents:
                    parents[child] = node
                    waiting[estimate(child)].append(child)
        return Answer("impossible")
    finally:
        was_long = len(parents) > _LONG_SEARCH_POSITIONS
        waiting.clear()
        while parents:  # Freeing them all in one call would keep the keys waiting.
            parents.popitem()
        if was_long:
            release_memory()


def _in_turn(waiting: dict[int, list[Node]], explores_every: int) -> Iterator[Node]:
    """Take the waiting nodes out, the most hopeful first.

    An early mistake can leave countless hopeful positions that all lose. So now and then each of
    the other estimates has a turn.
    """
    for turn in count(1):
        if not waiting:
            return
        if not turn % _TURNS_AT_A_STRETCH:
            stop_if_cancelled()
            time.sleep(0)  # The loop's thread would wait 5 ms for each turn at the interpreter.
        explored, is_greedy = divmod(turn, explores_every)
        rank = min(waiting) if is_greedy else sorted(waiting)[explored % len(waiting)]
        node = waiting[rank].pop()
        if not waiting[rank]:
            del waiting[rank]
        yield node


def _way_to(won: Node, puzzle: Puzzle, parents: Parents) -> list[Hop]:
    """The moves from the start, less any detour that a single move can skip."""
    to_go: dict[Node, int] = {}
    node: Node | None = won
    while node:
        to_go[node], node = len(to_go), parents[node]
    node, hops = puzzle.start[0], [*puzzle.start[1]]
    while node != won:
        node, more = min(puzzle.edges(node), key=lambda edge: to_go.get(edge[0], math.inf))
        hops += more
    return hops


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
