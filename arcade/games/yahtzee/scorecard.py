"""The thirteen boxes, what dice score in them, and a card that adds them up."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum, StrEnum
from functools import cache, cached_property
from typing import TypeAlias

Dice: TypeAlias = tuple[int, ...]

DICE = 5
FACES = range(1, 7)
UPPER_GOAL, UPPER_BONUS, YAHTZEE_BONUS = 63, 35, 100
PAR_DICE = 3  # of each face, which makes exactly the upper goal


class Scoring(StrEnum):
    OFFICIAL = "official"
    SIMPLE = "simple"  # no Yahtzee bonus and no joker


class Box(IntEnum):
    ONES = 0
    TWOS = 1
    THREES = 2
    FOURS = 3
    FIVES = 4
    SIXES = 5
    THREE_OF_A_KIND = 6
    FOUR_OF_A_KIND = 7
    FULL_HOUSE = 8
    SMALL_STRAIGHT = 9
    LARGE_STRAIGHT = 10
    YAHTZEE = 11
    CHANCE = 12

    @property
    def label(self) -> str:
        """'Full house'."""
        return self.name.replace("_", " ").capitalize()

    @property
    def short_label(self) -> str:
        """'3 of a kind', in at most 11 cells."""
        return _SHORT_LABELS.get(self, self.label)

    @property
    def slug(self) -> str:
        """'full-house'."""
        return self.name.replace("_", "-").lower()

    @property
    def letter(self) -> str:
        return chr(ord("A") + self)


_SHORT_LABELS = {
    Box.THREE_OF_A_KIND: "3 of a kind",
    Box.FOUR_OF_A_KIND: "4 of a kind",
    Box.SMALL_STRAIGHT: "Sm straight",
    Box.LARGE_STRAIGHT: "Lg straight",
}

BOXES = tuple(Box)
UPPER, LOWER = BOXES[: len(FACES)], BOXES[len(FACES) :]
FACE_OF = dict(zip(UPPER, FACES, strict=True))


def digits(dice: Dice) -> str:
    """The faces in rising order: '11666'."""
    return "".join(map(str, sorted(dice)))


def most_alike(dice: Dice) -> int:
    return max(map(dice.count, dice))


def is_yahtzee(dice: Dice) -> bool:
    return dice.count(dice[0]) == DICE


def is_full_house(dice: Dice) -> bool:
    """Three of one face and two of another."""
    return most_alike(dice) == 3 and len(dice) == DICE and len(set(dice)) == 2


def is_run(dice: Dice, length: int) -> bool:
    """Whether the dice hold `length` faces in a row; repeats do not matter."""
    return any(set(range(low, low + length)) <= set(dice) for low in range(1, 8 - length))


_NEEDS: dict[Box, Callable[[Dice], bool]] = {
    Box.THREE_OF_A_KIND: lambda dice: most_alike(dice) >= 3,
    Box.FOUR_OF_A_KIND: lambda dice: most_alike(dice) >= 4,
    Box.FULL_HOUSE: is_full_house,
    Box.SMALL_STRAIGHT: lambda dice: is_run(dice, 4),
    Box.LARGE_STRAIGHT: lambda dice: is_run(dice, 5),
    Box.YAHTZEE: is_yahtzee,
    Box.CHANCE: lambda dice: True,
}
_FIXED_VALUES = {
    Box.FULL_HOUSE: 25,
    Box.SMALL_STRAIGHT: 30,
    Box.LARGE_STRAIGHT: 40,
    Box.YAHTZEE: 50,
}


def fits(box: Box, dice: Dice) -> bool:
    """Whether the dice meet the need of a lower box."""
    return _NEEDS[box](dice)


def full_value(box: Box, dice: Dice) -> int:
    """What a lower box pays when its need is met."""
    return _FIXED_VALUES.get(box) or sum(dice)


@cache
def plain_scores(dice: Dice) -> tuple[int, ...]:
    """What the dice score in each box, without a joker."""
    upper = (face * dice.count(face) for face in FACES)
    lower = (full_value(box, dice) if fits(box, dice) else 0 for box in LOWER)
    return (*upper, *lower)


@dataclass(frozen=True)
class Card:
    rules: Scoring
    scores: tuple[int | None, ...] = (None,) * len(BOXES)  # None while a box is open
    yahtzee_bonus: int = 0

    @cached_property
    def open_boxes(self) -> tuple[Box, ...]:
        return tuple(box for box in BOXES if self.scores[box] is None)

    @property
    def subtotal(self) -> int:
        return sum(filter(None, self.scores[: len(UPPER)]))

    @property
    def upper_bonus(self) -> int:
        return UPPER_BONUS if self.subtotal >= UPPER_GOAL else 0

    @property
    def upper_total(self) -> int:
        return self.subtotal + self.upper_bonus

    @property
    def lower_total(self) -> int:
        return sum(filter(None, self.scores[len(UPPER) :])) + self.yahtzee_bonus

    @property
    def total(self) -> int:
        return self.upper_total + self.lower_total

    @property
    def open_faces(self) -> int:
        """What one die in each open upper box would add to the sub-total."""
        return sum(face for box, face in FACE_OF.items() if self.scores[box] is None)

    @property
    def can_reach_goal(self) -> bool:
        return self.subtotal + DICE * self.open_faces >= UPPER_GOAL

    @property
    def earns_bonuses(self) -> bool:
        """Whether five alike now earn the Yahtzee bonus."""
        return self.rules is Scoring.OFFICIAL and bool(self.scores[Box.YAHTZEE])

    def is_joker(self, dice: Dice) -> bool:
        is_filled = self.scores[Box.YAHTZEE] is not None
        return is_yahtzee(dice) and is_filled and self.rules is Scoring.OFFICIAL

    def bonus_for(self, dice: Dice) -> int:
        return YAHTZEE_BONUS if is_yahtzee(dice) and self.earns_bonuses else 0

    def offers(self, dice: Dice) -> dict[Box, int]:
        """The boxes that may take these dice, each with its points."""
        points = plain_scores(dice)
        if self.is_joker(dice):
            if (matching := UPPER[dice[0] - 1]) in self.open_boxes:
                return {matching: points[matching]}
            if lower := [box for box in self.open_boxes if box in LOWER]:
                return {box: full_value(box, dice) for box in lower}
        return {box: points[box] for box in self.open_boxes}

    def filled(self, box: Box, points: int, bonus: int = 0) -> "Card":
        scores = (*self.scores[:box], points, *self.scores[box + 1 :])
        return Card(self.rules, scores, self.yahtzee_bonus + bonus)

    def scored(self, box: Box, dice: Dice) -> "Card":
        """The card with the dice in a box that it offers them."""
        return self.filled(box, self.offers(dice)[box], self.bonus_for(dice))
