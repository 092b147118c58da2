"""The solver's table: the points still to come from any card, with perfect play.

assets/yahtzee/README.md describes the files, and build.py beside it writes them.
"""

from functools import cache, lru_cache
from pathlib import Path

from arcade.kit.assets import asset

from .scorecard import BOXES, DICE, FACE_OF, UPPER, UPPER_GOAL, Box, Card, Scoring

ENTRY_BYTES = 3
UNITS_PER_POINT = 1 << 15

_UPPER_BITS = (1 << len(UPPER)) - 1
_ALL_BITS = (1 << len(BOXES)) - 1


def path_of(rules: Scoring) -> Path:
    return asset(f"yahtzee/{rules}.bin")


@cache
def upper_states() -> dict[tuple[int, int], int]:
    """The column for each set of filled upper boxes, as bits, and sub-total that they can hold."""
    subtotals = {0: {0}}
    for box, face in FACE_OF.items():
        scores = range(0, face * DICE + 1, face)
        for filled, sums in list(subtotals.items()):
            subtotals[filled | 1 << box] = {min(a + b, UPPER_GOAL) for a in sums for b in scores}
    states = sorted((filled, subtotal) for filled, sums in subtotals.items() for subtotal in sums)
    return {state: column for column, state in enumerate(states)}


@cache
def lower_states(rules: Scoring) -> dict[tuple[int, bool], int]:
    """The row for each set of filled lower boxes, and whether five alike earn a bonus."""
    sets = range(0, _ALL_BITS + 1, _UPPER_BITS + 1)
    states = [(filled, False) for filled in sets]
    if rules is Scoring.OFFICIAL:
        states += [(filled, True) for filled in sets if filled & 1 << Box.YAHTZEE]
    return {state: row for row, state in enumerate(states)}


@lru_cache(maxsize=16)  # A turn looks at no more than nine rows.
def _entries(rules: Scoring, row: int) -> bytes:
    length = len(upper_states()) * ENTRY_BYTES
    with path_of(rules).open("rb") as table:
        table.seek(row * length)
        return table.read(length)


def expected_total(card: Card) -> float:
    """The mean final score of a card between turns, if it is played out perfectly."""
    filled = sum(1 << box for box, points in enumerate(card.scores) if points is not None)
    row = lower_states(card.rules)[filled & ~_UPPER_BITS, card.earns_bonuses]
    column = upper_states()[filled & _UPPER_BITS, min(card.subtotal, UPPER_GOAL)]
    start = column * ENTRY_BYTES
    units = int.from_bytes(_entries(card.rules, row)[start : start + ENTRY_BYTES], "little")
    return card.total + units / UNITS_PER_POINT
