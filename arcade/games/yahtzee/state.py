"""A game of Yahtzee as it stands, and the moves that there are."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple, TypeAlias

from .options import Player, name_of
from .scorecard import BOXES, DICE, Box, Card, Dice, Scoring

ROLLS = 3
ROUNDS = len(BOXES)

Held: TypeAlias = frozenset[int]  # places in the row of dice, from 0


@dataclass(frozen=True)
class Roll:
    """Roll the dice that are not held."""


@dataclass(frozen=True)
class Hold:
    """Set aside just these dice."""

    places: Held


@dataclass(frozen=True)
class Score:
    box: Box


@dataclass(frozen=True)
class Undo:
    """Take the last score back."""


@dataclass(frozen=True)
class TypeFace:
    """Say what one more of the real dice shows."""

    face: int


@dataclass(frozen=True)
class Erase:
    """Take back the last face typed."""


@dataclass(frozen=True)
class Accept:
    """The faces typed are the roll."""


Move: TypeAlias = Roll | Hold | Score | Undo | TypeFace | Erase | Accept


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
    rules: Scoring = Scoring.OFFICIAL
    players: tuple[Player, ...] = (Player.YOU,)
    turns: tuple[Turn, ...] = ()  # of all players, in the order of play
    throws: tuple[Throw, ...] = ()  # of the turn under way
    names: tuple[str, ...] = ()  # for each seat, if any has one; empty for a seat without
    real_dice: bool = False  # whether the people roll their own
    typed: Dice | None = None  # the faces so far, while such a roll is being typed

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
        if self.real_dice:
            played = self.players[: len(self.turns) + bool(self.throws or self.typed)]
            return Player.YOU in played and not self.is_over
        just_scored = bool(self.turns) and not self.throws and not self.is_over
        return just_scored and self.players[self.last_seat] is Player.YOU

    @property
    def is_typing(self) -> bool:
        """Whether the game waits to be told a roll of real dice."""
        is_due = self.typed is not None or not self.throws
        return is_due and self.rolls_own_dice(self.seat) and not self.is_over

    @property
    def places_to_roll(self) -> list[int]:
        held = self.throws[-1].held if self.throws else frozenset()
        return [place for place in range(DICE) if place not in held]

    @property
    def faces_to_type(self) -> int:
        return len(self.places_to_roll) - len(self.typed or ())

    def rolls_own_dice(self, seat: int) -> bool:
        return self.real_dice and self.players[seat] is Player.YOU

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
        return self.card.offers(self.throws[-1].dice) if self.throws and not self.is_typing else {}

    @property
    def is_solo(self) -> bool:
        return len(self.players) == 1

    @property
    def standings(self) -> list[int]:
        """The seats, from the highest total down."""
        return sorted(self.seats, key=lambda seat: -self.cards[seat].total)

    @property
    def people_first(self) -> list[int]:
        """The people's seats in the order of play, then the computers' from the best down."""
        people = [seat for seat in self.seats if self.players[seat] is Player.YOU]
        return people + [seat for seat in self.standings if seat not in people]

    def turns_of(self, seat: int) -> tuple[Turn, ...]:
        return self.turns[seat :: len(self.players)]

    def name(self, seat: int) -> str:
        return name_of(self.players, seat, self.names)
