"""Whether a number is prime, and a factor if it is not and one is cheap to find.

The test is Miller-Rabin where its bases are proven, and Baillie-PSW past that.
"""

import re
from itertools import count
from math import gcd, isqrt
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.job import stop_if_cancelled
from arcade.kit.text import shorten

MOST_DIGITS = 1000
MOST_DIVISIONS = 100
_BATCH = 32  # steps of the walk that share one greatest common divisor

BASES = (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37, 41)
# The first composite that passes for every one of BASES (Sorenson and Webster, OEIS A014233).
PROVEN_BELOW = 3_317_044_064_679_887_385_961_981

_SMALL_PRIMES = tuple(n for n in range(2, 1000) if all(n % d for d in range(2, isqrt(n) + 1)))


class Verdict(NamedTuple):
    number: int
    prime: bool
    factor: int | None = None

    @property
    def proven(self) -> bool:
        return not self.prime or self.number < PROVEN_BELOW

    @property
    def words(self) -> str:
        if not self.prime:
            return "not prime"
        return "prime" if self.proven else "probably prime"


def parse(text: str) -> int:
    shown, match = shorten(text, 20), re.fullmatch("([+-]?)([0-9]+)", text.strip())
    if not match:
        raise BadInput(f'"{shown}" is not a whole number. Write digits only, as in 701.')
    digits = match[2].lstrip("0") or "0"
    if len(digits) > MOST_DIGITS:
        raise BadInput(f'"{shown}" has {len(digits):,} digits. Use at most {MOST_DIGITS:,}.')
    return int(match[1] + digits)


def judge(number: int) -> Verdict:
    prime = is_prime(number)
    return Verdict(number, prime, None if prime or number < 2 else cheap_factor(number))


def abridged(number: int, cells: int) -> str:
    """The number, without its middle if it is too long."""
    digits, end = str(number), (cells - 3) // 2
    return digits if len(digits) <= cells else f"{digits[:end]}...{digits[-end:]}"


# The test.


def is_prime(n: int) -> bool:
    """A no is always certain. A yes is certain below PROVEN_BELOW, and never known to be wrong."""
    if n < 2:
        return False
    if factor := _small_factor(n):
        return factor == n
    if n < PROVEN_BELOW:
        return all(is_strong_probable_prime(n, base) for base in BASES)
    return passes_baillie_psw(n)


def _small_factor(n: int) -> int | None:
    return next((prime for prime in _SMALL_PRIMES if n % prime == 0), None)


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


# Factors, and the trial divisions that a person would do.


class Division(NamedTuple):
    divisor: int
    quotient: int
    remainder: int


def cheap_factor(composite: int) -> int | None:
    """A factor other than 1 and the number: a small one, a square root, or one by Pollard's rho."""
    root = isqrt(composite)
    return _small_factor(composite) or (root if root * root == composite else _rho(composite))


def trial_divisions(n: int) -> list[Division]:
    """By each prime up to the square root, until one divides; at most MOST_DIVISIONS."""
    divisions = []
    for prime in _SMALL_PRIMES[:MOST_DIVISIONS]:
        if prime * prime > n:
            break
        divisions.append(Division(prime, *divmod(n, prime)))
        if n % prime == 0:
            break
    return divisions


def trial_ending(n: int) -> str:
    """Why the trial divisions end where they do."""
    divisions = trial_divisions(n)
    if n < 2:
        return "Nothing below 2 is prime."
    if divisions and not divisions[-1].remainder:
        return f"{divisions[-1].divisor} is a factor."
    if _SMALL_PRIMES[len(divisions)] > isqrt(n):
        return f"No prime up to the square root, {isqrt(n)}, divides it."
    return f"Stopped after {MOST_DIVISIONS} divisions, short of the square root."


def _rho(n: int) -> int | None:
    """Brent's form of the walk. A long number's steps cost more, so it is given fewer."""
    steps = 2**17 // (1 + (n.bit_length() // 256) ** 2)
    for increment in range(1, 6):
        factor = _walk(n, increment, steps, _BATCH)
        if factor == n:  # Every factor turned up in one batch: go again, a step at a time.
            factor = _walk(n, increment, steps, 1)
        if factor < n:
            return None if factor == 1 else min(factor, n // factor)
    return None


def _walk(n: int, increment: int, steps: int, batch: int) -> int:
    """The first divisor of `n` that the walk shows up, perhaps `n` itself; else 1."""
    tortoise = hare = 2
    product = 1
    for step in range(1, steps + 1):
        hare = (hare * hare + increment) % n
        product = product * (hare - tortoise) % n
        if step % batch == 0 and (factor := gcd(product, n)) > 1:
            return factor
        if step.bit_count() == 1:
            stop_if_cancelled()
            tortoise = hare
    return 1
