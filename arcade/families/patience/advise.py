"""What `arcade advise` prints for a deal."""

import argparse
import math
from collections.abc import Iterator, Sequence
from itertools import zip_longest

from arcade.kit.errors import BadInput
from arcade.kit.text import Report, shorten

from .oracle import every_play
from .position import CELLS, HOMES, STOCK, Position
from .rules import Draw, Play
from .search import Budget, Solver, search

_MOST_SECONDS = 3600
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
    solution = [*map(_as_data, every_play(position, answer.hops))]
    lines = [
        *_picture(columns),
        *(["", f"stock: {' '.join(stock)}"] if stock else []),
        "",
        _VERDICTS[answer.verdict],
        *(f"{number:>4}  {_in_words(move)}" for number, move in enumerate(solution, 1)),
    ]
    deal = {"columns": columns, "stock": list(stock)} if stock else {"columns": columns}
    return Report("\n".join(lines), {**deal, "verdict": answer.verdict, "solution": solution})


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


def _in_words(move: dict[str, object]) -> str:
    return "draw" if "draw" in move else f"{move['card']} to {move['to']}"
