"""A factor, where one is cheap to find, and the trial divisions that a person would do."""

from math import gcd, isqrt
from typing import NamedTuple

from arcade.kit.job import stop_if_cancelled
from arcade.toolbox.primes.primality import SMALL_PRIMES, small_factor

MOST_DIVISIONS = 100
_BATCH = 32  # steps of the walk that share one greatest common divisor


class Division(NamedTuple):
    divisor: int
    quotient: int
    remainder: int


def cheap_factor(composite: int) -> int | None:
    """A factor other than 1 and the number: a small one, a square root, or one by Pollard's rho."""
    root = isqrt(composite)
    return small_factor(composite) or (root if root * root == composite else _rho(composite))


def trial_divisions(n: int) -> list[Division]:
    """By each prime up to the square root, until one divides; at most MOST_DIVISIONS."""
    divisions = []
    for prime in SMALL_PRIMES[:MOST_DIVISIONS]:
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
    if SMALL_PRIMES[len(divisions)] > isqrt(n):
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
