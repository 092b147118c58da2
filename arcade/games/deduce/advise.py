"""`arcade advise deduce crate=01002`."""

import argparse
import re

from arcade.kit.errors import BadInput
from arcade.kit.text import Report, plural, shorten, wrap

from .clues import Clue
from .solver import Position, best_guesses

_EXAMPLE = "crate=01002"
_LEGEND = "2 is in place, 1 elsewhere, 0 absent"
_MOST_LISTED = 60


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "The answers that fit the clues, and the ten guesses that leave fewest."
    parser.epilog = f"example:\n  arcade advise deduce {_EXAMPLE}"
    parser.add_argument("clues", nargs="*", metavar="WORD=MARKS", help=f"a guess; {_LEGEND}")
    parser.add_argument("--hard", action="store_true", help="only guesses that fit every clue")


def report(args: argparse.Namespace) -> Report:
    position = Position(tuple(map(_parse_clue, args.clues)), args.hard)
    if not (left := sorted(position.left)):
        text = f"No answer fits these clues. Check the marks: {_LEGEND}."
        return Report(text, {"left": [], "moves": []}, exit_code=1)
    best = best_guesses(position)
    listed = f": {', '.join(left)}" if len(left) <= _MOST_LISTED else ". --json lists them"
    lines = [
        *wrap(f"{plural(len(left), 'answer fits', 'answers fit')}{listed}.", 78),
        "guess  expected left",
        *(f"{guess}{after:>15.2f}{'  may win' * may_win}" for guess, after, may_win in best),
    ]
    moves = [{"guess": each.guess, "expected_left": round(each.expected_left, 4)} for each in best]
    return Report("\n".join(lines), {"left": left, "moves": moves})


def _parse_clue(text: str) -> Clue:
    if not (parts := re.fullmatch("([a-z]{5})=([012]{5})", text.lower())):
        cure = f"Give five letters and five marks, as in {_EXAMPLE}: {_LEGEND}."
        raise BadInput(f'"{shorten(text, 30)}" is not a clue. {cure}')
    return Clue(*parts.groups())
