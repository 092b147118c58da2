"""`arcade restore`."""

import argparse
from pathlib import Path

from arcade.cli.output import print_text
from arcade.cli.parser import Parser
from arcade.cli.records import open_store
from arcade.kit.text import plural
from arcade.store.file.backup import restore


def configure(parser: Parser) -> None:
    parser.description = (
        "Add what a backup holds to what is here. Nothing here is lost, and nothing is doubled."
    )
    parser.add_argument("file", metavar="FILE", help="a file from arcade backup, or an arcade.db")


def run(args: argparse.Namespace) -> int:
    with open_store() as store:
        added, ended, overtaken = restore(store.database, Path(args.file))
    news = {
        f"Restored {added}.": any(added),
        f"{plural(ended, 'saved game')} here had been played to the end there.": ended,
        f"{plural(overtaken, 'score')} here gave way to an earlier finish there.": overtaken,
    }
    print_text(" ".join(filter(news.get, news)) or "Everything in it is here already.")
    return 0
