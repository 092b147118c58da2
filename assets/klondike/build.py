"""Lists the Klondike seeds that the solver wins, for each draw.

The budget counts positions, so every machine makes the same lists. They are frozen: a seed picks
from them by place, and must go on dealing the same game.
"""

from itertools import count, islice

from arcade.families.patience.oracle import plan
from arcade.families.patience.rules import Table, apply
from arcade.families.patience.search import Budget, search
from arcade.games.klondike.rules import list_file, shuffle
from arcade.games.klondike.solver import KlondikePuzzle

SEEDS = 2_000
BUDGET = Budget(positions=20_000)


def is_won(seed: int, draw: int) -> bool:
    """Whether the solver finds a solution, and it wins by the game's own rules."""
    table = Table(shuffle(seed, draw))
    plays = plan(table.position, search(KlondikePuzzle(table.position), BUDGET).hops, auto=True)
    while table.position in plays:
        table = apply(table, plays[table.position])
    return table.is_over


if __name__ == "__main__":
    for draw in (1, 3):
        seeds = islice((seed for seed in count(1) if is_won(seed, draw)), SEEDS)
        list_file(draw).write_text("".join(f"{seed}\n" for seed in seeds), newline="\n")
