"""A game of Yahtzee: whose turn it is, and what each move does."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused

from .players import Player, name_of
from .scorecard import BOXES, DICE, LOWER, Box, Card, Dice, Rules

ROLLS = 3
ROUNDS = len(BOXES)

Held: TypeAlias = frozenset[int]  # places in the row of dice, from 0
Move: TypeAlias = Literal["roll", "undo"] | Held | Box


class Throw(NamedTuple):
    """Dice as they lie after a roll, and which of them the player sets aside."""

    dice: Dice
    held: Held = frozenset()

    @property
    def kept(self) -> Dice:
        return tuple(sorted(self.dice[place] for place in self.held))

    def places_of(self, faces: Dice) -> Held:
        """What to hold to keep these faces, moving as few dice as can be."""
        free = sorted(range(DICE), key=lambda place: place not in self.held)
        for face in faces:
            free.remove(next(place for place in free if self.dice[place] == face))
        return frozenset(range(DICE)).difference(free)


class Turn(NamedTuple):
    """A turn that has been scored."""

    throws: tuple[Throw, ...]
    box: Box

    @property
    def dice(self) -> Dice:
        return self.throws[-1].dice


@dataclass(frozen=True)
class Yahtzee:
    """The cards, the review and undo all follow from the record of turns."""

    seed: int
    rules: Rules = Rules.OFFICIAL
    players: tuple[Player, ...] = (Player.YOU,)
    turns: tuple[Turn, ...] = ()  # of all players, in the order of play
    throws: tuple[Throw, ...] = ()  # of the turn under way

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return len(self.turns) % len(self.players)

    @property
    def last_seat(self) -> int:
        """Who scored last."""
        return (self.seat - 1) % len(self.players)

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def round(self) -> int:
        """From 1 to 13."""
        return min(len(self.turns) // len(self.players) + 1, ROUNDS)

    @property
    def rolls_left(self) -> int:
        return ROLLS - len(self.throws)

    @property
    def is_over(self) -> bool:
        return len(self.turns) == ROUNDS * len(self.players)

    @property
    def can_undo(self) -> bool:
        just_scored = bool(self.turns) and not self.throws and not self.is_over
        return just_scored and self.players[self.last_seat] is Player.YOU

    @cached_property
    def histories(self) -> list[list[Card]]:
        """For each seat, its card when empty and after each of its turns."""
        histories = [[Card(self.rules)] for _ in self.seats]
        for seat, cards in enumerate(histories):
            for turn in self.turns_of(seat):
                cards.append(cards[-1].scored(turn.box, turn.dice))
        return histories

    @property
    def cards(self) -> list[Card]:
        return [history[-1] for history in self.histories]

    @property
    def card(self) -> Card:
        return self.histories[self.seat][-1]

    @property
    def offers(self) -> dict[Box, int]:
        """Where the dice may go now, and for how many points."""
        return self.card.offers(self.throws[-1].dice) if self.throws else {}

    def turns_of(self, seat: int) -> tuple[Turn, ...]:
        return self.turns[seat :: len(self.players)]

    def name(self, seat: int) -> str:
        return name_of(self.players, seat)


def apply(game: Yahtzee, move: Move) -> Yahtzee:
    if game.is_over:
        raise Refused("The game is over.")
    if isinstance(move, Box):
        return _score(game, move)
    if isinstance(move, frozenset):
        return _hold(game, move)
    return _roll(game) if move == "roll" else _undo(game)


def _roll(game: Yahtzee) -> Yahtzee:
    if not game.rolls_left:
        raise Refused("No rolls are left. Score the dice in a box.")
    old = game.throws[-1] if game.throws else Throw(())
    if len(old.held) == DICE:
        raise Refused("All five dice are kept. Free one to roll it, or score them.")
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
