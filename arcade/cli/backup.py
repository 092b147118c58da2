"""`arcade backup`."""

import argparse
from pathlib import Path

from arcade.cli.output import print_text
from arcade.cli.parser import Parser
from arcade.cli.records import open_store
from arcade.store.backup import back_up


def configure(parser: Parser) -> None:
    parser.description = (
        "Write every player's scores, saved games, replays and settings to one file.\n"
        "A game may be running meanwhile. An earlier backup of that name is replaced."
    )
    parser.add_argument("file", metavar="FILE", help="the file to write")


def run(args: argparse.Namespace) -> int:
    with open_store() as store:
        counts = back_up(store.database, Path(args.file))
    print_text(f"Backed up {counts} to {args.file}")
    return 0
