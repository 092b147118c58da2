"""What a player has set up on a game's screen without making a move, kept for a resumed game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from functools import reduce
from typing import Any, TypeAlias

from arcade.kit.codec import WrongShape, decode, encode

# Attributes of a scene, each with its type: {"_picker.index": int}.
Cursors: TypeAlias = Mapping[str, Any]


def write(scene: object, cursors: Cursors, moves: int) -> str:
    """Their values, which hold only while the record has just so many moves."""
    values = {path: encode(getattr(*_place(scene, path)), kind) for path, kind in cursors.items()}
    return json.dumps([moves, values], separators=(",", ":"))


def restore(scene: object, cursors: Cursors, moves: int, text: str) -> None:
    """Put back what `write` gave. Cursors that are stale or unreadable stay where they start."""
    with suppress(KeyError, TypeError, ValueError, WrongShape):
        written_at, values = json.loads(text)
        for path, kind in cursors.items() if written_at == moves else ():
            setattr(*_place(scene, path), decode(kind, values[path]))


def _place(scene: object, path: str) -> tuple[object, str]:
    *owners, name = path.split(".")
    return reduce(getattr, owners, scene), name
