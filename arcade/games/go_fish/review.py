"""Who won, for the ending and the statistics."""

from arcade.engine.canvas import Line
from arcade.kit.cards import rank_label
from arcade.kit.text import plural
from arcade.play.run import Outcome

from .events import YOU, Asked, Fished, Seat
from .rules import GoFish
from .words import NAMES, does


def winners(game: GoFish) -> list[Seat]:
    most = max(len(game.books(seat)) for seat in game.seats)
    return [seat for seat in game.seats if len(game.books(seat)) == most]


def headline(game: GoFish) -> str:
    if not game.is_over:
        return "Given up"
    *others, last = winners(game)
    if not others:
        return does(last, "win")
    return f"{', '.join(NAMES[seat] for seat in others)} and {NAMES[last]} tie"


def outcome(game: GoFish) -> Outcome:
    books, (met, asks) = len(game.books(YOU)), _asks(game, YOU)
    lucky = sum(isinstance(e, Fished) and e.seat == YOU and bool(e.shown) for e in game.log)
    facts = [
        ("Your books", str(books)),
        ("Asks that got cards", f"{met} of {asks}"),
        ("Lucky catches", str(lucky)),
        ("Opponents", f"{len(game.hands) - 1}, {game.level}"),
    ]
    tallies = {
        "games": 1,
        "wins": int(game.is_over and winners(game) == [YOU]),
        "asks": asks,
        "asks met": met,
        "lucky": lucky,
    }
    return Outcome(books, headline(game), facts, tallies)


def review(game: GoFish) -> list[Line]:
    """The players in the order of their books."""
    lines: list[Line] = []
    for seat in sorted(game.seats, key=lambda seat: -len(game.books(seat))):
        books, (met, asks) = game.books(seat), _asks(game, seat)
        tiles = [(f"{rank_label(rank):^3}", "ink bold on face") for rank in books]
        gap = (" " if len(tiles) <= 10 else "", "text")
        lines += [
            [],
            [
                (f"{NAMES[seat]:<5}", "accent bold" if seat == YOU else "text bold"),
                (f"{plural(len(books), 'book'):<10}", "gold"),
                (f"{met} of {plural(asks, 'ask')} got cards", "muted"),
            ],
            [piece for tile in tiles for piece in (tile, gap)],
        ]
    return lines


def _asks(game: GoFish, seat: Seat) -> tuple[int, int]:
    """How many of a player's asks got cards, and how many there were."""
    given = [event.given for event in game.log if isinstance(event, Asked) and event.seat == seat]
    return sum(map(bool, given)), len(given)
