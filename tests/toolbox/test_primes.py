from math import isqrt, prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from arcade.toolbox.primes.primality import (
    BASES,
    MOST_DIVISIONS,
    PROVEN_BELOW,
    is_prime,
    is_strong_lucas_probable_prime,
    is_strong_probable_prime,
    judge,
    nearest_prime,
    passes_baillie_psw,
    trial_divisions,
    trial_ending,
)

# The first composite to pass Miller-Rabin for so many of the first primes (OEIS A014233).
STRONG_PSEUDOPRIMES = {
    1: 2047,
    2: 1373653,
    3: 25326001,
    4: 3215031751,
    5: 2152302898747,
    6: 3474749660383,
    8: 341550071728321,
    11: 3825123056546413051,
    12: 318665857834031151167461,
    13: 3317044064679887385961981,
}


def sieve(numbers):
    """The primes in a range, by Eratosthenes."""
    struck = set()
    for step in range(2, isqrt(numbers.stop) + 1):
        struck.update(range(max(step, numbers.start // step) * step, numbers.stop, step))
    return [n for n in numbers if n > 1 and n not in struck]


@pytest.mark.parametrize(
    "numbers",
    [
        range(-10, 20_000),
        range(10**6, 10**6 + 30_000),  # Here the small primes no longer catch every composite.
        range(10**10, 10**10 + 3000),
        pytest.param(range(3_000_000), marks=pytest.mark.soak),
    ],
    ids=str,
)
def test_both_tests_agree_with_a_sieve(numbers):
    primes = sieve(numbers)
    assert [*filter(is_prime, numbers)] == primes
    odd = [n for n in numbers if n > 2 and n % 2]
    assert [*filter(passes_baillie_psw, odd)] == [n for n in primes if n > 2]


def test_the_lucas_test_is_fooled_by_just_the_known_numbers():
    passed = filter(is_strong_lucas_probable_prime, range(3, 26_000, 2))
    fooled = [n for n in passed if not is_prime(n)]
    assert fooled == [5459, 5777, 10877, 16109, 18971, 22499, 24569, 25199]  # OEIS A217255


@pytest.mark.parametrize(("bases", "number"), STRONG_PSEUDOPRIMES.items())
def test_strong_pseudoprimes_are_not_prime(bases, number):
    assert all(is_strong_probable_prime(number, base) for base in BASES[:bases])
    assert not is_prime(number)
    assert not passes_baillie_psw(number)


@pytest.mark.parametrize("start", [1, 200, 10**6, 10**12])
def test_carmichael_numbers_are_not_prime(start):
    """Chernick's: three primes 6k+1, 12k+1 and 18k+1."""
    triples = ((6 * k + 1, 12 * k + 1, 18 * k + 1) for k in range(start, start + 3000))
    numbers = [prod(triple) for triple in triples if all(map(is_prime, triple))]
    assert numbers
    assert all(pow(2, n - 1, n) == 1 and not is_prime(n) for n in numbers)


def test_mersenne_numbers_all_fool_base_two_but_not_the_whole_test():
    exponents = [p for p in sieve(range(620)) if is_prime(2**p - 1)]
    assert exponents == [2, 3, 5, 7, 13, 17, 19, 31, 61, 89, 107, 127, 521, 607]


def test_the_squares_that_fool_base_two_are_not_prime():
    assert all(is_strong_probable_prime(p * p, 2) for p in (1093, 3511))
    assert not any(passes_baillie_psw(p * p) for p in (1093, 3511))


def test_a_yes_is_proven_only_below_the_bound():
    assert judge(nearest_prime(PROVEN_BELOW, -1)).words == "prime"
    assert judge(nearest_prime(PROVEN_BELOW, 1)).words == "probably prime"
    assert judge(PROVEN_BELOW).words == "not prime"
    assert judge(PROVEN_BELOW).proven


@given(st.integers(1, 10**8), st.integers(1, 10**8))
def test_a_factor_of_eight_digits_is_found(low, high):
    primes = nearest_prime(low, 1), nearest_prime(high, 1)
    assert judge(prod(primes)).factor == min(primes)


def test_a_factor_is_found_where_all_turn_up_at_once():
    primes = sieve(range(1000, 1200))
    assert all(judge(p * q).factor == p for p in primes for q in primes if p <= q)


def test_a_dear_factor_is_left_unfound_but_a_square_root_is_not():
    assert judge((2**89 - 1) * (2**107 - 1))[1:] == (False, None)
    assert judge((2**89 - 1) ** 2).factor == 2**89 - 1


@pytest.mark.parametrize(
    ("number", "last", "ending"),
    [
        (-7, None, "Nothing below 2"),
        (2, None, "square root, 1,"),
        (49, 7, "7 is a factor"),
        (701, 23, "square root, 26,"),
        (541 * 547, 541, "541 is a factor"),
        (299_197, 541, "square root, 546,"),
        (547 * 547, 541, "Stopped after 100"),
    ],
)
def test_trial_division_ends_at_a_factor_the_square_root_or_the_bound(number, last, ending):
    divisions = trial_divisions(number)
    assert (divisions[-1].divisor if divisions else None) == last
    assert len(divisions) <= MOST_DIVISIONS
    assert ending in trial_ending(number)
