"""What each action is worth, in bets, from a full shoe less the hand and the dealer's upcard."""

from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from math import perm, prod
from operator import mul
from typing import TypeAlias

from arcade.kit.job import stop_if_cancelled

from .hands import (
    ACE,
    MOST_HANDS,
    TEN,
    Action,
    House,
    Policy,
    Situation,
    Values,
    is_natural,
    total,
    with_card,
)

_TOTALS = range(4, 22)  # that a player can stand on
_MOST_CARDS = 21
_RECALLED = 32

Advice: TypeAlias = Mapping[Action, float]  # best first
_Play: TypeAlias = Callable[[Values, Values], float]


@lru_cache(maxsize=256)
def advise(situation: Situation) -> Advice:
    """The expected gain of each allowed action. The cache holds a whole game's answers."""
    return Search(situation.house, situation.upcard).advise(situation)


class Search:
    """The search over every card that can come. One serves all hands against its upcard.

    The dealer has peeked, which tells a little about each card drawn. Rather than adjust every
    draw, the search counts a deal in which he has blackjack as worth nothing, and `_expected`
    divides once by the chance that he has none. `aside` is the cards split off to other hands.
    """

    def __init__(self, house: House, upcard: int) -> None:
        """Of the house, only the decks and the way that the dealer plays count here."""
        self._shoe = {
            card: house.decks * (16 if card == TEN else 4) - (card == upcard)
            for card in range(ACE, TEN + 1)
        }
        self._size = sum(self._shoe.values())
        self._blackjack_card = {ACE: TEN, TEN: ACE}.get(upcard)
        self._dealer = _DealerOdds(house, upcard, self._shoe)
        self._standing: dict[tuple[Values, Values], float] = {}
        self._playing: dict[tuple[Values, Values], float] = {}

    def advise(self, situation: Situation) -> Advice:
        self._situation = situation
        worth = {action: self._expected(action) for action in situation.actions}
        return dict(sorted(worth.items(), key=lambda item: -item[1]))

    def _expected(self, action: Action) -> float:
        house, hand = self._situation.house, with_card(self._situation.hand)
        match action:
            case Action.INSURE:
                return (3 * self._chance(TEN, hand) - 1) / 2
            case Action.DECLINE:
                return 0.0
            case Action.SURRENDER:
                return -0.5
            case Action.STAND if is_natural(hand) and not house.duel:
                return float(house.blackjack_odds)
            case Action.SPLIT:
                worth = self._split(hand[0], aside=1, waiting=2, others=0)
            case _:
                plays = {
                    Action.STAND: self._stand,
                    Action.HIT: self._hit,
                    Action.DOUBLE: self._double,
                }
                worth = plays[action](hand, ())
        return worth / self._no_blackjack(hand)

    def _chance(self, card: int, gone: Values) -> float:
        return (self._shoe[card] - gone.count(card)) / (self._size - len(gone))

    def _no_blackjack(self, gone: Values) -> float:
        return 1 - self._chance(self._blackjack_card, gone) if self._blackjack_card else 1

    def _draw(self, hand: Values, aside: Values, then: _Play) -> float:
        """Take one card, and unless it busts the hand go on with `then`."""
        gone, room = hand + aside, 21 - sum(hand)
        worth = 0.0
        for card, count in self._shoe.items():
            if not (left := count - gone.count(card)):
                continue
            if card <= room:
                worth += left * then(with_card(hand, card), aside)
            else:
                worth -= left * self._no_blackjack((*gone, card))
        return worth / (self._size - len(gone))

    def _stand(self, hand: Values, aside: Values) -> float:
        if (hand, aside) not in self._standing:
            stop_if_cancelled()
            gone, mine = with_card(hand, *aside), total(hand)
            self._standing[hand, aside] = self._no_blackjack(gone) - self._dealer.cost(mine, gone)
        return self._standing[hand, aside]

    def _hit(self, hand: Values, aside: Values) -> float:
        return self._draw(hand, aside, self._play)

    def _double(self, hand: Values, aside: Values) -> float:
        return 2 * self._draw(hand, aside, self._stand)

    def _play(self, hand: Values, aside: Values) -> float:
        """A hand that may only hit or stand, played as well as it can be."""
        if len(hand) > 2:
            aside = aside[:1]  # Every split shares one search from here: see `_split`.
        if (hand, aside) not in self._playing:
            worth = self._stand(hand, aside)
            if total(hand) < 21:
                worth = max(worth, self._hit(hand, aside))
            self._playing[hand, aside] = worth
        return self._playing[hand, aside]

    def _open(self, first: int, second: int, aside: Values) -> float:
        """A split hand with its second card, played on without another split."""
        hand = with_card((first,), second)
        if first == ACE or total(hand) == 21:
            return self._stand(hand, aside)
        if not self._situation.house.double_after_split:
            return self._play(hand, aside)
        return max(self._play(hand, aside), self._double(hand, aside))

    def _split(self, card: int, aside: int, waiting: int, others: int) -> float:
        """All the split hands that are `waiting` for a second card, after `others` got no pair.

        Only this is approximate. A hand is valued without regard to what the hands before it
        drew, but for the cards that were split again; and after a hit it forgets those too.
        """
        if not waiting:
            return 0.0
        gone = (card,) * (aside + 1)
        seconds = {c: self._chance(c, gone) for c in self._shoe if c != card}
        unpaired = sum(p * self._open(card, c, gone[1:]) for c, p in seconds.items() if p)
        unpaired /= sum(seconds.values())
        unpaired += self._split(card, aside, waiting - 1, others + 1)
        pairs = (self._shoe[card] - len(gone)) / (self._size - len(gone) - others)
        if not pairs:
            return unpaired
        paired = self._open(card, card, gone[1:]) + self._split(card, aside, waiting - 1, others)
        if card != ACE and self._situation.hands + aside < MOST_HANDS:
            paired = max(paired, self._split(card, aside + 1, waiting + 1, others))
        return pairs * paired + (1 - pairs) * unpaired


def _packed(numbers: Iterable[float]) -> Sequence[float]:
    """In a quarter of a list's memory."""
    return array("d", list(numbers))


def _orders(upcard: int, policy: Policy) -> dict[Values, int]:
    """The cards that the dealer can add and stand on, and in how many orders. No blackjacks."""
    standing: dict[Values, int] = {}
    drawing: dict[Values, int] = {(): 1}
    while drawing:
        reached: dict[Values, int] = defaultdict(int)
        for drawn, orders in drawing.items():
            for card in range(ACE, min(TEN, 21 - upcard - sum(drawn)) + 1):
                reached[with_card(drawn, card)] += orders
        drawing = {}
        for drawn, orders in reached.items():
            hand = (upcard, *drawn)
            if not is_natural(hand):
                (drawing if policy.draws(hand) else standing)[drawn] = orders
    return standing


class _Finishes:
    """The dealer's finished hands, highest first: all that does not depend on the shoe."""

    def __init__(self, house: House, upcard: int) -> None:
        policies = {mine: house.policy(mine) for mine in _TOTALS}
        orders = {policy: _orders(upcard, policy) for policy in set(policies.values())}
        finished = {drawn for standing in orders.values() for drawn in standing}
        ranked = sorted(((total((upcard, *drawn)), drawn) for drawn in finished), reverse=True)
        self.drawn = [bytes(drawn) for _, drawn in ranked]
        # Against a win, a tie costs one bet and a loss two. Lower hands cost nothing: left off.
        self.costs: dict[int, Sequence[float]] = {}
        for mine, policy in policies.items():
            ways = orders[policy].get
            self.costs[mine] = _packed(
                (1 + (t > mine)) * ways(d, 0) for t, d in ranked if t >= mine
            )
        # For each value, how many of it each hand has and how many cards in all, as one index.
        self.shapes = {
            card: array("H", [d.count(card) + _MOST_CARDS * len(d) for d in self.drawn])
            for card in range(ACE, TEN + 1)
        }


finishes = lru_cache(maxsize=2)(_Finishes)


class _DealerOdds:
    """The exact worth of standing, as cards leave the shoe.

    Every order of the same cards is equally likely, so the dealer's play comes down to a list of
    finished hands, each with one chance. Taking a card from the shoe scales each chance by a simple
    factor, and so a new shoe costs one pass over that list, not a new search.
    """

    def __init__(self, house: House, upcard: int, shoe: Mapping[int, int]) -> None:
        self._shoe, self._size = shoe, sum(shoe.values())
        self._finishes = finishes(house, upcard)
        self._full_shoe = _packed(map(self._chance, self._finishes.drawn))
        self._chances: dict[Values, Sequence[float]] = {}
        self._factors: dict[Values, Sequence[float]] = {}

    def cost(self, mine: int, gone: Values) -> float:
        """How many bets short of a sure win a total is, with these cards out of the shoe."""
        chances = map(mul, self._chances_without(gone[:-1]), self._factors_for_last(gone))
        return float(sum(map(mul, self._finishes.costs[mine], chances)))

    def _chance(self, drawn: bytes) -> float:
        ways = prod(perm(self._shoe[card], drawn.count(card)) for card in set(drawn))
        return ways / perm(self._size, len(drawn))

    def _chances_without(self, gone: Values) -> Sequence[float]:
        def work_out() -> Sequence[float]:
            return _packed(map(mul, self._chances_without(gone[:-1]), self._factors_for_last(gone)))

        return _recall(self._chances, gone, work_out) if gone else self._full_shoe

    def _factors_for_last(self, gone: Values) -> Sequence[float]:
        """What becomes of each chance when the last of these cards leaves the shoe."""
        card = gone[-1]
        alike, size = self._shoe[card] - gone.count(card) + 1, self._size - len(gone) + 1

        def work_out() -> Sequence[float]:
            shapes = self._finishes.shapes[card]
            by_shape = {
                shape: (1 - shape % _MOST_CARDS / alike) / (1 - shape // _MOST_CARDS / size)
                for shape in set(shapes)
            }
            return [*map(by_shape.__getitem__, shapes)]

        return _recall(self._factors, (card, alike, size), work_out)


def _recall(
    known: dict[Values, Sequence[float]], key: Values, work_out: Callable[[], Sequence[float]]
) -> Sequence[float]:
    """A cache of the latest few. Unbounded, the search for a low pair would fill 20 MB."""
    known[key] = found = known.pop(key, None) or work_out()
    if len(known) > _RECALLED:
        del known[next(iter(known))]
    return found
