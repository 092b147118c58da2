"""Ask for a rank that you hold, or go fish. Four of a rank make a book."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from arcade.kit.cards import DECK, RANK_NAMES, RANKS, Card, Cards
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused
from arcade.kit.text import plural
from arcade.play.rules import Outcome, Rules

from .options import GoFishOptions

Seat: TypeAlias = int
Rank: TypeAlias = str

YOU: Seat = 0
NAMES = ("You", "Cat", "Fox", "Owl")  # by seat
BOOK = 4  # cards


# What happens in the open. No event names a card that stayed hidden.


@dataclass(frozen=True)
class Asked:
    seat: Seat
    target: Seat
    rank: Rank
    given: int


@dataclass(frozen=True)
class Fished:
    seat: Seat
    shown: Rank | None  # the rank, when it is the one asked for


@dataclass(frozen=True)
class Refilled:
    """An empty hand took a card from the pond."""

    seat: Seat


@dataclass(frozen=True)
class Booked:
    seat: Seat
    rank: Rank


Event: TypeAlias = Asked | Fished | Refilled | Booked


def last_ask(log: Sequence[Event]) -> Sequence[Event]:
    """The latest ask and all that followed from it; empty before the first."""
    starts = (index for index in reversed(range(len(log))) if isinstance(log[index], Asked))
    return log[next(starts, len(log)) :]


def asks_met(log: Sequence[Event], seat: Seat) -> tuple[int, int]:
    """How many of a player's asks got cards, and how many there were."""
    given = [event.given for event in log if isinstance(event, Asked) and event.seat == seat]
    return sum(map(bool, given)), len(given)


# The game, and its moves.


@dataclass(frozen=True)
class Deal:
    """Deal the hands from the pond."""


@dataclass(frozen=True)
class Ask:
    """The player whose turn it is asks another for a rank."""

    target: Seat
    rank: Rank


Move: TypeAlias = Deal | Ask


class View(NamedTuple):
    """All that one player may know."""

    seat: Seat
    hand: Cards
    sizes: tuple[int, ...]  # of every hand
    pond: int
    log: tuple[Event, ...]


@dataclass(frozen=True)
class GoFish:
    seed: int
    level: str
    hands: tuple[Cards, ...]
    pond: Cards
    turn: Seat = YOU
    log: tuple[Event, ...] = ()

    @property
    def is_dealt(self) -> bool:
        return len(self.pond) < len(DECK)

    @property
    def is_over(self) -> bool:
        return not (self.pond or any(self.hands))

    @property
    def is_your_turn(self) -> bool:
        return self.turn == YOU and bool(self.hands[YOU])

    @property
    def seats(self) -> range:
        return range(len(self.hands))

    def books(self, seat: Seat) -> list[Rank]:
        return [e.rank for e in self.log if isinstance(e, Booked) and e.seat == seat]

    def view(self, seat: Seat) -> View:
        return View(seat, self.hands[seat], tuple(map(len, self.hands)), len(self.pond), self.log)


def start(options: GoFishOptions, seed: int) -> GoFish:
    return new_table(seed, options.opponents, options.level)


def new_table(seed: int, opponents: int, level: str) -> GoFish:
    return GoFish(seed, level, ((),) * (opponents + 1), tuple(Chance(seed).shuffled(DECK)))


def hand_size(players: int) -> int:
    return 5 if players == 4 else 7


def plural_name(rank: Rank) -> str:
    """'sevens'."""
    return RANK_NAMES[rank] + ("es" if rank == "6" else "s")


def ranks_in(hand: Cards) -> list[Rank]:
    return [rank for rank in RANKS if of_rank(hand, rank)]


def of_rank(hand: Cards, rank: Rank) -> Cards:
    return tuple(card for card in hand if card[0] == rank)


def legal_asks(view: View) -> list[Ask]:
    """Never empty for a player with cards: the rest of a rank is in the pond or in a hand, and
    while the pond lasts nobody's hand is empty."""
    targets = [seat for seat, size in enumerate(view.sizes) if size and seat != view.seat]
    return [Ask(target, rank) for rank in ranks_in(view.hand) for target in targets]


def last_catch(game: GoFish, seat: Seat) -> Card | None:
    """The card that the latest ask made a player draw, unless it went straight into a book."""
    own = [event for event in last_ask(game.log) if event.seat == seat]
    return game.hands[seat][-1] if own and isinstance(own[-1], Fished | Refilled) else None


def apply(game: GoFish, move: Move) -> GoFish:
    match move:
        case Deal():
            return _deal(game)
        case Ask(target):
            if move not in legal_asks(game.view(game.turn)):
                raise Refused("Ask a player who has cards for a rank that you hold.")
            game, again = _ask(game, move)
            game = _lay_books(game, game.turn)
            game = _refill(_refill(game, game.turn), target)
            return _pass_turn(game, game.turn if again else game.turn + 1)


def _winners(game: GoFish) -> list[Seat]:
    most = max(len(game.books(seat)) for seat in game.seats)
    return [seat for seat in game.seats if len(game.books(seat)) == most]


def headline(game: GoFish) -> str:
    if not game.is_over:
        return "Given up"
    *others, last = _winners(game)
    if not others:
        return "You win" if last == YOU else f"{NAMES[last]} wins"
    return f"{', '.join(NAMES[seat] for seat in others)} and {NAMES[last]} tie"


def outcome(game: GoFish) -> Outcome:
    books, (met, asks) = len(game.books(YOU)), asks_met(game.log, YOU)
    lucky = sum(isinstance(e, Fished) and e.seat == YOU and bool(e.shown) for e in game.log)
    facts = [
        ("Your books", str(books)),
        ("Asks that got cards", f"{met} of {asks}"),
        ("Lucky catches", str(lucky)),
        ("Opponents", f"{len(game.hands) - 1}, {game.level}"),
    ]
    won = game.is_over and _winners(game) == [YOU]
    tallies = {"games": 1, "wins": int(won), "asks": asks, "asks met": met, "lucky": lucky}
    return Outcome(books, headline(game), facts, tallies, always_kept=True, has_won=won)


def summary(game: GoFish) -> str:
    return f"{plural(len(game.books(YOU)), 'book')}, {len(game.pond)} in the pond"


def _deal(game: GoFish) -> GoFish:
    if game.is_dealt:
        raise Refused("The cards are dealt already.")
    players = len(game.hands)
    dealt = players * hand_size(players)
    hands = tuple(game.pond[seat:dealt:players] for seat in game.seats)
    game = replace(game, hands=hands, pond=game.pond[dealt:])
    for seat in game.seats:
        game = _lay_books(game, seat)
    return game


def _ask(game: GoFish, ask: Ask) -> tuple[GoFish, bool]:
    """The game after the answer, and whether the asker got the rank, from a hand or the pond."""
    seat, given = game.turn, of_rank(game.hands[ask.target], ask.rank)
    game = _logged(game, Asked(seat, ask.target, ask.rank, len(given)))
    if given:
        return _given(_taken(game, ask.target, ask.rank), seat, given), True
    if not game.pond:
        return game, False
    lucky = game.pond[0][0] == ask.rank
    return _logged(_drawn(game, seat), Fished(seat, ask.rank if lucky else None)), lucky


def _lay_books(game: GoFish, seat: Seat) -> GoFish:
    for rank in RANKS:
        if len(of_rank(game.hands[seat], rank)) == BOOK:
            game = _logged(_taken(game, seat, rank), Booked(seat, rank))
    return game


def _refill(game: GoFish, seat: Seat) -> GoFish:
    if game.hands[seat] or not game.pond:
        return game
    return _logged(_drawn(game, seat), Refilled(seat))


def _pass_turn(game: GoFish, first: Seat) -> GoFish:
    """To the first player from this seat on who has cards."""
    order = ((first + step) % len(game.hands) for step in game.seats)
    return replace(game, turn=next((seat for seat in order if game.hands[seat]), YOU))


def _drawn(game: GoFish, seat: Seat) -> GoFish:
    return _given(replace(game, pond=game.pond[1:]), seat, game.pond[:1])


def _given(game: GoFish, seat: Seat, cards: Cards) -> GoFish:
    return _with_hand(game, seat, game.hands[seat] + cards)


def _taken(game: GoFish, seat: Seat, rank: Rank) -> GoFish:
    return _with_hand(game, seat, tuple(card for card in game.hands[seat] if card[0] != rank))


def _with_hand(game: GoFish, seat: Seat, hand: Cards) -> GoFish:
    return replace(game, hands=(*game.hands[:seat], hand, *game.hands[seat + 1 :]))


def _logged(game: GoFish, event: Event) -> GoFish:
    return replace(game, log=(*game.log, event))


def _from_version_1(game: dict[str, Any]) -> dict[str, Any]:
    """Version 1 stored events without tags. Their fields tell them apart."""
    tags = {"target": "Asked", "shown": "Fished", "rank": "Booked"}
    log = [{next((tags[key] for key in tags if key in e), "Refilled"): e} for e in game["log"]]
    return {**game, "log": log}


RULES = Rules(GoFish, Move, start, apply, outcome, summary, migrations=[_from_version_1])
