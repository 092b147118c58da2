"""`arcade shuffle`: a shuffled deck, as codes."""

import argparse
from dataclasses import replace

from arcade.cli.output import print_json
from arcade.cli.parser import add_json, add_seed, whole_number
from arcade.kit.cards import DECK, Shoe
from arcade.kit.chance import Chance, fresh_seed
from arcade.kit.errors import BadInput

_MOST_DECKS = 100


def configure_shuffle(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "Shuffle cards and print their codes: ah is the ace of hearts, td the ten of diamonds."
    )
    cards = whole_number(0, _MOST_DECKS * len(DECK))
    add_seed(parser)
    parser.add_argument(
        "--cut", type=cards, default=0, metavar="N", help="move the top N cards to the bottom"
    )
    parser.add_argument("--deal", type=cards, metavar="N", help="print only the first N cards")
    parser.add_argument(
        "--decks",
        type=whole_number(1, _MOST_DECKS),
        default=1,
        metavar="N",
        help="shuffle N decks together",
    )
    add_json(parser)


def run_shuffle(args: argparse.Namespace) -> int:
    seed = fresh_seed() if args.seed is None else args.seed
    shoe = Shoe.shuffled(Chance(seed), args.decks)
    count = shoe.left if args.deal is None else args.deal
    for verb, wanted in (("cut", args.cut), ("deal", count)):
        if wanted > shoe.left:
            cure = f"Give --{verb} at most {shoe.left}, or add --decks."
            raise BadInput(f"cannot {verb} {wanted} cards of {shoe.left}. {cure}")
    cards, _ = replace(shoe, cut=args.cut).deal(count)
    if args.json:
        print_json({"seed": seed, "decks": args.decks, "cut": args.cut, "cards": cards})
    else:
        print(*cards)
    return 0
