"""Why a move is best, in words. Each is read off the solver's own figures."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from arcade.play.review import price

from .scorecard import FACE_OF, Box, Card, Dice, fits, is_yahtzee
from .solver import Position, endings, given_away, ranked

_PAR_DICE = 3  # of each face, which makes exactly the upper goal
_NUMBERS = {3: "three or more", 4: "four or more", 5: "five"}
_PATTERNS = {
    Box.THREE_OF_A_KIND: "three of a kind",
    Box.FOUR_OF_A_KIND: "four of a kind",
    Box.FULL_HOUSE: "a full house",
    Box.SMALL_STRAIGHT: "a small straight",
    Box.LARGE_STRAIGHT: "a large straight",
    Box.YAHTZEE: "a Yahtzee",
}


class Goal(NamedTuple):
    """What a box asks for, beyond the dice that are kept."""

    box: Box
    keep: Dice

    @property
    def _wanted(self) -> int:
        """For an upper box, how many of its face."""
        return max(self.keep.count(FACE_OF[self.box]) + 1, _PAR_DICE)

    def is_met_by(self, dice: Dice) -> bool:
        if self.box in FACE_OF:
            return dice.count(FACE_OF[self.box]) >= self._wanted
        return fits(self.box, dice)

    @property
    def is_in_hand(self) -> bool:
        """Whether the kept dice meet it, whatever is rolled."""
        return self.box is Box.CHANCE or (len(self.keep) > 2 and self.is_met_by(self.keep))

    @property
    def words(self) -> str:
        if self.box in FACE_OF:
            return f"{_NUMBERS[self._wanted]} {FACE_OF[self.box]}s"
        return _PATTERNS[self.box]


def goals(position: Position, keep: Dice) -> dict[Goal, float]:
    """What a keep can lead to, each with the chance that a perfectly played turn ends with it.

    The goal that brings the most points, on average, comes first.
    """
    card, ends = position.card, endings(position, keep)
    points: dict[Goal, float] = defaultdict(float)
    for dice, (box, chance) in ends.items():
        goal = Goal(Box.YAHTZEE if is_yahtzee(dice) and _pays_five(card) else box, keep)
        if goal.is_met_by(dice) and not goal.is_in_hand:
            points[goal] += chance * (card.offers(dice)[box] + card.bonus_for(dice))
    return {
        goal: sum(end.chance for dice, end in ends.items() if goal.is_met_by(dice))
        for goal in sorted(points, key=lambda goal: -points[goal])
    }


def _pays_five(card: Card) -> bool:
    return Box.YAHTZEE in card.open_boxes or card.earns_bonuses


@lru_cache(maxsize=16)
def aim(position: Position, keep: Dice, most: int = 2) -> str:
    """'a large straight (55.6%)', or the likeliest box if there is only a total to raise."""
    if chances := [*goals(position, keep).items()][:most]:
        return " or ".join(f"{goal.words} ({percent(chance)})" for goal, chance in chances)
    boxes: dict[Box, float] = defaultdict(float)
    for box, chance in endings(position, keep).values():
        boxes[box] += chance
    box = max(boxes, key=boxes.__getitem__)
    return f"points in {box.label} ({percent(boxes[box])})"


def percent(chance: float) -> str:
    """Never rounded to nothing."""
    return f"{chance:.{1 if chance >= 0.001 else 2}%}".replace(".0%", "%")


def reason(position: Position) -> str:
    """Why the best move is best."""
    best = next(iter(ranked(position)))
    if isinstance(best, Box):
        return _why_score(position, best)
    doing = f"Keeping {' '.join(map(str, best))}" if best else "Rolling all five"
    return f"{doing} goes for {aim(position, best)}."


def _why_score(position: Position, box: Box) -> str:
    """It is set against the box that pays more now, or else against rolling on."""
    moves, offers = ranked(position), position.card.offers(position.dice)
    richest = max(offers, key=offers.__getitem__)
    keep = next((move for move in moves if not isinstance(move, Box)), None)
    if offers[richest] > offers[box]:
        gap = _gap(given_away(moves, richest))
        return f"{richest.label} pays {offers[richest]} now, but the game then ends {gap}."
    if keep is not None:
        gap = _gap(given_away(moves, keep))
        return f"Take the {offers[box]}: if you roll on, the game ends {gap}."
    if len(offers) == 1:
        return "No other box can take these dice."
    if tied := [other for other in offers if other != box and offers[other] == offers[box]]:
        other = max(tied, key=moves.__getitem__)
        gap = _gap(given_away(moves, other))
        return f"{other.label} also pays {offers[box]}, and the game then ends {gap}."
    return f"No other box pays as much as these {offers[box]}."


def _gap(points: float) -> str:
    return f"{price(points)} lower on average" if points else "no higher on average"
