"""The parsers. A run builds only its own; `--help` and completion build them all."""

import argparse
from importlib import import_module

from arcade import __version__
from arcade.catalog import GAMES, Entry, find
from arcade.cli.commands import COMMANDS
from arcade.cli.parser import Parser, add_json, add_seed, unknown
from arcade.engine.themes import THEMES

NAMES = [*(entry.name for entry in GAMES), *COMMANDS]
FILES = "files"  # what an argument `offers` to completion, in place of a list of values


def add_looks(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--theme", choices=THEMES, metavar="NAME", help=f"{', '.join(THEMES)}; for this run only"
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII only")


def root_parser() -> Parser:
    parser = Parser(
        "arcade",
        usage="arcade [--theme NAME] [--ascii] [GAME | COMMAND] ...",
        description="Games for any terminal. With no game or command, the menu opens.",
    )
    add_looks(parser)
    parser.add_argument("--version", action="version", version=f"arcade {__version__}")
    return parser


def overview() -> str:
    """The list that ends `arcade --help`."""
    games = [(e.name, e.title, f"{e.name} {e.about().example}".strip()) for e in GAMES]
    commands = [(name, *command) for name, command in COMMANDS.items()]
    sections = [
        "\n".join([heading, *(f"  {n:<13}{what:<23}arcade {how}" for n, what, how in rows)])
        for heading, rows in (("games:", games), ("commands:", commands))
    ]
    return "\n\n".join([*sections, "Each has a --help of its own."])


def configure(parser: argparse.ArgumentParser, name: str) -> None:
    if entry := find(name):
        _configure_game(parser, entry)
        example = f"{name} {entry.about().example}".strip()
    elif name in COMMANDS:
        import_module(f"arcade.cli.{name}").configure(parser)
        example = COMMANDS[name].example
    else:
        raise unknown("game or command", name, NAMES)
    parser.epilog = parser.epilog or f"example:\n  arcade {example}"


def _configure_game(parser: argparse.ArgumentParser, entry: Entry) -> None:
    parser.description = f"{entry.pitch}\nA saved game with the same options is resumed."
    for option in entry.about().options:
        default = f" Default: {option.default}." if option.default else ""
        help = option.help.replace("%", "%%")
        for flag, value in option.flags.items():
            meaning = f"{help} This says {value}." if len(option.flags) > 1 else help
            parser.add_argument(
                flag, dest=option.name, action="store_const", const=value, help=meaning
            )
        if option.flags:
            continue
        metavar = option.metavar or "|".join(option.choices) or option.name.upper()
        if option.positional:
            action = parser.add_argument(
                option.name, nargs="?", metavar=metavar, help=help + default
            )
        else:
            flag = f"--{option.name}"
            action = parser.add_argument(
                flag, dest=option.name, metavar=metavar, help=help + default
            )
        offers = FILES if "FILE" in metavar else option.choices
        action.offers = offers  # type: ignore[attr-defined]
    luck = parser.add_mutually_exclusive_group()
    add_seed(luck)
    luck.add_argument("--daily", action="store_true", help="today's game, the same for everyone")
    parser.add_argument(
        "--new", action="store_true", help="give up the saved game and start afresh"
    )
    if entry.about().check:
        parser.add_argument("--check", action="store_true", help="say what was read; do not play")
        add_json(parser)
    add_looks(parser)
