"""`arcade advise blackjack 10,6 --dealer 10`."""

import argparse
from collections import Counter

from arcade.kit.errors import BadInput
from arcade.kit.text import plural, shorten
from arcade.play.about import Report

from .about import DECKS, HIT_SOFT_17
from .hands import ACE, TEN, House, Move, Situation, Values, is_bust, is_pair, spelled, spoken
from .odds import advise

_VALUES = {"A": ACE, **{str(n): n for n in range(2, 11)}, **dict.fromkeys("TJQK", TEN)}


def configure(parser: argparse.ArgumentParser) -> None:
    parser.description = "What each move is worth, in bets, given that the dealer has no blackjack."
    parser.epilog = "example:\n  arcade advise blackjack 10,6 --dealer 10"
    parser.add_argument(
        "hand", nargs="+", metavar="HAND", help="two or more of A, 2 to 10, J, Q, K, as in A,7"
    )
    parser.add_argument("--dealer", required=True, metavar="CARD", help="the dealer's upcard")
    parser.add_argument(
        "--decks", default=DECKS.default, metavar="N", help=f"{DECKS.help} Default: %(default)s."
    )
    parser.add_argument("--hit-soft-17", action="store_true", help=HIT_SOFT_17.help)


def report(args: argparse.Namespace) -> Report:
    situation = _situation(args)
    advice = advise(situation)
    house, hand = situation.house, situation.hand
    heading = (
        f"{spelled(hand)} ({spoken(hand)}) against {spelled((situation.upcard,))}. "
        f"{plural(house.decks, 'deck')}; "
        f"the dealer {'hits' if house.hits_soft_17 else 'stands on'} soft 17."
    )
    rows = [f"  {move:<10}{expected:+.6f}" for move, expected in advice.items()]
    rows[0] += "  best"
    text = "\n".join([heading, *rows, "Each figure is the average gain for a bet of 1."])
    moves = [{"move": move, "expected": round(expected, 6)} for move, expected in advice.items()]
    return Report(text, {"moves": moves})


def _situation(args: argparse.Namespace) -> Situation:
    house = House(int(DECKS.read(args.decks)), args.hit_soft_17)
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
    moves = [Move.STAND, Move.HIT]
    if len(hand) == 2:
        moves += [Move.DOUBLE, *[Move.SPLIT] * is_pair(hand), Move.SURRENDER]
    return Situation(house, hand, _VALUES[upcard[0]], tuple(moves))


def _ranks(text: str) -> list[str]:
    words = text.replace(",", " ").split()
    for word in words:
        if word.upper() not in _VALUES:
            raise BadInput(f'"{shorten(word, 20)}" is no card. Write A, 2 to 10, J, Q or K.')
    return [word.upper() for word in words]
