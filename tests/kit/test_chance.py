from collections import Counter

from hypothesis import given
from hypothesis import strategies as st

from arcade.kit.chance import Chance


def test_it_is_splitmix64():
    chance = Chance(1234567)
    assert [chance.bits(), chance.bits()] == [6457827717110365317, 3203168211198807973]


def test_places_have_streams_of_their_own():
    places = [(), (0,), (1,), (0, 1), (1, 0), ("ab", "c"), ("a", "bc"), ("abc",)]
    assert len({Chance(seed, *place).bits() for seed in range(50) for place in places}) == 400


def test_every_order_of_three_is_about_as_likely():
    counts = Counter(tuple(Chance(seed, "test").shuffled("abc")) for seed in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5  # p = 0.001


@given(st.integers(0, 2**63), st.integers(0, 30), st.integers(0, 40))
def test_a_sample_repeats_nothing(seed, pool, count):
    sample = Chance(seed).sample(range(pool), count)
    assert len(sample) == len(set(sample)) == min(count, pool)
    assert set(sample) <= set(range(pool))
