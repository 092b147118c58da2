"""How a game of Yahtzee stands: each player's score, and who has won."""

from arcade.kit.text import plural
from arcade.play.rules import Outcome, Seat

from .options import Player
from .scorecard import UPPER_BONUS, YAHTZEE_BONUS, Box, Card
from .state import Yahtzee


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
