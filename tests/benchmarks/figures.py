"""What a benchmark hands back. A module named bench_*.py here yields them from `measure()`."""

import os
import time
from typing import NamedTuple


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
