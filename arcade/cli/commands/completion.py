"""`arcade completion`."""

import argparse

import shtab

from arcade.cli.dispatch import COMMANDS, NAMES, configure, root_parser

_SHELLS = ("bash", "zsh")


def configure_completion(parser: argparse.ArgumentParser) -> None:
    parser.description = "A script that completes commands and flags."
    parser.epilog = 'example, for ~/.bashrc:\n  eval "$(arcade completion bash)"'
    parser.add_argument("shell", choices=_SHELLS)


def run_completion(args: argparse.Namespace) -> int:
    root = root_parser()
    commands = root.add_subparsers(prog="arcade")
    for name in NAMES:
        summary = COMMANDS[name].summary if name in COMMANDS else f"play {name}"
        parser = commands.add_parser(name, help=summary)
        configure(parser, name)
        for action, values in parser.suggestions.items():
            if "FILE" in str(action.metavar):
                action.complete = shtab.FILE  # the way that shtab documents
            elif values:
                action.choices = values
    print(shtab.complete(root, args.shell))
    return 0
