"""The line under the table: what has just happened, and what to do next."""

from arcade.kit.text import plural

from .computer import intention
from .players import Player
from .rules import Yahtzee, joker_place
from .scorecard import Box, is_yahtzee


def prompt_for(game: Yahtzee, cursor: Box | None) -> str:
    if game.is_over:
        return f"{_last_score(game)} The game is over."
    if not game.throws:
        return " ".join(filter(None, [_last_score(game), _next_turn(game)]))
    if game.player is not Player.YOU:
        return _intention(game)
    dice = game.throws[-1].dice
    if game.card.is_joker(dice):
        bonus = f", and {points} extra points" if (points := game.card.bonus_for(dice)) else ""
        return f"Five alike: a joker{bonus}! It goes in {joker_place(game)}."
    if is_yahtzee(dice) and Box.YAHTZEE in game.offers:
        return f"Yahtzee! {Box.YAHTZEE.letter} scores {game.offers[Box.YAHTZEE]}."
    assert cursor is not None
    enter = f"Enter scores {game.offers[cursor]} in {cursor.label}."
    if game.rolls_left:
        return f"Keep dice and roll again, or pick a box. {enter}"
    return f"No rolls left: pick a box by letter or arrows. {enter}"


def _last_score(game: Yahtzee) -> str:
    if not game.turns:
        return ""
    before, after = game.histories[game.last_seat][-2:]
    box = game.turns[-1].box
    who = f"{game.name(game.last_seat)}: " if len(game.players) > 1 else ""
    bonus = after.total - before.total - (after.scores[box] or 0)
    extra = f", and a bonus of {bonus}!" if bonus else "."
    return f"{who}{after.scores[box]} in {box.label}{extra}"


def _next_turn(game: Yahtzee) -> str:
    name = game.name(game.seat)
    if game.player is not Player.YOU:
        return f"{name} is next."
    if len(game.players) == 1:
        return "R rolls, U undoes." if game.can_undo else "R rolls the dice."
    return f"{'Your' if name == 'You' else f'{name}’s'} turn: R rolls."


def _intention(game: Yahtzee) -> str:
    name, choice = game.name(game.seat), intention(game)
    if isinstance(choice, Box):
        return f"{name} will take {plural(game.offers[choice], 'point')} in {choice.label}."
    if not choice:
        return f"{name} will roll all five again."
    return f"{name} will keep {' '.join(map(str, choice))} and roll again."
