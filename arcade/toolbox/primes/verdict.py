"""From a number as it is typed to what can be said of it."""

import re
from typing import NamedTuple

from arcade.kit.errors import BadInput
from arcade.kit.text import shorten
from arcade.toolbox.primes.factors import cheap_factor
from arcade.toolbox.primes.primality import PROVEN_BELOW, is_prime

MOST_DIGITS = 1000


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
