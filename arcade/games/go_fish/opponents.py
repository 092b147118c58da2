"""The computer's players: what the log tells of the other hands, and so what to ask for.

They are given a view, so they cannot see a hidden card. The coach reasons as the best of them does.
"""

from collections import Counter
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import takewhile
from math import comb
from typing import NamedTuple

from arcade.kit.chance import Chance

from .rules import (
    BOOK,
    Ask,
    Asked,
    Booked,
    Event,
    Fished,
    GoFish,
    Rank,
    Refilled,
    View,
    hand_size,
    legal_asks,
    of_rank,
)


class Lead(NamedTuple):
    """An ask, with how promising it is."""

    ask: Ask
    chance: Fraction  # that the player asked has the rank; 0 and 1 are certain
    held: int  # how many of the rank the asker has

    @property
    def merit(self) -> tuple[bool, Fraction, int]:
        """Sure things first. Chance alone would favour lone cards, and give them all away."""
        return self.chance == 1, self.chance * self.held, self.held


@dataclass
class _Hand:
    """A hand as the table knows it."""

    # For each card of unknown rank, oldest first: the ranks denied since it was drawn.
    unknown: list[set[Rank]]
    known: Counter[Rank] = field(default_factory=Counter)

    def could_be(self, rank: Rank) -> int:
        return sum(rank not in denied for denied in self.unknown)

    def show(self, rank: Rank, count: int) -> None:
        """The hand has at least so many of a rank."""
        for _ in range(count - self.known[rank]):
            # The oldest card has the most denials, so what is said of the others stays true.
            self.unknown.remove(next(denied for denied in self.unknown if rank not in denied))
            self.known[rank] += 1

    def lose(self, rank: Rank, count: int) -> None:
        """The hand had exactly so many of a rank, and now has none."""
        self.show(rank, count)
        del self.known[rank]
        for denied in self.unknown:
            denied.add(rank)

    def forget(self) -> None:
        self.unknown = [set() for _ in range(len(self.unknown) + self.known.total())]
        self.known.clear()


def leads(view: View, span: int | None = None) -> list[Lead]:
    """Every legal ask, the best first, for one who remembers the last `span` asks, or all."""
    hands = _known_hands(view, span)
    del hands[view.seat]
    found = []
    for ask in legal_asks(view):
        held, target = len(of_rank(view.hand, ask.rank)), hands[ask.target]
        unseen = BOOK - held - sum(hand.known[ask.rank] for hand in hands.values())
        places = view.pond + sum(hand.could_be(ask.rank) for hand in hands.values())
        elsewhere = comb(places - target.could_be(ask.rank), unseen)
        miss = Fraction(0 if target.known[ask.rank] else elsewhere, comb(places, unseen))
        found.append(Lead(ask, 1 - miss, held))
    return sorted(found, key=lambda lead: lead.merit, reverse=True)


def _known_hands(view: View, span: int | None) -> dict[int, _Hand]:
    players = len(view.sizes)
    hands = {seat: _Hand([set() for _ in range(hand_size(players))]) for seat in range(players)}
    asks_ago = sum(isinstance(event, Asked) for event in view.log)
    for event in view.log:
        if isinstance(event, Asked):
            if asks_ago == span:
                for hand in hands.values():
                    hand.forget()
            asks_ago -= 1
        _learn_from(hands, event)
    return hands


def _learn_from(hands: dict[int, _Hand], event: Event) -> None:
    hand = hands[event.seat]
    match event:
        case Asked(_, target, rank, given):
            hand.show(rank, 1)
            hands[target].lose(rank, given)
            hand.known[rank] += given
        case Fished(_, str(rank)):
            hand.known[rank] += 1
        case Fished() | Refilled():
            hand.unknown.append(set())
        case Booked(_, rank):
            hand.lose(rank, BOOK)


# How many of the latest asks, by anyone, a player of each level remembers.
SPANS = {"easy": 1, "normal": 6, "hard": None}


def next_ask(game: GoFish) -> Ask:
    """What the player whose turn it is asks for."""
    chance = Chance(game.seed, "ask", len(game.log))
    return choose(game.view(game.turn), SPANS[game.level], chance)


def choose(view: View, span: int | None, chance: Chance) -> Ask:
    """The ask that seems best, and of equals any."""
    futile = _futile(view)
    hopes = [lead for lead in leads(view, span) if lead.ask not in futile]
    return chance.choice([lead.ask for lead in hopes if lead.merit == hopes[0].merit])


def _futile(view: View) -> set[Ask]:
    """Asks made since the pond ran dry. Without a pond a rank once lost never comes back, and as
    even the most forgetful player repeats none of these, every game ends."""
    if view.pond:
        return set()
    since = takewhile(lambda event: not isinstance(event, Fished | Refilled), reversed(view.log))
    return {Ask(e.target, e.rank) for e in since if isinstance(e, Asked) and e.seat == view.seat}
