"""rapidfuzz's edit distance, without its compiled modules.

They take twice the memory of its pure-Python ones, and a quiz compares only a few words.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def _environment(name: str, value: str) -> Iterator[None]:
    before = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if before is None:
            del os.environ[name]
        else:
            os.environ[name] = before


with _environment("RAPIDFUZZ_IMPLEMENTATION", "python"):
    from rapidfuzz.distance import OSA


def edit_distance(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped with a neighbour."""
    return OSA.distance(one, other)
