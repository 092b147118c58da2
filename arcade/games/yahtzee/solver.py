"""Perfect play: a table of what each card is worth between turns, and one turn solved exactly.

assets/yahtzee/README.md describes the table's files, and build.py beside it writes them.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import combinations, combinations_with_replacement
from pathlib import Path
from typing import NamedTuple, TypeAlias

from arcade.kit.assets import asset

from .scorecard import BOXES, DICE, FACE_OF, FACES, UPPER, UPPER_GOAL, Box, Card, Dice, Scoring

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


# One turn: what every move is worth, given what each card after it is worth.

Choice: TypeAlias = Box | Dice  # a box to score, or the faces to keep, in rising order
Outlook: TypeAlias = Callable[[Card], float]  # what a card is worth between turns

# Moves that differ by less are equally good: the rest is the table's rounding.
TIE = 1e-4

# Every handful of up to five dice, order aside. Largest first:
# the 252 whole rolls, then the 210 handfuls that can be kept, down to none.
HANDS: list[Dice] = [
    hand for size in range(DICE, -1, -1) for hand in combinations_with_replacement(FACES, size)
]
WHOLE_ROLLS = [hand for hand in HANDS if len(hand) == DICE]
NUMBER = {hand: number for number, hand in enumerate(HANDS)}

# For each handful that can be kept, in the order of HANDS: the six that one more die makes of it.
ONE_MORE = [
    [NUMBER[tuple(sorted((*hand, face)))] for face in FACES] for hand in HANDS[len(WHOLE_ROLLS) :]
]
# For each handful: those that it leaves when one die is picked up.
ONE_FEWER = [
    sorted({NUMBER[hand[:place] + hand[place + 1 :]] for place in range(len(hand))})
    for hand in HANDS
]


class Position(NamedTuple):
    """All that a player knows when there is a choice to make."""

    card: Card
    dice: Dice
    rolls_left: int


def ranked(position: Position, outlook: Outlook = expected_total) -> dict[Choice, float]:
    """Every legal move with its worth, best first. Of equals, scoring comes before rolling on."""
    card, dice, rolls_left = position
    worth: dict[Choice, float] = {box: outlook(card.scored(box, dice)) for box in card.offers(dice)}
    if rolls_left:
        kept = _worth_of_keeping(card, rolls_left, outlook)
        worth |= {keep: kept[NUMBER[keep]] for keep in keeps_from(dice)}
    return dict(sorted(worth.items(), key=lambda move: -round(move[1], 9)))


class Ending(NamedTuple):
    box: Box
    chance: float


def endings(position: Position, keep: Dice) -> dict[Dice, Ending]:
    """The dice that the turn can end with, after this keep and with perfect play from there."""
    card, chances = position.card, _rolled({keep: 1.0})
    for rolls_left in range(position.rolls_left - 1, 0, -1):
        worth = _worth_of_keeping(card, rolls_left, expected_total)
        kept: dict[Dice, float] = defaultdict(float)
        for dice, chance in chances.items():
            hands = {hand: round(worth[NUMBER[hand]], 9) for hand in (dice, *keeps_from(dice))}
            kept[max(hands, key=hands.__getitem__)] += chance
        chances = _rolled(kept)
    after = _worth_after(card, expected_total)
    return {
        dice: Ending(max(card.offers(dice).items(), key=lambda offer: after(*offer))[0], chance)
        for dice, chance in chances.items()
    }


def _rolled(kept: dict[Dice, float]) -> dict[Dice, float]:
    """From the chance of keeping each handful, the chance of each whole roll."""
    chances = [kept.get(hand, 0.0) for hand in HANDS]
    for hand, larger in reversed([*enumerate(ONE_MORE, len(WHOLE_ROLLS))]):
        for each in larger:
            chances[each] += chances[hand] / len(FACES)
    return {dice: chance for dice, chance in zip(WHOLE_ROLLS, chances, strict=False) if chance}


@cache
def keeps_from(dice: Dice) -> list[Dice]:
    """The different ways to keep some of the dice and roll at least one, the most kept first."""
    kept = (keep for size in range(DICE) for keep in combinations(sorted(dice), size))
    return sorted(set(kept), key=NUMBER.__getitem__)


def given_away(moves: dict[Choice, float], choice: Choice) -> float:
    """How much less a choice is worth than the best of the moves."""
    gap = max(moves.values()) - moves[choice]
    return gap if gap > TIE else 0.0


@lru_cache(maxsize=256)  # Room for the turns of a whole game, which the review goes over again.
def _worth_of_keeping(card: Card, rolls_left: int, outlook: Outlook) -> Sequence[float]:
    """For each of HANDS, the worth of keeping it and rolling the other dice."""
    if rolls_left == 1:
        worth = _worth_of_scoring(card, outlook)
    else:
        worth = _best_parts(_worth_of_keeping(card, rolls_left - 1, outlook))[: len(WHOLE_ROLLS)]
    # Rolling several dice is rolling one, and then the rest.
    for larger in ONE_MORE:
        worth.append(sum([worth[hand] for hand in larger]) / len(FACES))
    return array("d", worth)


def _worth_of_scoring(card: Card, outlook: Outlook) -> list[float]:
    """For each whole roll, the worth of its best box."""
    after = _worth_after(card, outlook)
    return [
        card.bonus_for(dice) + max([after(*offer) for offer in card.offers(dice).items()])
        for dice in WHOLE_ROLLS
    ]


def _worth_after(card: Card, outlook: Outlook) -> Callable[[Box, int], float]:
    """The card's worth with so many points in a box."""
    return cache(lambda box, points: outlook(card.filled(box, points)))


def _best_parts(worth: Sequence[float]) -> list[float]:
    """For each of HANDS, the most that any part of it is worth."""
    best = list(worth)
    for hand in reversed(range(len(HANDS))):
        for smaller in ONE_FEWER[hand]:
            if best[smaller] > best[hand]:
                best[hand] = best[smaller]
    return best
