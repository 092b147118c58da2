"""All that can happen in a game of Xonix: three things that the player does, and time passing."""

from dataclasses import dataclass
from typing import TypeAlias

from .field import Heading


@dataclass(frozen=True)
class Steer:
    """Head this way, and keep going. On land, the opposite of the marker's heading stops it."""

    heading: Heading


@dataclass(frozen=True)
class Nudge:
    """Go one cell this way. At sea there is no stopping, so there it only steers."""

    heading: Heading


@dataclass(frozen=True)
class Stop:
    """Stand still, if on land."""


@dataclass(frozen=True)
class Advance:
    """Go on to the next instant at which anything moves, or to the next life or level."""


Move: TypeAlias = Steer | Nudge | Stop | Advance
