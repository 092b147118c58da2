"""Klondike's deals, and the lists of those that can be won. Its moves are every patience's."""

from pathlib import Path

from arcade.families.patience.position import Laws, Position, laid_out
from arcade.families.patience.rules import Move, Table, apply, outcome, summary
from arcade.kit.assets import asset
from arcade.kit.cards import DECK
from arcade.kit.chance import Chance
from arcade.play.rules import Rules

from .options import KlondikeOptions

_COLUMNS = 7


def shuffle(seed: int, draw: int) -> Position:
    """Any deal: columns of one to seven cards, each with its last face up, and the stock."""
    cards = iter(Chance(seed, "klondike").shuffled(DECK))
    columns = [[next(cards) for _ in range(column + 1)] for column in range(_COLUMNS)]
    laws = Laws(draw=draw, kings_only=True, cards_come_back=True)
    return laid_out(laws, columns, range(_COLUMNS), [*cards])


def list_file(draw: int) -> Path:
    return asset(f"klondike/draw-{draw}.txt")


def winnable_seeds(draw: int) -> list[int]:
    return [*map(int, list_file(draw).read_text().split())]


def deal(seed: int, draw: int, deals: str) -> Position:
    """What a game's seed deals."""
    if deals == "winnable":
        seed = Chance(seed, "winnable").choice(winnable_seeds(draw))
    return shuffle(seed, draw)


def start(options: KlondikeOptions, seed: int) -> Table:
    return Table(deal(seed, options.draw, options.deals))


RULES = Rules(Table, Move, start, apply, outcome, summary)
