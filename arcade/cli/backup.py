"""`arcade backup`."""

import argparse
from pathlib import Path

from arcade.cli.output import print_text
from arcade.cli.parser import Parser
from arcade.cli.records import open_store
from arcade.store.file.backup import back_up


def configure(parser: Parser) -> None:
    parser.description = (
        "Write every player's scores, saved games, replays and settings to one file.\n"
        "A game may be running meanwhile. Only this arcade's earlier backup is replaced."
    )
    parser.add_argument("file", metavar="FILE", help="the file to write")


def run(args: argparse.Namespace) -> int:
    with open_store() as store:
        counts, aside = back_up(store.database, Path(args.file))
    kept = f"; the earlier backup is kept as {aside.name}" if aside else ""
    print_text(f"Backed up {counts} to {args.file}{kept}")
    return 0
