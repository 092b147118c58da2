"""`arcade advise klondike --seed 7`."""

import argparse

from arcade.families.patience.advise import add_seconds, report_on
from arcade.kit.errors import BadInput
from arcade.kit.text import Report, is_number_within, shorten

from .options import KlondikeOptions
from .rules import start
from .solver import KlondikePuzzle

_LAST_SEED = 2**63 - 1


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "Whether a seed's deal can be won, and how, with every card known."
    parser.epilog = "example:\n  arcade advise klondike --seed 7 --draw 3"
    parser.add_argument("--seed", required=True, metavar="N", help="as given to arcade klondike")
    for option in (KlondikeOptions.draw, KlondikeOptions.deals):
        parser.add_argument(
            f"--{option.name}", default=option.default, choices=option.choices, help=option.help
        )
    add_seconds(parser)


def report(args: argparse.Namespace) -> Report:
    if not is_number_within(args.seed, 0, _LAST_SEED, digits=29):
        cure = f"Give a whole number from 0 to {_LAST_SEED}."
        raise BadInput(f'seed cannot be "{shorten(args.seed, 30)}". {cure}')
    table = start(KlondikeOptions({"draw": args.draw, "deals": args.deals}), int(args.seed))
    return report_on(KlondikePuzzle, table.position, args.seconds)
