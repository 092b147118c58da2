"""Caesar's shift, and cracking it. On bytes, so that all but ASCII letters pass as they are."""

import re
from collections import Counter
from functools import cache
from itertools import pairwise
from string import ascii_lowercase, ascii_uppercase

LETTERS = 26
ROT13 = 13


def shift_bytes(data: bytes, places: int) -> bytes:
    return data.translate(_table(places % LETTERS))


def shift_text(text: str, places: int) -> str:
    return shift_bytes(text.encode(), places).decode()


@cache
def _table(places: int) -> bytes:
    cases = (ascii_lowercase, ascii_uppercase)
    moved = "".join(alphabet[places:] + alphabet[:places] for alphabet in cases)
    return bytes.maketrans("".join(cases).encode(), moved.encode())


# Cracking a shift: finding the one that, undone, leaves the most usual English. The tables were
# counted by tests/toolbox/count_english.py, in the literature, people, wisdom and work files of
# Debian's fortunes 1.99.1.

# Of a thousand letters, how many are A, B, C ...
_PER_THOUSAND = "78 17 25 35 123 21 21 53 71 2 10 44 26 70 82 19 1 58 63 90 32 11 22 2 25 1"

# How surprising the letter of a column is after the letter of a row: in bits, as a hex digit.
# A 0 is all but certain, and each step up is half as likely. _ is the edge of a word.
_PAIRS = """
  abcdefghijklmnopqrstuvwxyz_
a b655a7685b5452a6d343657a584
b 46bb2aaa48c3ab3cc46739bc4c6
c 3d6a3dc34d45db3d94945ddd7d5
d 59b73b794ad7873bc65b679d6d1
e 496457897b9564679345a5776c1
f 4ddd35bd3db5dd3dd4955dbd8d1
g 5dda3c734dd6963cd4585d9d9d1
h 2acb1bcc3ee9984dc7956dbe7e3
i 6745555e9e745257b53385e9d84
j 399939996999992997992999994
k 6cc929ba3ab6838cc9498bbc7c2
l 49a436ab3e738a48e956677e4b3
m 259b2acc3dd96934ca5b5cbd5d3
n 5b5338385966a64bb95488cc6b2
o 867574786b754355d354365a8b3
p 3bbb2bc54cb39c34c3655cbc7c4
q 888888888888888888880888885
r 4875286a4c566648c645579c5c2
s 5b6939b54d777745a9535d8e8d1
t 5c8d4bd24fd79a3cf5666e7e692
u 6656585a5db45485d333cad97a3
v 4cbc0ccc3ccb9c5cca9c9ccc8c6
w 3bb93ad23da7953cd66bbdbd9d3
x 493949973995997299946594793
y 879a5bab6db88929c956bd8ddb1
z 388828674885864888486778454
_ 34555564477545459543774b5bf
"""

SHARES = [int(count) / 1000 for count in _PER_THOUSAND.split()]
_SURPRISE = [[int(bits, 16) for bits in row[2:]] for row in _PAIRS.strip().splitlines()[1:]]
_GAP = LETTERS  # whatever stands between words


def crack(data: bytes) -> int | None:
    """The shift that most likely made this out of English; None if it has no letters."""
    if not (pairs := pairs_in(data)):
        return None

    def surprise(places: int) -> int:
        undone = [*((letter - places) % LETTERS for letter in range(LETTERS)), _GAP]
        return sum(n * _SURPRISE[undone[a]][undone[b]] for (a, b), n in pairs.items())

    return min(range(LETTERS), key=surprise)


def pairs_in(data: bytes) -> Counter[tuple[int, int]]:
    """How often each letter follows each other: 0 is A, 25 is Z, and 26 the edge of a word."""
    pairs: Counter[tuple[int, int]] = Counter()
    for word in re.findall(b"[a-z]+", data.lower()):
        pairs.update(pairwise([_GAP, *(byte - ord("a") for byte in word), _GAP]))
    return pairs
