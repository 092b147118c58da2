"""The rules of Yahtzee: a game as it stands, what each move does, and who has won."""

from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple, TypeAlias

from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules, Seat

from .options import Player, YahtzeeOptions, kinds_of, name_of, names_of
from .scorecard import BOXES, DICE, LOWER, UPPER_BONUS, YAHTZEE_BONUS, Box, Card, Dice, Scoring

ROLLS = 3
ROUNDS = len(BOXES)
STAND_IN = Player.GOOD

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


@dataclass(frozen=True)
class Leave:
    """A person leaves the table, and the others play on."""

    seat: int
    is_replaced: bool  # whether the computer takes over the card


Move: TypeAlias = Roll | Hold | Score | Undo | TypeFace | Erase | Accept | Leave


class Leaver(NamedTuple):
    seat: int
    is_replaced: bool
    after: int  # turns, of all players


@cache
def _order(seats: int, leavers: tuple[Leaver, ...]) -> list[tuple[int, int]]:
    """The round and the seat of every turn of a game."""
    order = [(round, seat) for round in range(1, ROUNDS + 1) for seat in range(seats)]
    for leaver in leavers:
        if not leaver.is_replaced:
            order[leaver.after :] = [
                turn for turn in order[leaver.after :] if turn[1] != leaver.seat
            ]
    return order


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
    leavers: tuple[Leaver, ...] = ()

    @property
    def order(self) -> list[tuple[int, int]]:
        return _order(len(self.players), self.leavers)

    @property
    def staying(self) -> list[int]:
        """The seats whose cards will be filled."""
        dropped = [leaver.seat for leaver in self.leavers if not leaver.is_replaced]
        return [seat for seat in self.seats if seat not in dropped]

    @property
    def people(self) -> list[int]:
        """The seats of those who are still at the table."""
        return [seat for seat in self.staying if self.players[seat] is Player.YOU]

    @property
    def seats(self) -> range:
        return range(len(self.players))

    @property
    def seat(self) -> int:
        """Whose turn it is."""
        return self.order[len(self.turns) % len(self.order)][1]

    @property
    def last_seat(self) -> int:
        """Who scored last."""
        return self.order[len(self.turns) - 1][1]

    @property
    def player(self) -> Player:
        return self.players[self.seat]

    @property
    def round(self) -> int:
        """From 1 to 13."""
        return ROUNDS if self.is_over else self.order[len(self.turns)][0]

    @property
    def rolls_left(self) -> int:
        return ROLLS - len(self.throws)

    @property
    def is_over(self) -> bool:
        return len(self.turns) == len(self.order)

    @property
    def turns_to_undo(self) -> list[int]:
        """The people's turns since anyone left, by their number."""
        numbers = range(self.leavers[-1].after if self.leavers else 0, len(self.turns))
        return [number for number in numbers if self.order[number][1] in self.people]

    @property
    def can_undo(self) -> bool:
        if self.is_over:
            return False
        if self.real_dice:
            has_typed = self.player is Player.YOU and (self.throws or self.typed)
            return bool(has_typed or self.turns_to_undo)
        return not self.throws and len(self.turns) - 1 in self.turns_to_undo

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
        """The seats, from the highest total down; a card that was left comes last."""
        return sorted(self.seats, key=lambda s: (s not in self.staying, -self.cards[s].total))

    @property
    def people_first(self) -> list[int]:
        """The people's seats in the order of play, then the computers' from the best down."""
        people = [seat for seat in self.seats if self.players[seat] is Player.YOU]
        return people + [seat for seat in self.standings if seat not in people]

    def turns_of(self, seat: int) -> tuple[Turn, ...]:
        turns = zip(self.turns, self.order, strict=False)
        return tuple(turn for turn, (_, whose) in turns if whose == seat)

    def as_left_by(self, leaver: Leaver) -> "Yahtzee":
        """The scored turns up to then, with that person still seated."""
        players = tuple(Player.YOU if n == leaver.seat else p for n, p in enumerate(self.players))
        leavers = tuple(other for other in self.leavers if other != leaver)
        turns = self.turns[: leaver.after]
        return replace(self, players=players, turns=turns, throws=(), leavers=leavers)

    def name(self, seat: int) -> str:
        """Nobody is called anything else because another has left."""
        gone = {leaver.seat: leaver for leaver in self.leavers}
        if seat in gone and gone[seat].is_replaced:
            return f"Stand-in {seat + 1}"
        first = [Player.YOU if n in gone else player for n, player in enumerate(self.players)]
        return name_of(first, seat, self.names)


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
        case Leave(seat, is_replaced):
            return _leave(game, seat, is_replaced)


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


def _leave(game: Yahtzee, seat: int, is_replaced: bool) -> Yahtzee:
    if seat not in game.people or len(game.people) == 1:
        raise Refused("Only a person can leave, and only while another plays on.")
    if seat == game.seat:
        game = replace(game, throws=game.throws if is_replaced else (), typed=None)
    players = tuple(
        STAND_IN if n == seat and is_replaced else p for n, p in enumerate(game.players)
    )
    leaver = Leaver(seat, is_replaced, len(game.turns))
    return replace(game, players=players, leavers=(*game.leavers, leaver))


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
    last = game.turns_to_undo[-1]
    return replace(game, turns=game.turns[:last], throws=game.turns[last].throws, typed=None)


# How the game stands.


def outcome(game: Yahtzee) -> Outcome:
    """Its own score and tallies are those of the first person at the table."""
    seats = [_seat(game, seat) for seat in game.seats]
    first, mark = seats[game.people_first[0]], "real dice" if game.real_dice else ""
    for leaver in game.leavers:
        if leaver.is_replaced:
            seats.append(seats[leaver.seat])
        seats[leaver.seat] = _as_left(game, leaver)
    if not game.is_solo:
        return Outcome(
            first.score,
            _headline(game),
            tallies=first.tallies,
            mark=mark or "versus",
            always_kept=bool(game.turns),
            seats=seats,
        )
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
        is_named=bool(game.names and game.names[seat]) and game.players[seat] is Player.YOU,
        has_won=winners(game) == [seat] if game.is_over and not game.is_solo else None,
    )


def _as_left(game: Yahtzee, leaver: Leaver) -> Seat:
    """A person's card as it stood when they left. For them the game is given up."""
    then = game.as_left_by(leaver)
    return _seat(then, leaver.seat)._replace(has_won=False, has_left=True)


def winners(game: Yahtzee) -> list[int]:
    """The seats with the highest total."""
    best = max(game.cards[seat].total for seat in game.staying)
    return [seat for seat in game.staying if game.cards[seat].total == best]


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
    wins = f"{name} {'win' if name == 'You' else 'wins'}"
    return wins if len(game.staying) == 1 else f"{wins} by {lead}" if lead else "A tie"


def summary(game: Yahtzee) -> str:
    totals = "-".join(str(card.total) for card in game.cards)
    return f"turn {game.round}, {plural(game.card.total, 'point') if game.is_solo else totals}"


RULES = Rules(Yahtzee, Move, start, apply, outcome, summary)
