"""The solvers' caches, which a long search empties so that its memory goes back to the system."""

import gc
from collections.abc import Callable
from functools import cache
from typing import TypeVar

Result = TypeVar("Result")

_clearers: list[Callable[[], None]] = []


def search_cache(function: Callable[..., Result]) -> Callable[..., Result]:
    """`functools.cache`, until the next `release_memory`."""
    cached = cache(function)
    _clearers.append(cached.cache_clear)
    return cached


def release_memory() -> None:
    """Python gives memory back in large blocks, and one small object left in a block keeps it."""
    for clear in _clearers:
        clear()
    gc.collect()  # This also empties the interpreter's lists of objects kept for reuse.
