"""One turn, solved exactly: what every move is worth, given what each card after it is worth."""

from array import array
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

from .hands import HANDS, NUMBER, ONE_FEWER, ONE_MORE, WHOLE_ROLLS, keeps_from
from .scorecard import FACES, Box, Card, Dice
from .table import expected_total

Choice: TypeAlias = Box | Dice  # a box to score, or the faces to keep, in rising order
Outlook: TypeAlias = Callable[[Card], float]  # what a card is worth between turns

# Moves that differ by less are equally good: the rest is the table's rounding.
TIE = 1e-4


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

    @cache
    def after(box: Box, points: int) -> float:
        return outlook(card.filled(box, points))

    return [
        card.bonus_for(dice) + max([after(*offer) for offer in card.offers(dice).items()])
        for dice in WHOLE_ROLLS
    ]


def _best_parts(worth: Sequence[float]) -> list[float]:
    """For each of HANDS, the most that any part of it is worth."""
    best = list(worth)
    for hand in reversed(range(len(HANDS))):
        for smaller in ONE_FEWER[hand]:
            if best[smaller] > best[hand]:
                best[hand] = best[smaller]
    return best
