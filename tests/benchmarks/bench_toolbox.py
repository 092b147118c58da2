"""The toolbox's commands, each as a whole process."""

import filecmp
import os
import subprocess
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure, at_most, peak_megabytes, seconds
from tests.drivers.pseudo_terminal import ARCADE, environment

TR = ("tr", "A-Za-z", "N-ZA-Mn-za-m")
# Each is close to the limit of the odds, in a different way.
HARD_ODDS = ("1074d6", "77d1000", "4d3300kh3", "100d100kh65", "4d1100kh3 4d1100kh3")


def fastest(command, source=os.devnull, target=os.devnull, runs=3, code=0):
    def once():
        with open(source, "rb") as stdin, open(target, "wb") as stdout:
            streams = {"stdin": stdin, "stdout": stdout, "stderr": subprocess.DEVNULL}
            assert subprocess.run(command, env=environment(), **streams).returncode == code

    return min(seconds(once) for _ in range(runs))


def measure_rot13(folder):
    small, large, ours, theirs = (folder / name for name in ("small", "large", "ours", "theirs"))
    small.write_bytes(block := os.urandom(10**6))
    with large.open("wb") as file:
        file.writelines([block] * 100)
    fastest([*ARCADE, "rot13"], large, ours, runs=1)
    fastest(TR, large, theirs, runs=1)
    same = filecmp.cmp(ours, theirs, shallow=False)
    yield Figure("rot13 of 100 MB", "the same" if same else "different", "the same as tr's", same)
    took, tr_took = (fastest(command, large, runs=9) for command in ([*ARCADE, "rot13"], TR))
    detail = f"{took:.3f} s against {tr_took:.3f} s"
    yield at_most("rot13 of 100 MB", took / tr_took, 3, "times tr", detail)
    low, high = (peak_megabytes([*ARCADE, "rot13"], source) for source in (small, large))
    yield at_most("rot13's memory, 100 MB less 1 MB", high - low, 1, "MB", f"peak {high:.1f} MB")


def measure():
    with tempfile.TemporaryDirectory() as folder:
        yield from measure_rot13(Path(folder))
    prime, hard = str(10**999 + 7), str((2**2203 - 1) * (2**607 - 1))
    yield at_most("isprime, a 1,000-digit prime", fastest([*ARCADE, "isprime", prime]), 1, "s")
    took = fastest([*ARCADE, "isprime", hard], code=1)
    yield at_most(f"isprime, {len(hard)} digits with no cheap factor", took, 1, "s")
    yield at_most("roll 10000d6", fastest([*ARCADE, "roll", "10000d6"]), 0.3, "s")
    took, dice = max((fastest([*ARCADE, "roll", dice, "--odds"]), dice) for dice in HARD_ODDS)
    yield at_most("roll --odds, the slowest near the limit", took, 1.5, "s", dice)
    took = fastest([*ARCADE, "roll", "10000d6", "--odds"], code=2)
    yield at_most("roll --odds, refusing", took, 0.2, "s")
