"""`arcade advise video-poker ah qs jd 7h 5c`, and `arcade advise video-poker --chart`."""

import argparse
from collections.abc import Sequence

from arcade.kit.cards import parse_cards
from arcade.kit.errors import BadInput
from arcade.kit.text import Report, wrap

from .hands import HAND_SIZE, kind_of
from .holds import LIST, measured
from .odds import ranked_holds
from .options import VideoPokerOptions

_EXAMPLE = "ah qs jd 7h 5c"


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = (
        "All 32 holds in Jacks or Better, best first, with the exact return per coin."
    )
    parser.epilog = (
        f"examples:\n  arcade advise video-poker {_EXAMPLE}\n  arcade advise video-poker --chart"
    )
    parser.add_argument(
        "cards", nargs="*", metavar="CARD", help="five cards, each a rank and a suit: ah, td, 7c"
    )
    parser.add_argument(
        "--chart", action="store_true", help="print a short list of holds, and what it gives away"
    )
    option = VideoPokerOptions.pay_table
    parser.add_argument(
        "--pay-table",
        default=option.default,
        metavar=option.metavar,
        help=f"{option.help} Default: %(default)s.",
    )


def report(args: argparse.Namespace) -> Report:
    table = VideoPokerOptions.pay_table.read(args.pay_table)
    if args.chart and args.cards:
        raise BadInput("--chart covers every hand. Leave out the cards, or --chart.")
    if not (args.chart or args.cards):
        raise BadInput(f"give each CARD of a hand, as in {_EXAMPLE}, or ask for --chart.")
    return _list(table) if args.chart else _advice(args.cards, table)


def _list(table: str) -> Report:
    found = measured(table)
    lines = [
        f"{table} Jacks or Better. Hold the first of these that your cards make.",
        *(f"{n:>3} {title:<28}{cards}".rstrip() for n, (title, cards, _) in enumerate(LIST, 1)),
        "High cards are J, Q, K and A. An open straight can be filled at either end.",
        *wrap(found.in_words(), 78),
    ]
    data = {
        "holds": [{"name": title, "example": cards.split()} for title, cards, _ in LIST],
        "exact_return": found.exact_return,
        "list_return": found.list_return,
        "list_is_best": found.list_is_best,
    }
    return Report("\n".join(lines), data)


def _advice(words: Sequence[str], table: str) -> Report:
    hand = parse_cards(" ".join(words).replace(",", " ").split())
    if len(hand) != HAND_SIZE:
        raise BadInput(f"a hand has five cards, not {len(hand)}. Give five, as in {_EXAMPLE}.")
    holds = ranked_holds(hand, table)
    lines = [
        f"As dealt, it is worth {kind_of(hand).pays(table)} a coin.",
        f"{'hold':<16}{'per coin':>10}{'chance to win':>15}",
    ]
    for hold in holds:
        places = " ".join(card if card in hold.cards else "--" for card in hand)
        lines.append(f"{places:<16}{float(hold.expected):>10.6f}{float(hold.pays):>15.1%}")
    moves = [{"hold": list(h.cards), "expected": round(float(h.expected), 6)} for h in holds]
    return Report("\n".join(lines), {"moves": moves})
