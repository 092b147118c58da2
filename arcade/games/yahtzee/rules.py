"""The rules of Yahtzee: a game as it stands, what each move does, and who has won."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules, Seat

from .options import Player, YahtzeeOptions, kinds_of, name_of, names_of
from .scorecard import BOXES, DICE, LOWER, UPPER_BONUS, YAHTZEE_BONUS, Box, Card, Dice, Scoring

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
        raise Refused(what_is_missing(game))
    match move:
        case Roll():
            return _roll(game)
        case Hold(places):
            return _hold(game, places)
        case Score(box):
            return _score(game, box)
        case Undo():
            return _undo_real_dice(game) if game.real_dice else _undo(game)
        case TypeFace(face):
            return _type_face(game, face)
        case Erase():
            return _erase(game)
        case Accept():
            return _accept(game)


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


# Real dice: typing a roll, and mending it.


def what_is_missing(game: Yahtzee) -> str:
    """Before the roll that is being typed counts."""
    if not game.faces_to_type:
        return "Enter accepts these dice, and a box's letter scores them. Backspace mends."
    if game.typed:
        return f"Type {plural(game.faces_to_type, 'more face')}. Backspace mends."
    dice = plural(game.faces_to_type, "die", "dice")
    return f"Roll {dice}, and type what you get.{' Backspace goes back.' * bool(game.throws)}"


def _type_face(game: Yahtzee, face: int) -> Yahtzee:
    if not game.is_typing:
        raise Refused("The dice are typed. R starts another roll, and Backspace mends this one.")
    if not game.faces_to_type:
        rolled = plural(len(game.places_to_roll), "die was", "dice were")
        raise Refused(f"Only {rolled} rolled. Enter accepts, and Backspace mends.")
    return replace(game, typed=(*(game.typed or ()), face))


def _accept(game: Yahtzee) -> Yahtzee:
    if not game.typed or game.faces_to_type:
        raise Refused(what_is_missing(game))
    old = game.throws[-1] if game.throws else Throw(())
    faces = dict(enumerate(old.dice)) | dict(zip(game.places_to_roll, game.typed, strict=True))
    throw = Throw(tuple(faces[place] for place in range(DICE)), old.held)
    return replace(game, throws=(*game.throws, throw), typed=None)


def _erase(game: Yahtzee) -> Yahtzee:
    """It goes back face by face through the whole turn, accepted rolls too."""
    if game.typed is not None:
        return replace(game, typed=game.typed[:-1] if game.typed else None)
    if not (game.throws and game.rolls_own_dice(game.seat)):
        raise Refused("Nothing is typed in this turn. U takes the last score back.")
    before = replace(game, throws=game.throws[:-1])
    faces = tuple(game.throws[-1].dice[place] for place in before.places_to_roll)
    return replace(before, typed=faces[:-1])


def _undo_real_dice(game: Yahtzee) -> Yahtzee:
    """Clear this turn's dice; if there are none, take back the last score that a person made."""
    if not game.can_undo:
        raise Refused("Nothing to undo: no dice have been typed yet.")
    if game.player is Player.YOU and (game.throws or game.typed):
        return replace(game, throws=(), typed=None)
    seats = len(game.players)
    last = max(n for n in range(len(game.turns)) if game.players[n % seats] is Player.YOU)
    return replace(game, turns=game.turns[:last], throws=game.turns[last].throws, typed=None)


# How the game stands.


def outcome(game: Yahtzee) -> Outcome:
    """Its own score and tallies are those of the first person at the table."""
    seats = [_seat(game, seat) for seat in game.seats]
    first, mark = seats[game.people_first[0]], "real dice" if game.real_dice else ""
    if not game.is_solo:
        mark = mark or "versus"
        return Outcome(first.score, _headline(game), (), first.tallies, mark=mark, seats=seats)
    card = game.card
    facts = [
        ("Upper section", str(card.subtotal)),
        ("Upper bonus", str(card.upper_bonus)),
        ("Lower section", str(card.lower_total - card.yahtzee_bonus)),
        *([("Yahtzee bonus", str(card.yahtzee_bonus))] if card.yahtzee_bonus else []),
    ]
    return Outcome(card.total, _headline(game), facts, first.tallies, mark=mark, seats=seats)


def _seat(game: Yahtzee, seat: int) -> Seat:
    card = game.cards[seat]
    return Seat(
        label=game.name(seat),
        score=card.total,
        tallies=_tallies(card) if game.is_over else {},
        is_person=game.players[seat] is Player.YOU,
        is_named=bool(game.names and game.names[seat]),
        has_won=winners(game) == [seat] if game.is_over and not game.is_solo else None,
    )


def winners(game: Yahtzee) -> list[int]:
    """The seats with the highest total."""
    best = max(card.total for card in game.cards)
    return [seat for seat in game.seats if game.cards[seat].total == best]


def _tallies(card: Card) -> dict[str, int]:
    return {
        "cards": 1,
        "upper bonuses": card.upper_bonus // UPPER_BONUS,
        "yahtzees": bool(card.scores[Box.YAHTZEE]) + card.yahtzee_bonus // YAHTZEE_BONUS,
    }


def _headline(game: Yahtzee) -> str:
    if not game.is_over:
        return f"Given up in turn {game.round}"
    if game.is_solo:
        return "The card is full"
    first, second, *_ = game.standings
    lead, name = game.cards[first].total - game.cards[second].total, game.name(first)
    return f"{name} {'win' if name == 'You' else 'wins'} by {lead}" if lead else "A tie"


def summary(game: Yahtzee) -> str:
    totals = "-".join(str(card.total) for card in game.cards)
    return f"turn {game.round}, {plural(game.card.total, 'point') if game.is_solo else totals}"


RULES = Rules(Yahtzee, Move, start, apply, outcome, summary)
