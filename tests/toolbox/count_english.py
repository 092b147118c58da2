"""The recipe for the tables in arcade/toolbox/ciphers/caesar.py.

python -m tests.toolbox.count_english /usr/share/games/fortunes/{literature,people,wisdom,work}
"""

import sys
from collections import Counter
from math import log2
from pathlib import Path
from string import ascii_lowercase

from arcade.toolbox.ciphers.caesar import pairs_in

SYMBOLS = ascii_lowercase + "_"

if __name__ == "__main__":
    pairs = pairs_in(b" ".join(Path(name).read_bytes() for name in sys.argv[1:]))
    counts = Counter()
    for (first, _), count in pairs.items():
        counts[first] += count
    letters = sum(counts[letter] for letter in range(26))
    print(*(round(1000 * counts[letter] / letters) for letter in range(26)))
    print(" ", SYMBOLS)
    for first, symbol in enumerate(SYMBOLS):
        # One more of every pair, so that none is impossible.
        shares = ((pairs[first, second] + 1) / (counts[first] + 27) for second in range(27))
        print(symbol, "".join(f"{min(round(-log2(share)), 15):x}" for share in shares))
