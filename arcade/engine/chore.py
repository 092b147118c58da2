"""Work that belongs to no scene."""

from typing import Protocol


class Chore(Protocol):
    def timeout(self) -> float | None:
        """Seconds until the loop must wake for it; None for never."""

    def run(self) -> None:
        """Do what is due, if anything is. The loop calls this whenever it wakes."""

    def warning(self) -> str:
        """A few words to show over every screen, or none."""
