"""Makes the seeds of new games repeatable, so that no test passes or fails by luck."""

from random import Random
from types import SimpleNamespace

from arcade.kit import chance


def pin(name):
    """From now on this process draws the same fresh seeds as any other pinned to this name."""
    chance.os = SimpleNamespace(urandom=Random(name).randbytes)
