"""A game's options, declared once for the flags, the options screen and the variant's name."""

import os
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from arcade.engine.canvas import Size
from arcade.kit.errors import BadInput
from arcade.kit.text import is_number_within

Options: TypeAlias = Mapping[str, str]  # every value is text, as it would be typed

STANDARD = "standard"


class Option(NamedTuple):
    name: str  # the flag without its dashes
    help: str  # one sentence
    default: str
    # All the values there are; with a `parse`, just those that the arrow keys offer.
    choices: Sequence[str] = ()
    # Gives typed text its one spelling, or raises BadInput with the cause and the cure.
    parse: Callable[[str], str] | None = None
    metavar: str = ""
    label: str = ""  # on the options screen, where the name with a capital will not do
    # Flags that take no value and stand for one, used in place of --name VALUE.
    flags: Mapping[str, str] = {}
    positional: bool = False
    # An option that changes no rule names no variant, and applies to a resumed game too.
    is_rule: bool = True
    # Whether a value from the command line is kept for the options screen.
    remembered: bool = False
    # Fixes a value that depends on the screen, when a game starts.
    resolve: Callable[[str, Size], str] | None = None

    def read(self, text: str) -> str:
        if text == self.default:
            return text
        if self.parse:
            return self.parse(text)
        if text.lower() not in self.choices:
            raise BadInput(f'{self.name} cannot be "{text}". Choose {", ".join(self.choices)}.')
        return text.lower()

    def arguments(self, value: str) -> list[str]:
        """What to type on the command line for this value."""
        if self.flags:
            return [flag for flag, meaning in self.flags.items() if meaning == value][:1]
        return [value] if self.positional else [f"--{self.name}", value]


def switch(name: str, help: str, *, is_rule: bool = True) -> Option:
    """An option that is off unless `--name` is given."""
    return Option(name, help, "off", ("off", "on"), flags={f"--{name}": "on"}, is_rule=is_rule)


def number(name: str, help: str, default: int, low: int, high: int) -> Option:
    """An option that is a whole number within limits."""

    def parse(text: str) -> str:
        if not is_number_within(text, low, high, digits=9):
            raise BadInput(f'{name} cannot be "{text}". Give a whole number from {low} to {high}.')
        return str(int(text))

    return Option(name, help, str(default), [*map(str, range(low, high + 1))], parse, "N")


def file_path(text: str) -> str:
    """A `parse` for files: one name for a file, from any folder. It need not exist yet."""
    try:
        text.encode()
    except UnicodeEncodeError:
        raise BadInput("that file's name is not valid text. Rename the file.") from None
    return os.path.abspath(os.path.expanduser(text)) if text else ""


def completed(declared: Iterable[Option], given: Options) -> dict[str, str]:
    return {option.name: given.get(option.name, option.default) for option in declared}


def looks(declared: Iterable[Option], options: Options) -> dict[str, str]:
    """Those of the options that change no rule."""
    return {o.name: options[o.name] for o in declared if not o.is_rule and o.name in options}


def changed_rules(declared: Iterable[Option], options: Options) -> list[tuple[Option, str]]:
    values = ((option, options.get(option.name, option.default)) for option in declared)
    return [
        (option, value) for option, value in values if option.is_rule and value != option.default
    ]


def variant_of(declared: Iterable[Option], options: Options) -> str:
    """Defaults are left out, so that a new option orphans no score."""
    changes = sorted((option.name, value) for option, value in changed_rules(declared, options))
    return " ".join(f"{name}={shlex.quote(value)}" for name, value in changes) or STANDARD


def describe(variant: str) -> str:
    """A variant, or a slot, in few words: 'arcade mode, speed 7, capitals.csv'."""
    words = []
    for change in shlex.split(variant):
        name, _, value = change.partition("=")
        if os.path.isabs(value):
            words.append(os.path.basename(value))
        elif value in ("", "on"):
            words.append(name.replace("-", " "))
        else:
            words.append(f"{value} {name}" if value.isalpha() else f"{name} {value}")
    return ", ".join(words)
