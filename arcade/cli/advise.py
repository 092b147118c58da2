"""`arcade advise GAME ...`: each game's own advise.py has `configure` and `report`."""

import argparse
from importlib import import_module

from arcade.catalog import GAMES
from arcade.cli.parser import add_json, print_report

_ADVISERS = ("yahtzee", "blackjack", "video-poker")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Every move, best first, each with what it is expected to bring."
    games = parser.add_subparsers(metavar="GAME", required=True)
    for entry in GAMES:
        if entry.name in _ADVISERS:
            adviser = import_module(f"{entry.package}.advise")
            game = games.add_parser(entry.name, help=entry.title)
            adviser.configure(game)
            add_json(game)
            game.set_defaults(report=adviser.report)


def run(args: argparse.Namespace) -> int:
    print_report(args.report(args), args.json)
    return 0
