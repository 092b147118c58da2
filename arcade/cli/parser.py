"""An argument parser whose every complaint is one line, and the flags that commands share."""

import argparse
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any, NoReturn

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten

if TYPE_CHECKING:
    from arcade.play.about import Report


class Parser(argparse.ArgumentParser):
    def __init__(self, *args: Any, **settings: Any) -> None:
        # An abbreviation in a script would break on the day a second flag began the same way.
        settings.setdefault("allow_abbrev", False)
        settings.setdefault("formatter_class", argparse.RawDescriptionHelpFormatter)
        super().__init__(*args, **settings)

    def parse_words(self, words: Sequence[str], args: argparse.Namespace) -> None:
        """Let flags stand among the arguments, and a flag's value be all dashes."""
        flags = {name for a in self._actions if a.nargs is None for name in a.option_strings}
        glued: list[str] = []
        for word in words:
            if glued and glued[-1] in flags and not word.strip("-") and "--" not in glued:
                glued[-1] += f"={word}"
            else:
                glued.append(word)
        # argparse cannot mix them when there are subcommands, and would lose a "--".
        in_order = self._subparsers or "--" in glued
        (self.parse_args if in_order else self.parse_intermixed_args)(glued, args)

    def _get_values(self, action: argparse.Action, words: list[str]) -> Any:
        if action.option_strings and words == ["--"]:  # Before 3.13, --flag=-- yields a list.
            value = self._get_value(action, "--")
            self._check_value(action, value)
            return value
        return super()._get_values(action, words)

    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{shorten(message, 200)}. See {self.prog} --help.")


def unknown(kind: str, word: str, known: Iterable[str]) -> BadInput:
    from difflib import get_close_matches

    known = list(known)
    close = get_close_matches(word.lower(), known, 1)
    cure = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(known)}."
    return BadInput(f'there is no {kind} "{shorten(word, 40)}". {cure}')


def whole_number(low: int, high: int) -> Any:
    """An argument type."""

    def convert(text: str) -> int:
        if not is_number_within(text, low, high, digits=29):
            problem = f'"{shorten(text, 30)}" is not a whole number from {low} to {high}'
            raise argparse.ArgumentTypeError(problem)
        return int(text)

    return convert


def add_seed(parser: "argparse._ActionsContainer") -> None:
    help = "the same number always gives the same luck"
    parser.add_argument("--seed", type=whole_number(0, 2**63 - 1), metavar="N", help=help)


def add_json(parser: "argparse._ActionsContainer") -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def print_text(text: str) -> None:
    from arcade.engine.probe import printable

    print(*map(printable, text.split("\n")), sep="\n", flush=True)


def print_report(report: "Report", as_json: bool) -> None:
    if as_json:
        print_json(report.data)
    else:
        print_text(report.text)


def print_json(data: object) -> None:
    import json

    print(json.dumps(data))
