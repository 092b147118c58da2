"""`arcade advise freecell 617`."""

import argparse

from arcade.families.patience.advise import add_seconds, report_on
from arcade.kit.text import Report

from .options import LAST_DEAL, deal_number
from .rules import deal
from .solver import FreeCellPuzzle


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Whether a numbered deal can be won, and how."
    parser.epilog = "example:\n  arcade advise freecell 617"
    parser.add_argument("deal", metavar="N", help=f"the deal's number, from 1 to {LAST_DEAL}")
    add_seconds(parser)


def report(args: argparse.Namespace) -> Report:
    return report_on(FreeCellPuzzle, deal(int(deal_number(args.deal))), args.seconds)
