"""The moves of a game with real dice: typing a roll, and mending it."""

from dataclasses import replace

from arcade.kit.errors import Refused
from arcade.kit.text import plural

from .options import Player
from .scorecard import DICE
from .state import Throw, Yahtzee


def what_is_missing(game: Yahtzee) -> str:
    """Before the roll that is being typed counts."""
    if not game.faces_to_type:
        return "Enter accepts these dice, and a box's letter scores them. Backspace mends."
    if game.typed:
        return f"Type {plural(game.faces_to_type, 'more face')}. Backspace mends."
    dice = plural(game.faces_to_type, "die", "dice")
    return f"Roll {dice}, and type what you get.{' Backspace goes back.' * bool(game.throws)}"


def type_face(game: Yahtzee, face: int) -> Yahtzee:
    if not game.is_typing:
        raise Refused("The dice are typed. R starts another roll, and Backspace mends this one.")
    if not game.faces_to_type:
        rolled = plural(len(game.places_to_roll), "die was", "dice were")
        raise Refused(f"Only {rolled} rolled. Enter accepts, and Backspace mends.")
    return replace(game, typed=(*(game.typed or ()), face))


def accept(game: Yahtzee) -> Yahtzee:
    if not game.typed or game.faces_to_type:
        raise Refused(what_is_missing(game))
    old = game.throws[-1] if game.throws else Throw(())
    faces = dict(enumerate(old.dice)) | dict(zip(game.places_to_roll, game.typed, strict=True))
    throw = Throw(tuple(faces[place] for place in range(DICE)), old.held)
    return replace(game, throws=(*game.throws, throw), typed=None)


def erase(game: Yahtzee) -> Yahtzee:
    """It goes back face by face through the whole turn, accepted rolls too."""
    if game.typed is not None:
        return replace(game, typed=game.typed[:-1] if game.typed else None)
    if not (game.throws and game.rolls_own_dice(game.seat)):
        raise Refused("Nothing is typed in this turn. U takes the last score back.")
    before = replace(game, throws=game.throws[:-1])
    faces = tuple(game.throws[-1].dice[place] for place in before.places_to_roll)
    return replace(before, typed=faces[:-1])


def undo(game: Yahtzee) -> Yahtzee:
    """Clear this turn's dice; if there are none, take back the last score that a person made."""
    if not game.can_undo:
        raise Refused("Nothing to undo: no dice have been typed yet.")
    if game.player is Player.YOU and (game.throws or game.typed):
        return replace(game, throws=(), typed=None)
    seats = len(game.players)
    last = max(n for n in range(len(game.turns)) if game.players[n % seats] is Player.YOU)
    return replace(game, turns=game.turns[:last], throws=game.turns[last].throws, typed=None)
