"""What each move of Yahtzee does."""

from dataclasses import replace

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.play.rules import Rules

from . import real_dice
from .options import YahtzeeOptions, kinds_of, names_of
from .outcome import outcome, summary
from .scorecard import DICE, LOWER, Box, Scoring
from .state import (
    Accept,
    Erase,
    Held,
    Hold,
    Move,
    Roll,
    Score,
    Throw,
    Turn,
    TypeFace,
    Undo,
    Yahtzee,
)


def start(options: YahtzeeOptions, seed: int) -> Yahtzee:
    players, names, is_real = (
        kinds_of(options.players),
        names_of(options.players),
        options.dice == "real",
    )
    return Yahtzee(seed, Scoring(options.rules), players, names=names, real_dice=is_real)


def apply(game: Yahtzee, move: Move) -> Yahtzee:
    if game.is_over:
        raise Refused("The game is over.")
    if game.is_typing and isinstance(move, Roll | Hold | Score):
        raise Refused(real_dice.what_is_missing(game))
    match move:
        case Roll():
            return _roll(game)
        case Hold(places):
            return _hold(game, places)
        case Score(box):
            return _score(game, box)
        case Undo():
            return real_dice.undo(game) if game.real_dice else _undo(game)
        case TypeFace(face):
            return real_dice.type_face(game, face)
        case Erase():
            return real_dice.erase(game)
        case Accept():
            return real_dice.accept(game)


def _roll(game: Yahtzee) -> Yahtzee:
    if not game.rolls_left:
        raise Refused("No rolls are left. Score the dice in a box.")
    old = game.throws[-1] if game.throws else Throw(())
    if len(old.held) == DICE:
        raise Refused("All five dice are kept. Free one to roll it, or score them.")
    if game.rolls_own_dice(game.seat):
        return replace(game, typed=())
    # All five are drawn, kept or not, so that no choice changes what a place will show.
    # Each seat has a stream of its own, or later players would know their dice in advance.
    chance = Chance(game.seed, "roll", game.seat, game.round, len(game.throws))
    fresh = [chance.between(1, 6) for _ in range(DICE)]
    dice = tuple(old.dice[place] if place in old.held else fresh[place] for place in range(DICE))
    return replace(game, throws=(*game.throws, Throw(dice, old.held)))


def _hold(game: Yahtzee, held: Held) -> Yahtzee:
    if not game.throws:
        raise Refused("Roll first: there are no dice to keep yet.")
    if not game.rolls_left:
        raise Refused("No rolls are left, so all five dice count. Score them in a box.")
    return replace(game, throws=(*game.throws[:-1], game.throws[-1]._replace(held=held)))


def _score(game: Yahtzee, box: Box) -> Yahtzee:
    if not game.throws:
        raise Refused("Roll first: there are no dice to score yet.")
    if box not in game.card.open_boxes:
        raise Refused(f"{box.label} already holds {game.card.scores[box]}. Choose an open box.")
    if box not in game.offers:
        raise Refused(f"These dice are a joker: they must go in {joker_place(game)}.")
    return replace(game, turns=(*game.turns, Turn(game.throws, box)), throws=())


def _undo(game: Yahtzee) -> Yahtzee:
    if not game.can_undo:
        raise Refused("Nothing to undo: you can take a score back only until the next roll.")
    return replace(game, turns=game.turns[:-1], throws=game.turns[-1].throws)


def joker_place(game: Yahtzee) -> str:
    """Where the joker on the table has to go, in words."""
    first, *others = game.offers
    if not others:
        return first.label
    return "an open lower box" if first in LOWER else "an upper box, for 0"


RULES = Rules(Yahtzee, Move, start, apply, outcome, summary)
