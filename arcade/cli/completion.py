"""`arcade completion`."""

import argparse

from arcade.cli import tree
from arcade.cli.commands import COMMANDS

_SHELLS = ("bash", "zsh")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "A script that completes commands and flags."
    parser.epilog = 'example, for ~/.bashrc:\n  eval "$(arcade completion bash)"'
    parser.add_argument("shell", choices=_SHELLS)


def run(args: argparse.Namespace) -> int:
    import shtab

    root = tree.root_parser()
    commands = root.add_subparsers(prog="arcade")
    for name in tree.NAMES:
        summary = COMMANDS[name].summary if name in COMMANDS else f"play {name}"
        parser = commands.add_parser(name, help=summary)
        tree.configure(parser, name)
        # These arguments judge their own values, to word the complaint; shtab needs the list.
        for action in parser._actions:
            offers = getattr(action, "offers", None)
            if offers == tree.FILES:
                action.complete = shtab.FILE  # type: ignore[attr-defined]
            elif offers:
                action.choices = offers
    print(shtab.complete(root, args.shell))
    return 0
