"""`arcade backup` and `arcade restore`."""

import argparse
from pathlib import Path

from arcade.cli.output import print_text
from arcade.cli.parser import Parser
from arcade.cli.records import open_store
from arcade.kit.text import plural
from arcade.store.file.backup import back_up, restore


def configure_backup(parser: Parser) -> None:
    parser.description = (
        "Write every player's scores, saved games, replays and settings to one file.\n"
        "A game may be running meanwhile. Only this arcade's earlier backup is replaced."
    )
    parser.add_argument("file", metavar="FILE", help="the file to write")


def run_backup(args: argparse.Namespace) -> int:
    with open_store() as store:
        counts, aside = back_up(store.database, Path(args.file))
    kept = f"; the earlier backup is kept as {aside.name}" if aside else ""
    print_text(f"Backed up {counts} to {args.file}{kept}")
    return 0


def configure_restore(parser: Parser) -> None:
    parser.description = (
        "Add what a backup holds to what is here. Nothing here is lost, and nothing is doubled."
    )
    parser.add_argument("file", metavar="FILE", help="a file from arcade backup, or an arcade.db")


def run_restore(args: argparse.Namespace) -> int:
    with open_store() as store:
        added, ended, overtaken = restore(store.database, Path(args.file))
    news = {
        f"Restored {added}.": any(added),
        f"{plural(ended, 'saved game')} here had been played to the end there.": ended,
        f"{plural(overtaken, 'score')} here gave way to an earlier finish there.": overtaken,
    }
    print_text(" ".join(filter(news.get, news)) or "Everything in it is here already.")
    return 0
