"""The numbered deals that every FreeCell program shares. Its moves are every patience's."""

from arcade.families.patience.position import COLUMNS, Laws, Position, laid_out
from arcade.families.patience.rules import Move, Table, apply, outcome, summary
from arcade.kit.cards import RANKS, SUITS
from arcade.kit.chance import Chance
from arcade.play.rules import Rules

from .options import FreeCellOptions

LAWS = Laws(cells=4, runs_need_room=True)
_FIRST_MILLION = 1_000_000
IMPOSSIBLE = frozenset({11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948})


def deal(number: int) -> Position:
    deck, dealt, state = [rank + suit for rank in RANKS for suit in SUITS], [], number
    while deck:
        state = (214013 * state + 2531011) % 2**31
        pick = (state >> 16) % len(deck)
        deck[pick], deck[-1] = deck[-1], deck[pick]
        dealt.append(deck.pop())
    return laid_out(LAWS, [dealt[column :: len(COLUMNS)] for column in COLUMNS], [0] * len(COLUMNS))


def number_for(seed: int) -> int:
    """One of the first million deals that can be won."""
    chance = Chance(seed, "deal")
    while (number := chance.between(1, _FIRST_MILLION)) in IMPOSSIBLE:
        pass
    return number


def start(options: FreeCellOptions, seed: int) -> Table:
    number = options.deal or number_for(seed)
    return Table(deal(number), number=number)


RULES = Rules(Table, Move, start, apply, outcome, summary)
