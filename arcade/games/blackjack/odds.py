"""What each move is worth, in bets, from a full shoe less the hand and the dealer's upcard."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeAlias

from .dealer_odds import DealerOdds
from .hands import (
    ACE,
    MOST_HANDS,
    TEN,
    Move,
    Situation,
    Values,
    is_natural,
    total,
    with_card,
)

Advice: TypeAlias = Mapping[Move, float]  # best first
_Play: TypeAlias = Callable[[Values, Values], float]


@lru_cache(maxsize=256)
def advise(situation: Situation) -> Advice:
    odds = _Odds(situation)
    worth = {move: odds.expected(move) for move in situation.moves}
    return dict(sorted(worth.items(), key=lambda item: -item[1]))


class _Odds:
    """The search over every card that can come.

    The dealer has peeked, which tells a little about each card drawn. Rather than adjust every
    draw, the search counts a deal in which he has blackjack as worth nothing, and `expected`
    divides once by the chance that he has none. `aside` is the cards split off to other hands.
    """

    def __init__(self, situation: Situation) -> None:
        self._situation = situation
        self._house, upcard = situation.house, situation.upcard
        self._shoe = {
            card: self._house.decks * (16 if card == TEN else 4) - (card == upcard)
            for card in range(ACE, TEN + 1)
        }
        self._size = sum(self._shoe.values())
        self._blackjack_card = {ACE: TEN, TEN: ACE}.get(upcard)
        self._dealer = DealerOdds(self._house, upcard, self._shoe)
        self._standing: dict[tuple[Values, Values], float] = {}
        self._playing: dict[tuple[Values, Values], float] = {}

    def expected(self, move: Move) -> float:
        hand = with_card(self._situation.hand)
        match move:
            case Move.INSURE:
                return (3 * self._chance(TEN, hand) - 1) / 2
            case Move.DECLINE:
                return 0.0
            case Move.SURRENDER:
                return -0.5
            case Move.STAND if is_natural(hand) and not self._house.duel:
                return 1.5
            case Move.SPLIT:
                worth = self._split(hand[0], aside=1, waiting=2, others=0)
            case _:
                plays = {Move.STAND: self._stand, Move.HIT: self._hit, Move.DOUBLE: self._double}
                worth = plays[move](hand, ())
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
