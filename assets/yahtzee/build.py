"""Solve solitaire Yahtzee under both rule sets, and write the tables that the coach reads.

The points still to come depend only on which boxes are filled, on the upper sub-total up to 63,
and on whether five alike earn a bonus. Full cards have none to come. Every other state follows
from states with one more box filled, so the solver works backward, a batch of states at a time.
"""

import sys
from pathlib import Path
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from arcade.games.yahtzee import solver
from arcade.games.yahtzee.rules import ROLLS
from arcade.games.yahtzee.scorecard import (
    BOXES,
    FACES,
    UPPER,
    UPPER_BONUS,
    UPPER_GOAL,
    YAHTZEE_BONUS,
    Box,
    Card,
    Scoring,
    is_yahtzee,
    plain_scores,
)
from arcade.games.yahtzee.solver import HANDS, NUMBER, ONE_FEWER, ONE_MORE, WHOLE_ROLLS

Ints: TypeAlias = NDArray[np.int64]
Floats: TypeAlias = NDArray[np.float64]

BATCH = 2048  # states; enough to hide numpy's cost per call, few enough to stay in the cache
BARRED = -1
FIVE_ALIKE = [dice for dice in WHOLE_ROLLS if is_yahtzee(dice)]
PLAIN_SCORES = np.array([plain_scores(dice) for dice in WHOLE_ROLLS])


class States(NamedTuple):
    """Many states, a field to an array. It indexes the array of points to come."""

    filled: Ints  # a bit for each box
    subtotal: Ints
    earning: Ints  # 1 where five alike earn a bonus

    def only(self, which: Ints) -> "States":
        return States(*(field[which] for field in self))


def all_states(rules: Scoring) -> States:
    """Every state that a card can be in, in the order of the file."""
    lower, earning = np.array(list(solver.lower_states(rules))).T[:, :, None]
    upper, subtotal = np.array(list(solver.upper_states())).T
    return States(*(a.ravel() for a in np.broadcast_arrays(lower | upper, subtotal, earning)))


def five_alike_offers(rules: Scoring) -> Ints:
    """Points by box, face and set of filled boxes; the game's own rules decide on jokers."""
    offers = np.full((len(BOXES), len(FACES), 1 << len(BOXES)), BARRED)
    for filled in range(1 << len(BOXES)):
        card = Card(rules, tuple(0 if filled >> box & 1 else None for box in BOXES))
        for row, dice in enumerate(FIVE_ALIKE):
            for box, points in card.offers(dice).items():
                offers[box, row, filled] = points
    return offers


class Solver:
    """Arrays of worth have a row for each handful of dice and a column for each state."""

    def __init__(self, rules: Scoring) -> None:
        self.rules = rules
        self.offers = five_alike_offers(rules)
        self.to_come = np.zeros((1 << len(BOXES), UPPER_GOAL + 1, 2))

    def solve(self) -> Floats:
        states = all_states(self.rules)
        boxes_filled = np.bitwise_count(states.filled)
        for count in reversed(range(len(BOXES))):
            layer = np.flatnonzero(boxes_filled == count)
            for start in range(0, len(layer), BATCH):
                batch = states.only(layer[start : start + BATCH])
                self.to_come[batch] = self.worth_of_turn(batch)
        return self.to_come[states]

    def worth_of_turn(self, states: States) -> Floats:
        worth = np.empty((len(HANDS), len(states.filled)))
        worth[: len(WHOLE_ROLLS)] = self.worth_of_scoring(states)
        for _ in range(ROLLS - 1):
            average_over_rolls(worth)
            keep_the_best_part(worth)
        average_over_rolls(worth)
        before_any_roll: Floats = worth[NUMBER[()]]
        return before_any_roll

    def worth_of_scoring(self, states: States) -> Floats:
        """For each whole roll, the worth of its best box."""
        best = np.zeros((len(WHOLE_ROLLS), len(states.filled)))
        best_alike = np.zeros((len(FIVE_ALIKE), len(states.filled)))
        for box in BOXES:
            is_open = states.filled >> box & 1 == 0
            scores, score_of_roll = np.unique(PLAIN_SCORES[:, box], return_inverse=True)
            worth = is_open * self.worth_of_filling(states, box, scores[:, None])
            np.maximum(best, worth[score_of_roll], out=best)
            points = self.offers[box][:, states.filled]
            worth = (points != BARRED) * self.worth_of_filling(states, box, points.clip(0))
            np.maximum(best_alike, worth, out=best_alike)
        best[[NUMBER[dice] for dice in FIVE_ALIKE]] = best_alike + YAHTZEE_BONUS * states.earning
        return best

    def worth_of_filling(self, states: States, box: Box, points: Ints) -> Floats:
        """The points, any upper bonus that they bring, and all that comes after."""
        filled, subtotal, earning = states
        if box in UPPER:
            subtotal = np.minimum(subtotal + points, UPPER_GOAL)
            points = points + UPPER_BONUS * (states.subtotal < subtotal) * (subtotal == UPPER_GOAL)
        if box is Box.YAHTZEE and self.rules is Scoring.OFFICIAL:
            earning = np.sign(points)
        later: Floats = self.to_come[filled | 1 << box, subtotal, earning]
        return later + points


def average_over_rolls(worth: Floats) -> None:
    """From the worth of whole rolls, that of keeping each handful and rolling the other dice."""
    for hand, larger in enumerate(ONE_MORE, len(WHOLE_ROLLS)):
        worth[hand] = worth[larger].sum(axis=0) / len(FACES)


def keep_the_best_part(worth: Floats) -> None:
    """Raise each handful to the most that any part of it is worth."""
    for hand in reversed(range(len(HANDS))):
        for smaller in ONE_FEWER[hand]:
            np.maximum(worth[hand], worth[smaller], out=worth[hand])


def packed(points: Floats) -> bytes:
    units = np.rint(points * solver.UNITS_PER_POINT).astype("<u4")
    if units.max() >> 8 * solver.ENTRY_BYTES:
        raise OverflowError(f"{points.max()} points do not fit in {solver.ENTRY_BYTES} bytes")
    return units.view(np.uint8).reshape(-1, 4)[:, : solver.ENTRY_BYTES].tobytes()


def main(folder: Path) -> None:
    for rules in Scoring:
        points = Solver(rules).solve()
        path = folder / solver.path_of(rules).name
        path.write_bytes(packed(points))
        print(f"{path.name}: {len(points):,} states; a whole game is worth {points[0]:.4f}")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else Path(__file__).parent)
