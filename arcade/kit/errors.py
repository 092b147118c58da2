"""The two ways to say no to a player. Each carries one line that is shown as it is."""


class BadInput(Exception):
    """A flag, a file or a terminal that cannot be used. Name the cause and the cure."""

    def __init__(self, cause: str, flags: str = "") -> None:
        """`flags` is a cure for the command line alone."""
        super().__init__(cause, flags)
        self.cause, self.flags = cause, flags

    def __str__(self) -> str:
        return f"{self.cause} {self.flags}" if self.flags else self.cause


class Refused(Exception):
    """A move that the rules do not allow now. Say why."""
