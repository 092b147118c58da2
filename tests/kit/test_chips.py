import pytest

from arcade.kit.chips import affordable, after_betting, signed, standing
from arcade.kit.errors import Refused


@pytest.mark.parametrize(
    ("chips", "bets"), [(5, []), (35, [10, 20, 30]), (5000, [*range(10, 110, 10)])]
)
def test_bets_are_bounded_by_the_chips_and_the_limit(chips, bets):
    assert affordable(chips) == bets


def test_the_last_chips_can_be_bet():
    assert after_betting(30, 30) == 0


@pytest.mark.parametrize("bet", [-10, 0, 5, 15, 110])
def test_the_table_refuses_an_odd_bet(bet):
    with pytest.raises(Refused, match="10 to 100, in tens"):
        after_betting(1000, bet)


def test_there_is_no_credit():
    with pytest.raises(Refused, match="25 chips do not cover"):
        after_betting(25, 30)


def test_gains_are_spelled_with_their_direction():
    assert [*map(signed, (1250, 0, -40))] == ["+1,250", "0", "-40"]
    assert [*map(standing, (2250, 1000, 960))] == ["Up 1,250", "Even", "Down 40"]
