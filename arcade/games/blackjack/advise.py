"""`arcade advise blackjack 10,6 --dealer 10`, and `arcade advise blackjack --chart`."""

import argparse
from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from typing import Any

from arcade.kit.errors import BadInput
from arcade.kit.text import Report, plural, shorten, wrap

from .chart import Cell, chart_of, rows_of
from .hands import (
    ACE,
    TEN,
    UPCARDS,
    House,
    Situation,
    Values,
    is_bust,
    spelled,
    spoken,
)
from .odds import advise
from .options import BlackjackOptions

_VALUES = {"A": ACE, **{str(n): n for n in range(2, 11)}, **dict.fromkeys("TJQK", TEN)}


_TABLE_RULES = (
    BlackjackOptions.decks,
    BlackjackOptions.hit_soft_17,
    BlackjackOptions.pays,
    BlackjackOptions.no_surrender,
    BlackjackOptions.no_double_after_split,
)


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "What each move is worth, in bets, given that the dealer has no blackjack."
    parser.epilog = (
        "examples:\n  arcade advise blackjack 10,6 --dealer 10\n  arcade advise blackjack --chart"
    )
    parser.add_argument(
        "hand", nargs="*", metavar="HAND", help="two or more of A, 2 to 10, J, Q, K, as in A,7"
    )
    parser.add_argument("--dealer", metavar="CARD", help="the dealer's upcard")
    parser.add_argument(
        "--chart", action="store_true", help="print the whole chart, and the house edge"
    )
    for option in _TABLE_RULES:
        how: dict[str, Any] = {
            "metavar": option.metavar,
            "help": f"{option.help} Default: %(default)s.",
        }
        if option.flags:
            how = {"action": "store_const", "const": "on", "help": option.help}
        parser.add_argument(f"--{option.name}", dest=option.name, default=option.default, **how)


def report(args: argparse.Namespace) -> Report:
    house = House.of(BlackjackOptions.read({o.name: getattr(args, o.name) for o in _TABLE_RULES}))
    if args.chart and (args.hand or args.dealer is not None):
        raise BadInput("--chart covers every hand. Leave out the cards, or --chart.")
    if not (args.chart or (args.hand and args.dealer is not None)):
        raise BadInput("give a HAND and --dealer, as in 10,6 --dealer 10, or ask for --chart.")
    return _chart(house) if args.chart else _advice(_situation(house, args))


def _table(house: House) -> str:
    dealer = f"the dealer {'hits' if house.hits_soft_17 else 'stands on'} soft 17"
    pays = [f"blackjack pays {house.pays}"] * (house.pays != House().pays)
    return "; ".join([plural(house.decks, "deck"), dealer, *pays, *house.limits()]).lower()


def _advice(situation: Situation) -> Report:
    advice, hand = advise(situation), situation.hand
    heading = (
        f"{spelled(hand)} ({spoken(hand)}) against {spelled((situation.upcard,))}. "
        f"{_table(situation.house)}."
    )
    rows = [f"  {move:<10}{expected:+.6f}" for move, expected in advice.items()]
    rows[0] += "  best"
    text = "\n".join([heading, *rows, "Each figure is the average gain for a bet of 1."])
    moves = [{"move": move, "expected": round(expected, 6)} for move, expected in advice.items()]
    return Report(text, {"moves": moves})


def _chart(house: House) -> Report:
    chart = chart_of(house)
    lines = [f"Basic strategy: {_table(house)}."]
    for kind, rows in groupby(rows_of(house), key=lambda row: row.kind):
        lines += ["", _row(kind, (spelled((upcard,)) for upcard in UPCARDS))]
        lines += [_row(row.hand, (chart.code(Cell(row, up)) for up in UPCARDS)) for row in rows]
    exceptions = [
        f"{action} with {spelled(hand)} against {spelled((upcard,))}"
        for (hand, upcard), action in chart.exceptions.items()
    ]
    notes = [
        "H hit, S stand, D double, P split, R surrender. Where you may not double or surrender, "
        "follow the small letter, or else hit.",
        *([f"Exceptions: {'; '.join(exceptions)}."] if exceptions else []),
        f"House edge with perfect play: {chart.edge:.2%} of the first bet.",
    ]
    cells = [
        {
            "kind": cell.row.kind,
            "hand": cell.row.hand,
            "dealer": spelled((cell.upcard,)),
            "move": chart.action(cell),
        }
        for cell in chart.cells
    ]
    lines += ["", *(line for note in notes for line in wrap(note, 78))]
    return Report("\n".join(lines), {"cells": cells, "house_edge": chart.edge})


def _row(label: str, cells: Iterable[str]) -> str:
    return f"{label:>4}  {''.join(f'{cell:<4}' for cell in cells)}".rstrip()


def _situation(house: House, args: argparse.Namespace) -> Situation:
    ranks, upcard = _ranks(",".join(args.hand)), _ranks(args.dealer)
    if len(ranks) < 2:
        raise BadInput("a hand has at least two cards. Write them with commas, as in 10,6.")
    if len(upcard) != 1:
        raise BadInput("the dealer shows one card. Write it as in --dealer 10.")
    rank, count = Counter(ranks + upcard).most_common(1)[0]
    hand: Values = tuple(_VALUES[rank] for rank in ranks)
    if count > 4 * house.decks:
        raise BadInput(
            f"{rank} is there {count} times, but a shoe of {plural(house.decks, 'deck')} has only "
            f"{4 * house.decks}. Leave some out, or give more --decks."
        )
    if is_bust(hand):
        raise BadInput(f"that hand is bust at {sum(hand)}. Give one of 21 or less.")
    return Situation(house, hand, _VALUES[upcard[0]], house.openings(hand))


def _ranks(text: str) -> list[str]:
    words = text.replace(",", " ").split()
    for word in words:
        if word.upper() not in _VALUES:
            raise BadInput(f'"{shorten(word, 20)}" is no card. Write A, 2 to 10, J, Q or K.')
    return [word.upper() for word in words]
