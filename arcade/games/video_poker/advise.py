"""`arcade advise video-poker ah qs jd 7h 5c`."""

import argparse

from arcade.kit.cards import parse_cards
from arcade.kit.errors import BadInput
from arcade.play.about import Report

from .hands import HAND_SIZE, kind_of
from .odds import ranked_holds

_EXAMPLE = "ah qs jd 7h 5c"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "All 32 holds in 9/6 Jacks or Better, best first, with the exact return per coin."
    )
    parser.epilog = f"example:\n  arcade advise video-poker {_EXAMPLE}"
    parser.add_argument(
        "cards", nargs="+", metavar="CARD", help="five cards, each a rank and a suit: ah, td, 7c"
    )


def report(args: argparse.Namespace) -> Report:
    hand = parse_cards(" ".join(args.cards).replace(",", " ").split())
    if len(hand) != HAND_SIZE:
        raise BadInput(f"a hand has five cards, not {len(hand)}. Give five, as in {_EXAMPLE}.")
    holds = ranked_holds(hand)
    lines = [
        f"As dealt, it is worth {kind_of(hand).value} a coin.",
        f"{'hold':<16}{'per coin':>10}{'chance to win':>15}",
    ]
    for hold in holds:
        places = " ".join(card if card in hold.cards else "--" for card in hand)
        lines.append(f"{places:<16}{float(hold.expected):>10.6f}{float(hold.pays):>15.1%}")
    moves = [{"hold": list(h.cards), "expected": round(float(h.expected), 6)} for h in holds]
    return Report("\n".join(lines), {"moves": moves})
