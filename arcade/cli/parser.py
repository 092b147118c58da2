"""An argument parser whose every complaint is one line, and the flags that commands share."""

import argparse
import re
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from typing import Any, NoReturn, Protocol

from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within, shorten

# Put before a value that argparse would misread, and taken off later: it takes -1d4 for a flag,
# and before Python 3.13 it drops the value of --flag=--. No command line can hold a NUL.
_MASK = "\0"
_QUOTED_MASK = re.compile(r"""((?:choice:|argument) ['"])\\x00""")  # in argparse's complaints
_STARTS_AS_A_NEGATIVE = re.compile(r"-\.?\d+\D")  # argparse knows a plain -7 for a value


class TakesArguments(Protocol):
    """A parser, or a group of its arguments."""

    def add_argument(self, *names: str, **settings: Any) -> argparse.Action: ...


class Parser(argparse.ArgumentParser):
    def __init__(self, *args: Any, **settings: Any) -> None:
        # The values that tab completion offers. Unlike `choices`, they do not limit the argument.
        self.suggestions: dict[argparse.Action, Sequence[str]] = {}
        self._flags_with_value: set[str] = set()
        self.subcommands: Any = None
        # An abbreviation in a script would break on the day a second flag began the same way.
        settings.setdefault("allow_abbrev", False)
        settings.setdefault("formatter_class", argparse.RawDescriptionHelpFormatter)
        super().__init__(*args, **settings)

    def add_argument(
        self, *names: str, suggest: Sequence[str] = (), **settings: Any
    ) -> argparse.Action:
        action = super().add_argument(*names, **settings)
        self.suggestions[action] = suggest
        if action.nargs is None:
            self._flags_with_value.update(action.option_strings)
        return action

    def add_subparsers(self, **settings: Any) -> Any:
        self.subcommands = super().add_subparsers(**settings)
        return self.subcommands

    def parse_words(self, words: Sequence[str], args: argparse.Namespace) -> None:
        """Let flags stand among the arguments, and a value be all dashes or start like -1d4."""
        words = self._spelled_for_argparse(words)
        # argparse cannot mix them when there are subcommands, and would lose a "--".
        in_order = self.subcommands or "--" in words
        (self.parse_args if in_order else self.parse_intermixed_args)(words, args)
        for name, value in vars(args).items():
            setattr(args, name, _unmasked(value))

    def _spelled_for_argparse(self, words: Sequence[str]) -> list[str]:
        """Mask what needs it, and write `--flag ---`, which looks like two flags, as one word."""
        joined: list[str] = []
        for place, word in enumerate(words):
            if joined and joined[-1] in self._flags_with_value and not word.strip("-"):
                word = f"{joined.pop()}={word}"
            if word == "--":
                return [*joined, *words[place:]]
            flag, _, value = word.partition("=")
            if flag[:2] == value == "--":
                word = f"{flag}={_MASK}{value}"
            elif _STARTS_AS_A_NEGATIVE.match(word):
                word = _MASK + word
            joined.append(word)
        return joined

    def error(self, message: str) -> NoReturn:
        message = _QUOTED_MASK.sub(r"\1", message)
        raise BadInput(f"{shorten(message, 200)}. See {self.prog} --help.")


def _unmasked(value: object) -> object:
    if isinstance(value, list):
        return [*map(_unmasked, value)]
    return value[1:] if isinstance(value, str) and value.startswith(_MASK) else value


def unknown(kind: str, word: str, known: Iterable[str]) -> BadInput:
    known = list(known)
    close = get_close_matches(word.lower(), known, 1)
    cure = f"Did you mean {close[0]}?" if close else f"Choose from {', '.join(known)}."
    return BadInput(f'there is no {kind} "{shorten(word, 40)}". {cure}')


def whole_number(low: int, high: int) -> Callable[[str], int]:
    """An argument type."""

    def convert(text: str) -> int:
        if not is_number_within(text, low, high, digits=29):
            problem = f'"{shorten(text, 30)}" is not a whole number from {low} to {high}'
            raise argparse.ArgumentTypeError(problem)
        return int(text)

    return convert


def add_seed(parser: TakesArguments) -> None:
    help = "the same number always gives the same luck"
    parser.add_argument("--seed", type=whole_number(0, 2**63 - 1), metavar="N", help=help)


def add_json(parser: TakesArguments) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON")


def add_player(parser: TakesArguments, help: str) -> None:
    parser.add_argument("--player", metavar="NAME", help=help)
