"""From the words of a command line to the game or command that they name.

A run builds only its own parser, and loads only its own code; completion builds them all.
"""

import argparse
from functools import partial
from importlib import import_module
from typing import Any, NamedTuple

from arcade import __version__
from arcade.catalog import GAMES, Entry, find
from arcade.cli.parser import Parser, add_json, add_player, add_seed, unknown
from arcade.engine.themes import THEMES
from arcade.play.options import Option


class Command(NamedTuple):
    """Its module, in commands/, has `configure_NAME(parser)` and `run_NAME(args)`."""

    summary: str
    example: str
    module: str


COMMANDS = {
    "scores": Command("high scores", "scores xonix --json", "scores"),
    "stats": Command("statistics", "stats yahtzee", "scores"),
    "replay": Command("watch a game again", "replay xonix --best", "replay"),
    "backup": Command("copy all your data", "backup arcade-backup.db", "backup"),
    "restore": Command("merge a backup in", "restore arcade-backup.db", "backup"),
    "advise": Command("the best move", "advise blackjack 10,6 --dealer A", "advise"),
    "roll": Command("roll dice", "roll 4d6kh3 --odds", "roll"),
    "shuffle": Command("shuffle cards", "shuffle --deal 5", "shuffle"),
    "isprime": Command("test numbers", "isprime 701 771", "isprime"),
    "rot13": Command("shift letters by 13", "rot13 Hello", "ciphers"),
    "caesar": Command("shift, or crack", "caesar --shift 1 HAL", "ciphers"),
    "palindrome": Command("test a text", "palindrome Never odd or even", "palindrome"),
    "completion": Command("tab completion script", "completion bash", "completion"),
}


NAMES = [*(entry.name for entry in GAMES), *COMMANDS]
_WHO = "who is playing; a new name adds a player"
_REPORTS = {
    "check": "say what was read; do not play",
    "progress": "say how far you have come; do not play",
}
_TAKE_A_VALUE = {"--player", "--theme"}  # of the flags that may stand before the name


def run(words: list[str]) -> int:
    if words[0] == "help":
        words = [*words[1:], "--help"]
    split = _place_of_name(words)
    root, args = root_parser(), argparse.Namespace()
    if {"-h", "--help"} & set(words[:split]):
        root.epilog = _overview()
    root.parse_words(words[:split], args)
    if split == len(words):
        from arcade.cli.launch import open_menu

        return open_menu(vars(args))
    name, *rest = words[split:]
    configure(parser := Parser(f"arcade {name}"), name)
    if args.player is not None:  # Let the command's own parser take it, or refuse it.
        rest.insert(0, f"--player={args.player}")
    parser.parse_words(rest, args)
    if entry := find(name):
        from arcade.cli.game import open_game

        return open_game(entry, args)
    return int(_function(name, "run")(args))


def _function(name: str, verb: str) -> Any:
    module = import_module(f"arcade.cli.commands.{COMMANDS[name].module}")
    return getattr(module, f"{verb}_{name}")


def _place_of_name(words: list[str]) -> int:
    """The index of the game or command among the words; their number if there is none."""
    for place, word in enumerate(words):
        if not word.startswith("-") and not _TAKE_A_VALUE & {*words[place - 1 : place]}:
            return place
    return len(words)


def root_parser() -> Parser:
    parser = Parser(
        "arcade",
        usage="arcade [OPTIONS] [GAME | COMMAND] ...",
        description="Games for any terminal. With no game or command, the menu opens.",
    )
    add_player(parser, _WHO)
    _add_looks(parser)
    parser.add_argument("--version", action="version", version=f"arcade {__version__}")
    return parser


def _overview() -> str:
    """The list that ends `arcade --help`."""
    games = [(e.name, e.title, f"{e.name} {e.about().example}".strip()) for e in GAMES]
    commands = [(name, c.summary, c.example) for name, c in COMMANDS.items()]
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
        _function(name, "configure")(parser)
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
    _add_looks(parser)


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


def _add_looks(parser: Parser) -> None:
    parser.add_argument(
        "--theme", choices=THEMES, metavar="NAME", help=f"{', '.join(THEMES)}; for this run only"
    )
    parser.add_argument("--ascii", action="store_true", help="draw with ASCII only")
    parser.add_argument("--sound", action="store_true", help="play sound effects")
