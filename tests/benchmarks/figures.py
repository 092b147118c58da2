"""What a benchmark hands back. A module named bench_*.py here yields them from `measure()`."""

import os
import subprocess
import sys
import time
from typing import NamedTuple

from tests.drivers.pseudo_terminal import environment

# A child starts with its parent's peak, so a small parent does the measuring.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Figure(NamedTuple):
    measure: str
    found: str
    target: str
    met: bool


def at_most(measure, value, limit, unit, detail=""):
    found = f"{value:.3g} {unit}" + (f" ({detail})" if detail else "")
    return Figure(measure, found, f"at most {limit:g}", value <= limit)


def at_least(measure, value, limit, unit, detail=""):
    found = at_most(measure, value, limit, unit, detail).found
    return Figure(measure, found, f"at least {limit:g}", value >= limit)


def seconds(work):
    started = time.perf_counter()
    work()
    return time.perf_counter() - started


def cpu_seconds(work):
    """With those of any process that it starts."""

    def used():
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    before = used()
    work()
    return used() - before


def peak_megabytes(command, source=os.devnull):
    with open(source, "rb") as stdin:
        measured = [sys.executable, "-S", "-c", PEAK, *command]
        peak = int(subprocess.check_output(measured, stdin=stdin, env=environment()))
    return peak / (1e6 if sys.platform == "darwin" else 1e3)
