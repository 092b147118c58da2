"""Yahtzee's options: who sits at the table, and how dice are scored."""

from collections.abc import Sequence
from enum import StrEnum

from arcade.play.options import CoachOptions, choice
from arcade.play.players import Seats

from .scorecard import Scoring

MOST_PLAYERS = 4


class Player(StrEnum):
    YOU = "you"
    EASY = "easy"
    GOOD = "good"
    PERFECT = "perfect"


def kinds_of(seats: Sequence[str]) -> tuple[Player, ...]:
    """A seat with a name is a person's."""
    return tuple(Player(seat) if seat in list(Player) else Player.YOU for seat in seats)


def names_of(seats: Sequence[str]) -> tuple[str, ...]:
    """Each seat's name, or ''. Nothing if no seat has one."""
    names = tuple("" if seat in list(Player) else seat for seat in seats)
    return names if any(names) else ()


def name_of(players: Sequence[Player], seat: int, names: Sequence[str] = ()) -> str:
    """'Red', 'You' or 'Perfect'; with the seat's number where there are two of a kind."""
    if names and names[seat]:
        return names[seat]
    player = players[seat]
    unnamed = [each for place, each in enumerate(players) if not (names and names[place])]
    if unnamed.count(player) == 1:
        return player.title()
    return f"{'Player' if player is Player.YOU else player.title()} {seat + 1}"


def _line_up(seats: Sequence[str]) -> str:
    """'Red v Good', '3 players' or 'Perfect alone'."""
    names = [name_of(kinds_of(seats), seat, names_of(seats)) for seat in range(len(seats))]
    if len(seats) == 1:
        return f"{names[0]} alone"
    return f"{len(seats)} players" if set(seats) == {Player.YOU} else " v ".join(names)


class YahtzeeOptions(CoachOptions):
    players = Seats(
        "One to four, in order of play: a person's name, you, "
        "or the computer at easy, good or perfect.",
        [player.value for player in Player if player is not Player.YOU],
        MOST_PLAYERS,
        metavar="LIST",
        phrase=_line_up,
    )
    dice = choice(
        "With real dice you roll your own and type what they show. "
        "Such a game is kept, but does not rank.",
        "screen",
        "real",
        show={"screen": "on the screen", "real": "real"}.__getitem__,
    )
    rules = choice(
        "Simple rules have neither the 100-point Yahtzee bonus nor the joker.",
        *(scoring.value for scoring in Scoring),
    )

    @property
    def is_demo(self) -> bool:
        return Player.YOU not in kinds_of(self.players)
