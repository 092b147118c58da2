"""Ask for a rank that you hold, or go fish. Four of a rank make a book."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

from arcade.kit.cards import DECK, RANKS, Card, Cards
from arcade.kit.chance import Chance
from arcade.kit.errors import Refused

from .events import BOOK, YOU, Asked, Booked, Event, Fished, Rank, Refilled, Seat, last_ask


class Ask(NamedTuple):
    target: Seat
    rank: Rank


Move: TypeAlias = Literal["deal"] | Ask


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
    def seats(self) -> range:
        return range(len(self.hands))

    def books(self, seat: Seat) -> list[Rank]:
        return [e.rank for e in self.log if isinstance(e, Booked) and e.seat == seat]

    def view(self, seat: Seat) -> View:
        return View(seat, self.hands[seat], tuple(map(len, self.hands)), len(self.pond), self.log)


def start(seed: int, opponents: int, level: str) -> GoFish:
    return GoFish(seed, level, ((),) * (opponents + 1), tuple(Chance(seed).shuffled(DECK)))


def hand_size(players: int) -> int:
    return 5 if players == 4 else 7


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
    if not isinstance(move, Ask):
        return _deal(game)
    if move not in legal_asks(game.view(game.turn)):
        raise Refused("Ask a player who has cards for a rank that you hold.")
    game, again = _ask(game, move)
    game = _lay_books(game, game.turn)
    game = _refill(_refill(game, game.turn), move.target)
    return _pass_turn(game, game.turn if again else game.turn + 1)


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
