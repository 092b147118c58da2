"""`arcade completion`."""

import argparse

import shtab

from arcade.cli.dispatch import COMMANDS, NAMES, configure, root_parser
from arcade.cli.parser import Parser

_COLONS = {"bash": ":", "zsh": r"\:"}  # as each shell spells that of 3:2; shtab quotes nothing
_ANY_BUT_A_FLAG = {"zsh": "_guard '^-*'"}  # Else zsh completes no flag where an argument is due.


def configure_completion(parser: argparse.ArgumentParser) -> None:
    parser.description = "A script that completes commands and flags."
    parser.epilog = 'example, for ~/.bashrc:\n  eval "$(arcade completion bash)"'
    parser.add_argument("shell", choices=[*_COLONS])


def run_completion(args: argparse.Namespace) -> int:
    root = root_parser()
    commands = root.add_subparsers(prog="arcade")
    for name in NAMES:
        summary = COMMANDS[name].summary if name in COMMANDS else f"play {name}"
        configure(commands.add_parser(name, help=summary), name)
    _offer_values(root, args.shell)
    print(shtab.complete(root, args.shell))
    return 0


def _offer_values(parser: Parser, shell: str) -> None:
    """Tell shtab what may follow each flag, here and in all subcommands."""
    for action, values in parser.suggestions.items():
        forms = str(action.metavar).split("|")  # as in N|all: capitals stand for any value
        if "FILE" in forms:
            setattr(action, "complete", shtab.FILE)  # noqa: B010 (the way that shtab documents)
        elif values := values or [form for form in forms if form == form.lower()]:
            action.choices = [value.replace(":", _COLONS[shell]) for value in values]
        elif not (action.choices or action.option_strings):
            setattr(action, "complete", _ANY_BUT_A_FLAG)  # noqa: B010
        action.metavar = None  # It may hold a colon too.
    for command in parser.subcommands.choices.values() if parser.subcommands else ():
        _offer_values(command, shell)
