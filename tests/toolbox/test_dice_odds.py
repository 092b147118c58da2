from collections import Counter
from fractions import Fraction
from itertools import pairwise, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.errors import BadInput
from arcade.toolbox.dice.odds import decimal, odds_of, percent
from arcade.toolbox.dice.rolls import Group, parse


def every_total(group):
    """The slow way: one total for each way the dice can fall."""
    return [
        group.sign * sum(sorted(faces, reverse=not group.lowest)[: group.keep]) + group.modifier
        for faces in product(range(1, group.sides + 1), repeat=group.dice)
    ]


def counted(odds):
    return dict(zip(odds.totals, odds.ways, strict=True))


@pytest.mark.parametrize("dice", range(1, 6))
def test_the_odds_of_one_group_are_those_of_listing_every_outcome(dice):
    for sides, keep, lowest, sign in product(range(1, 6), range(1, dice + 1), (0, 1), (1, -1)):
        group = Group(dice, sides, keep, lowest, -2, sign)
        assert counted(odds_of((group,))) == Counter(every_total(group)), group


@given(
    st.lists(st.sampled_from(["d4", "2d3+1", "2d4kl1-5", "9-3d2dl1", "d1"]), min_size=2, max_size=3)
)
def test_the_odds_of_several_groups_are_those_of_listing_every_outcome(words):
    groups = parse(" ".join(words))
    assert counted(odds_of(groups)) == Counter(map(sum, product(*map(every_total, groups))))


@pytest.mark.parametrize(
    ("text", "outcomes", "mean"),
    [
        ("2d6+3", 36, 10),
        ("9+2d6", 36, 16),
        ("1d20-1d4", 80, 8),
        ("4d6dh1", 1296, 21 - Fraction(15869, 1296)),
        ("4d6kh3", 1296, Fraction(15869, 1296)),
        ("2d20kh1", 400, Fraction("13.825")),
        ("2d20kl1", 400, Fraction("7.175")),
        pytest.param("200d6", 6**200, 700, id="200d6"),
        pytest.param("999d2kh1", 2**999, 2 - Fraction(1, 2**999), id="999d2kh1"),
    ],
)
def test_known_means(text, outcomes, mean):
    odds = odds_of(parse(text))
    assert (odds.outcomes, odds.mean) == (outcomes, mean)


@pytest.mark.parametrize("text", ["10000d6", "d1000000", "100d1000", "500d100kh250", "9999d6kh3"])
def test_odds_past_the_limit_are_refused(text):
    with pytest.raises(BadInput, match="fewer dice"):
        odds_of(parse(text))


@given(st.sampled_from(["d1", "3d6", "d101", "40d6-200", "500d60kh1"]), st.integers(1, 100))
def test_the_bars_of_a_chart_hold_every_total_once(text, most):
    odds = odds_of(parse(text))
    bands = odds.bands(most)
    assert len(bands) <= most
    assert (bands[0].low, bands[-1].high) == (odds.totals[0], odds.totals[-1])
    assert all(left.high + 1 == right.low for left, right in pairwise(bands))
    assert sum(band.chance for band in bands) == pytest.approx(1)


def test_figures_are_never_rounded_to_a_certainty():
    chances = (1e-9, 1 / 6, 1 - 1e-9, 1)
    assert [*map(percent, chances)] == ["<0.01%", "16.67%", ">99.99%", "100.00%"]
    assert [*map(decimal, (Fraction(21, 2), 100, 0, Fraction(-1, 10**6)))] == [
        "10.5",
        "100",
        "0",
        "0",
    ]
