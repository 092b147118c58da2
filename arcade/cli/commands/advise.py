"""`arcade advise GAME ...`: offered for each game with an advise.py (`configure`, `report`)."""

import argparse
from importlib.util import find_spec

from arcade.catalog import GAMES
from arcade.cli.output import print_report
from arcade.cli.parser import add_json
from arcade.kit.text import Report


def configure_advise(parser: argparse.ArgumentParser) -> None:
    parser.description = "Every move, best first, each with what it is expected to bring."
    games = parser.add_subparsers(metavar="GAME", required=True)
    for entry in GAMES:
        if find_spec(f"{entry.package}.advise"):
            adviser = entry.module("advise")
            game = games.add_parser(entry.name, help=entry.title)
            adviser.configure(game)
            add_json(game)
            game.set_defaults(report=adviser.report)


def run_advise(args: argparse.Namespace) -> int:
    report: Report = args.report(args)
    print_report(report, args.json)
    return report.exit_code
