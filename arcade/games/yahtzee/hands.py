"""Every handful of up to five dice, order aside, and how the handfuls lead to one another."""

from itertools import combinations, combinations_with_replacement

from .scorecard import DICE, FACES, Dice

# Largest first: the 252 whole rolls, then the 210 handfuls that can be kept, down to none.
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


def keeps_from(dice: Dice) -> list[Dice]:
    """The different ways to keep some of the dice and roll at least one, the most kept first."""
    kept = (keep for size in range(DICE) for keep in combinations(sorted(dice), size))
    return sorted(set(kept), key=NUMBER.__getitem__)
