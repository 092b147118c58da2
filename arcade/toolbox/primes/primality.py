"""Whether a number is prime: Miller-Rabin where its bases are proven, Baillie-PSW past that."""

from itertools import count
from math import isqrt

from arcade.kit.job import stop_if_cancelled

BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
# The first composite that passes for every one of BASES (Sorenson and Webster, OEIS A014233).
PROVEN_BELOW = 3_317_044_064_679_887_385_961_981

SMALL_PRIMES = tuple(n for n in range(2, 1000) if all(n % d for d in range(2, isqrt(n) + 1)))


def is_prime(n: int) -> bool:
    """A no is always certain. A yes is certain below PROVEN_BELOW, and never known to be wrong."""
    if n < 2:
        return False
    if factor := small_factor(n):
        return factor == n
    if n < PROVEN_BELOW:
        return all(is_strong_probable_prime(n, base) for base in BASES)
    return passes_baillie_psw(n)


def small_factor(n: int) -> int | None:
    return next((prime for prime in SMALL_PRIMES if n % prime == 0), None)


def nearest_prime(n: int, step: int) -> int | None:
    """The next prime above `n` for a step of 1, or below it for -1."""
    candidates = count(max(n + 1, 2)) if step > 0 else range(n - 1, 1, -1)
    return next(filter(is_prime, candidates), None)


def passes_baillie_psw(n: int) -> bool:
    return is_strong_probable_prime(n, 2) and is_strong_lucas_probable_prime(n)


def is_strong_probable_prime(n: int, base: int) -> bool:
    """One round of Miller-Rabin, for an odd `n` above the base."""
    stop_if_cancelled()
    odd, twos = _split_twos(n - 1)
    power = _power(base, odd, n)
    if power == 1:
        return True
    for _ in range(twos):
        if power == n - 1:
            return True
        power = power * power % n
    return False


def is_strong_lucas_probable_prime(n: int) -> bool:
    """The strong Lucas test with Selfridge's parameters, for an odd `n` above 1."""
    if isqrt(n) ** 2 == n:
        return False  # The search for a discriminant would never end.
    trials = (size if size % 4 == 1 else -size for size in count(5, 2))
    discriminant = next(d for d in trials if d % n and _jacobi(d, n) != 1)
    if _jacobi(discriminant, n) == 0:
        return False
    q = (1 - discriminant) // 4
    odd, twos = _split_twos(n + 1)

    def half(x: int) -> int:
        return (x + n if x % 2 else x) // 2

    u, v, q_power = 0, 2, 1  # U, V and Q to the k, as k takes on the bits of `odd`; P is 1.
    for bit in f"{odd:b}":
        stop_if_cancelled()
        u, v, q_power = u * v % n, (v * v - 2 * q_power) % n, q_power * q_power % n
        if bit == "1":
            u, v, q_power = half(u + v) % n, half(discriminant * u + v) % n, q_power * q % n
    if u == 0:
        return True
    for _ in range(twos):
        if v == 0:
            return True
        v, q_power = (v * v - 2 * q_power) % n, q_power * q_power % n
    return False


def _power(base: int, exponent: int, modulus: int) -> int:
    """As `pow`, which would keep the screen's thread waiting until it had finished."""
    power = 1
    for bit in f"{exponent:b}":
        power = power * power * (base if bit == "1" else 1) % modulus
    return power


def _split_twos(n: int) -> tuple[int, int]:
    """The odd part of `n`, and how many times 2 divides it."""
    twos = (n & -n).bit_length() - 1
    return n >> twos, twos


def _jacobi(a: int, n: int) -> int:
    """The Jacobi symbol, by quadratic reciprocity."""
    sign = 1
    while a := a % n:
        a, twos = _split_twos(a)
        if twos % 2 and n % 8 in (3, 5):
            sign = -sign
        if a % 4 == n % 4 == 3:
            sign = -sign
        a, n = n, a
    return sign if n == 1 else 0
