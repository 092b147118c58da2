"""The computer players. They share the solver, and differ in what they think a card is worth."""

from .options import Player
from .rules import Hold, Move, Roll, Score, Yahtzee
from .scorecard import PAR_DICE, UPPER_BONUS, UPPER_GOAL, Box, Card
from .solver import Choice, Outlook, Position, expected_total, ranked

_GOOD_ENOUGH = 12  # points for which the easy player stops rolling

# Roughly what each box brings in a well-played game, in the order of the card.
_PAR = dict(zip(Box, (2, 5, 8, 11, 14, 17, 20, 12, 21, 28, 30, 15, 22), strict=True))
_SURE_LEAD = 15  # points ahead of that pace at which the bonus is taken for granted


def _points_in_hand(card: Card) -> float:
    return card.total


def _rule_of_thumb(card: Card) -> float:
    """Par for each open box, and a share of the upper bonus that grows with the lead on par."""
    estimate = card.total + sum(_PAR[box] for box in card.open_boxes)
    if card.upper_bonus or not card.can_reach_goal:
        return estimate
    lead = card.subtotal + PAR_DICE * card.open_faces - UPPER_GOAL
    return estimate + UPPER_BONUS * min(max(0.5 + lead / (2 * _SURE_LEAD), 0), 1)


_OUTLOOKS: dict[Player, Outlook] = {
    Player.EASY: _points_in_hand,
    Player.GOOD: _rule_of_thumb,
    Player.PERFECT: expected_total,
}


def position_of(game: Yahtzee) -> Position:
    return Position(game.card, game.throws[-1].dice, game.rolls_left)


def weigh(game: Yahtzee) -> dict[Choice, float]:
    """The moves, best first, as the computer whose turn it is sees them."""
    position = position_of(game)
    if game.player is Player.EASY and max(game.offers.values()) >= _GOOD_ENOUGH:
        position = position._replace(rolls_left=0)
    return ranked(position, _OUTLOOKS[game.player])


def intention(game: Yahtzee) -> Choice:
    return next(iter(weigh(game)))


def next_move(game: Yahtzee) -> Move:
    """It moves one die at a time, as a person would, so that it can be followed."""
    if not game.throws:
        return Roll()
    if isinstance(choice := intention(game), Box):
        return Score(choice)
    throw = game.throws[-1]
    misplaced = throw.held ^ throw.places_of(choice)
    return Hold(throw.held ^ {min(misplaced)}) if misplaced else Roll()
