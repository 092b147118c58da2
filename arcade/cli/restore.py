"""`arcade restore`."""

import argparse
from pathlib import Path

from arcade.cli.output import print_text
from arcade.cli.parser import Parser
from arcade.cli.records import open_store
from arcade.store.backup import restore


def configure(parser: Parser) -> None:
    parser.description = (
        "Add what a backup holds to what is here. Nothing here is lost, and nothing is doubled."
    )
    parser.add_argument("file", metavar="FILE", help="a file from arcade backup, or an arcade.db")


def run(args: argparse.Namespace) -> int:
    with open_store() as store:
        counts = restore(store.database, Path(args.file))
    print_text(f"Restored {counts}." if any(counts) else "Everything in it is here already.")
    return 0
