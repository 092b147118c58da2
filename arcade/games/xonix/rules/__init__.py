"""The rules."""

from .play import RULES

__all__ = ["RULES"]
