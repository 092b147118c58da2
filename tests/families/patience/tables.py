"""Positions for tests: written out, or made at random with only a few cards left."""

from contextlib import suppress
from itertools import pairwise

from hypothesis import strategies as st

from arcade.families.patience.position import (
    CELLS,
    HOMES,
    STOCK,
    WASTE,
    Position,
    drawing,
    home_of,
    placing,
    run_of,
)
from arcade.games.freecell.rules import LAWS as FREECELL
from arcade.games.freecell.solver import FreeCellPuzzle
from arcade.games.klondike.rules import shuffle
from arcade.games.klondike.solver import KlondikePuzzle
from arcade.kit.cards import DECK, RANKS, SUITS
from arcade.kit.errors import Refused

_NEXT_RANK = dict(pairwise(RANKS))
DRAW_ONE, DRAW_THREE = shuffle(0, 1).laws, shuffle(0, 3).laws


def puzzle_for(position):
    return (KlondikePuzzle if position.laws.draw else FreeCellPuzzle)(position)


def written(laws, *columns, cells="", stock="", waste="", home=None):
    """Columns such as "kd 5s | 9h 8c", hidden cards before the bar.

    `home` is how far each suit has got; without it, up to its lowest card on the table.
    """
    columns = [*columns, *[""] * ((7 if laws.draw else 8) - len(columns))]
    piles = {at: tuple(column.replace("|", " ").split()) for at, column in enumerate(columns)}
    piles |= {cell: (card,) for cell, card in zip(CELLS, cells.split(), strict=False)}
    piles |= {STOCK: tuple(stock.split()[::-1]), WASTE: tuple(waste.split())}
    out = {card for cards in piles.values() for card in cards}
    for at, (pile, suit) in enumerate(zip(HOMES, SUITS, strict=True)):
        lowest = next((n for n, rank in enumerate(RANKS) if rank + suit in out), 13)
        piles[pile] = tuple(rank + suit for rank in RANKS[: home[at] if home else lowest])
    hidden = tuple(len(column.rpartition("|")[0].split()) for column in columns)
    return Position(laws, tuple(piles.get(pile, ()) for pile in range(WASTE + 1)), hidden)


@st.composite
def endgames(draw, laws):
    """About a dozen cards in few columns and cells, so that many cannot be won."""
    rng = draw(st.randoms(use_true_random=True))
    left = {suit: rng.randint(2, 3 if laws.draw else 4) for suit in SUITS}
    cards = [card for card in DECK if RANKS.index(card[0]) >= 13 - left[card[1]]]
    rng.shuffle(cards)
    talon = [cards.pop() for _ in range(rng.randint(0, 4) if laws.draw else 0)]
    count, drawn = rng.randint(2, 3), rng.randint(0, len(talon))
    columns = [cards[column::count] for column in range(count)]
    position = written(
        laws._replace(cells=min(laws.cells, rng.randint(0, 2))),
        *map(" ".join, columns),
        waste=" ".join(talon[:drawn]),
        stock=" ".join(talon[drawn:]),
    )
    return position._replace(hidden=tuple(len(c) - 1 if laws.draw else 0 for c in columns))


def legal_steps(position):
    for pile in (*position.columns, *position.cells, *HOMES, WASTE):
        for card in run_of(position, pile):
            for to in (home_of(card), *position.columns, *position.cells):
                under = position.piles[to][-1:]
                if to in HOMES or not under or under[0][0] == _NEXT_RANK.get(card[0]):
                    with suppress(Refused):
                        yield placing(position, card, to)
    with suppress(Refused):
        yield drawing(position)


def can_be_won(position):
    """By trying every legal step, with no cleverness."""
    seen, waiting = {position}, [position]
    while waiting:
        if (position := waiting.pop()).is_won:
            return True
        new = {position.after(step) for step in legal_steps(position)} - seen
        seen |= new
        waiting += sorted(new, key=lambda position: position.cards_home)
    return False


ALL_LAWS = {"freecell": FREECELL, "draw one": DRAW_ONE, "draw three": DRAW_THREE}
# Two columns and one cell. The king of spades in the cell wins; the king of clubs there loses.
KNIFE_EDGE = written(FREECELL._replace(cells=1), "qs ks", "jc qc kc")._replace(hidden=(0, 0))


def win_with_the_coach(player, rng):
    """Try some keys, start the deal over, and have the coach play it out."""
    for _ in range(40):
        player.press(rng.choice([*"1234567abwhur", "space"]))
    player.press("o")
    player.call_coach()
    player.press("p")
    while not player.state.is_over:
        assert player.tick()


def wins_as_printed(position, solution):
    """Whether the moves that `advise` printed win, with no card moving by itself."""
    for move in solution:
        if move == {"draw": True}:
            position = position.after(drawing(position))
            continue
        card, to = move["card"], move["to"]
        piles = {"home": [home_of(card)], "cell": position.empty(position.cells)}
        position = position.after(
            placing(position, card, piles[to][0] if to in piles else int(to) - 1)
        )
    return position.is_won
