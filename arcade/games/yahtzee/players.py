"""Who can sit at the table, and what they are called."""

from collections.abc import Sequence
from enum import StrEnum

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten

MOST_PLAYERS = 4


class Player(StrEnum):
    YOU = "you"
    EASY = "easy"
    GOOD = "good"
    PERFECT = "perfect"


def parse_players(text: str) -> tuple[Player, ...]:
    words = text.lower().replace(",", " ").split()
    if not 1 <= len(words) <= MOST_PLAYERS:
        raise BadInput(f"Yahtzee seats 1 to {MOST_PLAYERS} players. List them as in you,perfect.")
    for word in words:
        if word not in list(Player):
            raise BadInput(f'a player cannot be "{shorten(word, 16)}". Choose {", ".join(Player)}.')
    return tuple(map(Player, words))


def name_of(players: Sequence[Player], seat: int) -> str:
    """'You' or 'Perfect'; with the seat's number where there are two of a kind."""
    player = players[seat]
    if players.count(player) == 1:
        return player.title()
    return f"{'Player' if player is Player.YOU else player.title()} {seat + 1}"
