"""What each action is worth, in bets, from a full shoe less the hand and the dealer's upcard."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeAlias

from arcade.kit.job import stop_if_cancelled

from .dealer_odds import DealerOdds
from .hands import (
    ACE,
    MOST_HANDS,
    TEN,
    Action,
    House,
    Situation,
    Values,
    is_natural,
    total,
    with_card,
)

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
        self._dealer = DealerOdds(house, upcard, self._shoe)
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
