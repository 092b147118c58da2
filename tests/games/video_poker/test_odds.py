from fractions import Fraction
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arcade.games.video_poker.hands import Kind, kind_of
from arcade.games.video_poker.odds import ranked_holds, worth
from arcade.kit.cards import DECK, SUITS

hands = st.lists(st.sampled_from(DECK), min_size=5, max_size=5, unique=True).map(tuple)


def cards(text):
    return tuple(text.split())


def by_trying_every_draw(hand, held):
    unseen = [card for card in DECK if card not in hand]
    payouts = [kind_of(held + draw).value for draw in combinations(unseen, 5 - len(held))]
    return Fraction(sum(payouts), len(payouts)), Fraction(sum(map(bool, payouts)), len(payouts))


@pytest.mark.parametrize(
    ("hand", "title", "pays"),
    [
        ("th jh qh kh ah", "Royal flush", 800),
        ("9c tc jc qc kc", "Straight flush", 50),
        ("as 2s 3s 4s 5s", "Straight flush", 50),
        ("2c 2d 2h 2s ah", "Four of a kind", 25),
        ("3c 3d 3h ks kh", "Full house", 9),
        ("jd qd kd ad 2d", "Flush", 6),
        ("ts jh qh kh ah", "Straight", 4),
        ("ah 2s 3s 4s 5s", "Straight", 4),
        ("jc jd jh 2s 3h", "Three of a kind", 3),
        ("2c 2d 3h 3s ah", "Two pair", 2),
        ("jc jd 2h 3s 4h", "Jacks or better", 1),
        ("ac ad 2h 3s 4h", "Jacks or better", 1),
        ("tc td ah ks qh", "Nothing", 0),
        ("qc kd ah 2s 3h", "Nothing", 0),
    ],
)
def test_the_pay_table(hand, title, pays):
    kind = kind_of(cards(hand))
    assert (kind.title, kind.value) == (title, pays)


@given(hands, st.permutations(range(5)), st.permutations(SUITS))
def test_neither_order_nor_the_names_of_suits_matter(hand, order, suits):
    renamed = [hand[place][0] + suits[SUITS.index(hand[place][1])] for place in order]
    assert kind_of(renamed) is kind_of(hand)


@pytest.mark.parametrize(
    ("hand", "best", "expected"),
    [
        ("ah qs jd 7h 5c", "qs jd", Fraction(8095, 16215)),
        ("jh js 2d 7h 5c", "jh js", Fraction(24915, 16215)),
        ("th jh qh kh ah", "th jh qh kh ah", Kind.ROYAL_FLUSH.value),
        # A flush is broken for a royal: 800 + 50 + 6 flushes + 6 straights + 9 high pairs.
        ("th jh qh kh 2h", "th jh qh kh", Fraction(800 + 50 + 6 * 6 + 6 * 4 + 9, 47)),
    ],
)
def test_known_best_holds(hand, best, expected):
    assert ranked_holds(cards(hand))[0][:2] == (cards(best), expected)


@settings(max_examples=12)
@given(hands)
def test_counting_agrees_with_trying_every_draw(hand):
    holds = ranked_holds(hand)
    assert len({hold.cards for hold in holds}) == 32
    assert [hold.expected for hold in holds] == sorted((h.expected for h in holds), reverse=True)
    for hold in holds:
        if len(hold.cards) >= 3:
            assert (hold.expected, hold.pays) == by_trying_every_draw(hand, hold.cards)


@pytest.mark.soak
@pytest.mark.parametrize("size", [0, 1, 2])
def test_counting_agrees_for_the_long_draws_too(size):
    hand = cards("ah th 5h 5c 9d")
    assert worth(hand, hand[:size])[1:] == by_trying_every_draw(hand, hand[:size])
