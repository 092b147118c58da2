"""Finding a shift: the one that, undone, leaves the most usual English."""

import re
from collections import Counter
from itertools import pairwise

from arcade.toolbox.ciphers.caesar import LETTERS
from arcade.toolbox.ciphers.english import SURPRISE

_GAP = LETTERS  # whatever stands between words


def crack(data: bytes) -> int | None:
    """The shift that most likely made this out of English; None if it has no letters."""
    if not (pairs := pairs_in(data)):
        return None

    def surprise(places: int) -> int:
        undone = [*((letter - places) % LETTERS for letter in range(LETTERS)), _GAP]
        return sum(n * SURPRISE[undone[a]][undone[b]] for (a, b), n in pairs.items())

    return min(range(LETTERS), key=surprise)


def pairs_in(data: bytes) -> Counter[tuple[int, int]]:
    """How often each letter follows each other: 0 is A, 25 is Z, and 26 the edge of a word."""
    pairs: Counter[tuple[int, int]] = Counter()
    for word in re.findall(b"[a-z]+", data.lower()):
        pairs.update(pairwise([_GAP, *(byte - ord("a") for byte in word), _GAP]))
    return pairs
