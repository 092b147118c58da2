"""What `arcade advise` prints for a deal."""

import argparse
import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from arcade.kit.errors import BadInput
from arcade.kit.text import Report, shorten

from .oracle import plan
from .position import CELLS, HOMES, STOCK, Position
from .rules import Draw, Play, play_of, turn_for
from .search import Budget, Hop, Solver, search

_MOST_SECONDS = 3600
_MOST_LISTED = 12  # cards on a line
_VERDICTS = {
    "winnable": "It can be won:",
    "impossible": "It cannot be won: every way was tried.",
    "unknown": "Unknown: the search reached its limit of time or memory.",
}


def add_seconds(parser: argparse.ArgumentParser) -> None:
    help = "how long to search (default: 10)"
    parser.add_argument("--seconds", default="10", metavar="S", help=help)


def report_on(solver: Solver, position: Position, seconds: str) -> Report:
    answer = search(solver(position), Budget(_seconds(seconds)))
    columns = [list(position.piles[column]) for column in position.columns]
    stock = position.piles[STOCK][::-1]
    turns = [*_turns(position, answer.hops)]
    lines = [
        *_picture(columns),
        *(["", f"stock: {' '.join(stock)}"] if stock else []),
        "",
        _VERDICTS[answer.verdict],
        *(f"{number:>4}  {_in_words(turn)}" for number, turn in enumerate(turns, 1)),
    ]
    deal = {"columns": columns, "stock": list(stock)} if stock else {"columns": columns}
    solution = [_as_data(play) for turn in turns for play in turn]
    return Report("\n".join(lines), {**deal, "verdict": answer.verdict, "solution": solution})


def _turns(position: Position, hops: Sequence[Hop]) -> Iterator[list[Play]]:
    """Each move of the player's, with those that the game then makes by itself."""
    plays = plan(position, hops, auto=True)
    while play := plays.get(position):
        turn = []
        for step in turn_for(position, play):
            turn.append(play_of(position, (step,)))
            position = position.after(step)
        yield turn


def _seconds(text: str) -> float:
    try:
        seconds = float(text)
    except ValueError:
        seconds = math.nan
    if not 0 < seconds <= _MOST_SECONDS:
        cure = f"Give a number above 0, up to {_MOST_SECONDS}."
        raise BadInput(f'seconds cannot be "{shorten(text, 30)}". {cure}')
    return seconds


def _picture(columns: Sequence[Sequence[str]]) -> Iterator[str]:
    yield "  ".join(f"{number:>2}" for number in range(1, len(columns) + 1))
    yield from ("  ".join(row).rstrip() for row in zip_longest(*columns, fillvalue="  "))


def _as_data(play: Play) -> dict[str, object]:
    if isinstance(play, Draw):
        return {"draw": True}
    to = "home" if play.to in HOMES else "cell" if play.to in CELLS else str(play.to + 1)
    return {"card": play.card, "to": to}


def _in_words(turn: Sequence[Play]) -> str:
    """'7h to 3  (then home unaided: ah 2h)'."""
    move, *following = map(_as_data, turn)
    words = "draw" if "draw" in move else f"{move['card']} to {move['to']}"
    cards = [str(each["card"]) for each in following if "card" in each]
    listed = " ".join(cards) if len(cards) <= _MOST_LISTED else f"{len(cards)} cards"
    return f"{words:<12}(then home unaided: {listed})" if cards else words
