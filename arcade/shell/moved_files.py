"""A variant names a player's file by its path. When the file moves, its scores follow it."""

import os
from collections.abc import Callable, Sequence

from arcade.play.options import pairs_of


def with_earlier_places(variant: str, played: Callable[[], Sequence[str]]) -> list[str]:
    """The variants that show as one with this one. The first stands for them all.

    A file that has gone is taken for the one of the same name that is still there, if just one is.
    """
    if not _paths(variant):
        return [variant]
    name = _without_folders(variant)
    alike = sorted({variant, *(other for other in played() if _without_folders(other) == name)})
    present = [other for other in alike if all(map(os.path.exists, _paths(other)))]
    gone = [other for other in alike if other not in present]
    if len(present) <= 1:
        return present + gone
    return [variant] if variant in present else gone


def _paths(variant: str) -> list[str]:
    return [text for text in pairs_of(variant).values() if _is_path(text)]


def _without_folders(variant: str) -> dict[str, str]:
    pairs = pairs_of(variant).items()
    return {name: os.path.basename(text) if _is_path(text) else text for name, text in pairs}


def _is_path(text: str) -> bool:
    return os.path.isabs(text) and bool(os.path.basename(text))
