"""The parsers. A run builds only its own; `--help` and completion build them all."""

from functools import partial
from typing import Any

from arcade import __version__
from arcade.catalog import GAMES, Entry, find
from arcade.cli.parser import Parser, add_json, add_player, add_seed, unknown
from arcade.cli.table import COMMANDS, load
from arcade.engine.themes import THEMES
from arcade.play.options import Option

NAMES = [*(entry.name for entry in GAMES), *COMMANDS]
_WHO = "who is playing; a new name adds a player"
_REPORTS = {
    "check": "say what was read; do not play",
    "progress": "say how far you have come; do not play",
}


def add_looks(parser: Parser) -> None:
    parser.add_argument(
        "--theme", choices=THEMES, metavar="NAME", help=f"{', '.join(THEMES)}; for this run only"
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII only")


def root_parser() -> Parser:
    parser = Parser(
        "arcade",
        usage="arcade [--player NAME] [--theme NAME] [--ascii] [GAME | COMMAND] ...",
        description="Games for any terminal. With no game or command, the menu opens.",
    )
    add_player(parser, _WHO)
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


def configure(parser: Parser, name: str) -> None:
    if entry := find(name):
        _configure_game(parser, entry)
        example = f"{name} {entry.about().example}".strip()
    elif name in COMMANDS:
        load(name).configure(parser)
        example = COMMANDS[name].example
    else:
        raise unknown("game or command", name, NAMES)
    parser.epilog = parser.epilog or f"example:\n  arcade {example}"


def _configure_game(parser: Parser, entry: Entry) -> None:
    parser.description = f"{entry.pitch}\nA saved game with the same options is resumed."
    for option in entry.about().options.declared:
        _add_option(parser, option)
    luck = parser.add_mutually_exclusive_group()
    add_seed(luck)
    luck.add_argument("--daily", action="store_true", help="today's game, the same for everyone")
    parser.add_argument(
        "--new", action="store_true", help="give up the saved game and start afresh"
    )
    if reports := entry.about().reports:
        one_report = parser.add_mutually_exclusive_group()
        for name in reports:
            one_report.add_argument(f"--{name}", action="store_true", help=_REPORTS[name])
        add_json(parser)
    add_player(parser, _WHO)
    add_looks(parser)


def _add_option(parser: Parser, option: Option[Any]) -> None:
    help = option.help.replace("%", "%%")
    for flag, value in option.flags.items():
        meaning = f"{help} This says {value}." if len(option.flags) > 1 else help
        parser.add_argument(flag, dest=option.name, action="store_const", const=value, help=meaning)
    if not option.flags:
        add = partial(
            parser.add_argument,
            metavar=option.metavar or option.name.upper(),
            help=f"{help} Default: {option.default}." if option.default else help,
            suggest=option.choices,
        )
        if option.positional:
            add(option.name, nargs="?")
        else:
            add(f"--{option.name}", dest=option.name)
