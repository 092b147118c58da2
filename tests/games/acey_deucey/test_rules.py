from collections import Counter
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.games.acey_deucey.coach import odds
from arcade.games.acey_deucey.rules import ROUNDS, AceyDeucey, Call, Deal, Round, apply, deal
from arcade.kit.cards import DECK, RANKS, rank_number
from arcade.kit.chips import affordable
from arcade.kit.errors import Refused

seeds = st.integers(0, 10**9)


def facing(cards, *, stakes=False):
    return AceyDeucey(1, stakes, (Round(*cards.split()),))


@pytest.mark.parametrize(
    ("cards", "between"),
    [
        ("ah kd 2c", True),
        ("ah kd qc", True),
        ("2h kd ac", False),
        ("4h 9d 4c", False),
        ("4h 9d 9c", False),
        ("4h 9d tc", False),
    ],
)
def test_what_is_between(cards, between):
    assert apply(facing(cards), Call(True)).score == between
    assert apply(facing(cards), Call(False)).score == (not between)
    assert apply(facing(cards, stakes=True), Call(True, 70)).score == (1070 if between else 930)
    assert apply(facing(cards, stakes=True), Call(False)).score == 1000


@pytest.mark.parametrize(
    ("game", "move", "reason"),
    [
        (AceyDeucey(1, False), Call(True), "Deal first"),
        (facing("ah kd 2c"), Deal(), "call first"),
        (facing("ah kd 2c"), Call(True, 10), "game for stakes"),
        (facing("ah kd 2c", stakes=True), Call(False, 10), "only on a yes"),
        (facing("ah kd 2c", stakes=True), Call(True, 110), "10 to 100"),
    ],
)
def test_what_is_refused(game, move, reason):
    with pytest.raises(Refused, match=reason):
        apply(game, move)


def test_losing_every_chip_ends_the_game():
    lost = Round("4h", "5d", "kc", call=Call(True, 100))
    game = AceyDeucey(1, True, (lost,) * 9 + (replace(lost, call=None),))
    assert not game.is_over
    assert apply(game, Call(True, 100)).is_over


def test_the_odds_are_those_of_counting_the_deck():
    for low, high in combinations([rank + "h" for rank in RANKS], 2):
        rounds = [Round(low, high, third) for third in DECK if third not in (low, high)]
        counted = sum(played.is_between for played in rounds)
        assert odds(rounds[0].spread).chance == counted / len(rounds)


def test_the_deal_is_fair():
    rounds = [deal(seed, 0) for seed in range(3900)]
    spreads = Counter(played.spread for played in rounds)
    expected = {spread: 3900 * (13 - spread) / 78 for spread in range(1, 13)}
    assert set(spreads) == set(expected)
    # The 99.9th percentile of chi-squared with 11 degrees of freedom.
    assert sum((spreads[s] - count) ** 2 / count for s, count in expected.items()) < 31.3
    assert sum(played.pairs > 0 for played in rounds) == pytest.approx(3900 / 17, rel=0.2)


@given(seeds, st.randoms())
def test_no_card_or_chip_appears_or_vanishes_and_calls_do_not_change_the_cards(seed, rng):
    game, chips = AceyDeucey(seed, stakes=True), 1000
    while not game.is_over:
        game = apply(game, Deal())
        played = game.open
        assert played == deal(seed, game.round - 1)
        assert len({played.low, played.high, played.third} & set(DECK)) == 3
        low, third, high = map(rank_number, (played.low, played.third, played.high))
        assert low < high
        bet = rng.choice([0, *affordable(chips)])
        game = apply(game, Call(bet > 0, bet))
        chips += bet if low < third < high else -bet
        assert game.chips == chips >= 0
    assert len(game.rounds) == ROUNDS or chips == 0
